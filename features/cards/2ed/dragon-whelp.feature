Feature: Dragon Whelp

  @proves:dragon-whelp @ruling
  Scenario: Three activations a turn are safe, whatever else was activated
    Given Alice controls "Dragon Whelp", 4 "Mountain", "Prodigal Sorcerer"
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And the stack resolves
    Then "Dragon Whelp" is 5/3
    When the turn ends
    And Alice activates "Dragon Whelp"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then Alice controls "Dragon Whelp"

  @proves:dragon-whelp @ruling
  Scenario: The fourth and fifth activations each set up a sacrifice
    Given Alice controls "Dragon Whelp", 5 "Mountain", "Gray Ogre"
    When Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And the stack resolves
    And Alice activates "Dragon Whelp"
    And the stack resolves
    And Alice activates "Dragon Whelp"
    And the stack resolves
    And the game advances to Alice's end step
    Then "Dragon Whelp" is 7/3
    And the stack is "Dragon Whelp", "Dragon Whelp"
    When the stack resolves
    Then Alice has "Dragon Whelp" in graveyard
    And Alice controls "Gray Ogre"

  @proves:dragon-whelp @ruling
  Scenario: A fourth activation in the end step is paid for in the next turn's end step
    Given it is Alice's end step
    And Alice controls "Dragon Whelp", 4 "Mountain"
    When Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And the stack resolves
    And the game advances to Bob's end step
    Then Alice controls "Dragon Whelp"
    When the stack resolves
    Then Alice has "Dragon Whelp" in graveyard

  @proves:dragon-whelp
  Scenario: Activations by an earlier controller count
    Given Alice controls "Dragon Whelp", 3 "Mountain"
    And Bob controls "Mountain", 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And the stack resolves
    And Bob casts "Act of Aggression" targeting "Dragon Whelp"
    And the stack resolves
    And Bob activates "Dragon Whelp"
    And the stack resolves
    And the turn ends
    Then Alice has "Dragon Whelp" in graveyard

  @proves:dragon-whelp
  Scenario: A Whelp that has changed hands can't be sacrificed by the player who pumped it
    Given Alice controls "Dragon Whelp", 4 "Mountain"
    And Bob controls 7 "Island"
    And Bob has "Dominate" in hand
    When Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And the stack resolves
    And Bob casts "Dominate" with X=4 targeting "Dragon Whelp"
    And the stack resolves
    And the turn ends
    Then Bob controls "Dragon Whelp"

  @proves:dragon-whelp @cr:603.7b
  Scenario: The sacrifice is demanded at one end step only
    Given Alice controls "Dragon Whelp", 4 "Mountain"
    When Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And Alice activates "Dragon Whelp"
    And the stack resolves
    And Alice activates "Dragon Whelp"
    And the turn ends
    Then Alice has "Dragon Whelp" in graveyard
    When the game advances to Bob's end step
    Then the stack is empty
