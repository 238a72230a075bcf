Feature: Fireforger's Puzzleknot

  @proves:fireforgers-puzzleknot
  Scenario: It deals 1 damage as it enters
    Given Alice controls 2 "Mountain"
    And Alice has "Fireforger's Puzzleknot", "Ornithopter" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Fireforger's Puzzleknot"
    And the stack resolves
    Then Alice is asked "target" with options Alice, Bob, "Grizzly Bears"
    When Alice answers "target" with Bob
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Bob has 19 life

  @proves:fireforgers-puzzleknot
  Scenario: Three mana and its sacrifice do the same again
    Given Alice controls "Fireforger's Puzzleknot", 3 "Mountain"
    And Bob controls "Grizzly Bears"
    Then Alice can activate "Fireforger's Puzzleknot"
    When Alice activates "Fireforger's Puzzleknot" targeting Bob
    And the stack resolves
    Then Bob has 19 life
    And Alice has "Fireforger's Puzzleknot" in graveyard
    And Alice controls 3 tapped "Mountain"

  @proves:fireforgers-puzzleknot
  Scenario: The second damage can hit a creature, but not a land
    Given Alice controls "Fireforger's Puzzleknot", 3 "Mountain"
    And Bob controls "Grizzly Bears", "Forest"
    Then Alice cannot activate "Fireforger's Puzzleknot" targeting "Forest" because of target
    When Alice activates "Fireforger's Puzzleknot" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has 1 damage

  @proves:fireforgers-puzzleknot @cr:602.2b
  Scenario: It is sacrificed before anyone can respond
    Given Alice controls "Fireforger's Puzzleknot"
    And Alice has {R}{R}{R} in her mana pool
    When Alice activates "Fireforger's Puzzleknot" targeting Bob
    Then Alice has "Fireforger's Puzzleknot" in graveyard
    And the stack is "Fireforger's Puzzleknot"
