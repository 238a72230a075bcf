Feature: Stormsplitter

  @answered @model-labelled @proves:stormsplitter
  Scenario: After Alice casts Sacred Nectar, Alice controls 1 Stormsplitter by Alice's end step
    Given Alice controls "Stormsplitter", 2 "Plains"
    And Alice has "Sacred Nectar" in hand
    Then "Stormsplitter" has haste
    When Alice casts "Sacred Nectar"
    And the game advances to Alice's end step
    Then Alice controls 2 "Stormsplitter"
    And Bob controls no "Stormsplitter"
    When the stack resolves
    Then Alice controls 1 "Stormsplitter"

  @answered @model-labelled @proves:stormsplitter
  Scenario: After Alice casts Stormsplitter and Bob casts Sacred Nectar, Alice controls 1 Stormsplitter
    Given Alice controls 5 "Mountain", "Plains"
    And Alice has "Stormsplitter", "Lightning Helix" in hand
    And Bob controls 2 "Plains"
    And Bob has "Sacred Nectar" in hand
    When Alice casts "Stormsplitter"
    And the stack resolves
    And Alice casts "Lightning Helix" targeting "Stormsplitter"
    And the stack resolves
    Then Alice controls 2 "Stormsplitter"
    When the game advances to Bob's precombat main phase
    And Bob casts "Sacred Nectar"
    And the stack resolves
    Then Alice controls 1 "Stormsplitter"

  @answered @model-labelled @proves:stormsplitter
  Scenario: After Alice casts Hill Giant, Alice controls 1 Stormsplitter
    Given Alice controls "Stormsplitter", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice controls 1 "Stormsplitter"

  @answered @model-labelled @proves:stormsplitter
  Scenario: After Alice casts Reach Through Mists, Alice controls 1 Stormsplitter by Bob's end step
    Given it is Alice's end step
    And Alice controls "Stormsplitter", "Island"
    And Alice has "Reach Through Mists" in hand
    When Alice casts "Reach Through Mists"
    And the game advances to Bob's end step
    And the stack resolves
    Then Alice controls 1 "Stormsplitter"

  @answered @model-labelled @proves:stormsplitter
  Scenario: After Alice casts Stormsplitter and Alice casts Shock, Alice has 20 life by Alice's end step
    Given Alice controls 5 "Mountain", "Moonlit Wake"
    And Alice has "Stormsplitter", "Shock" in hand
    When Alice casts "Stormsplitter"
    And the stack resolves
    And Alice casts "Shock" targeting "Stormsplitter"
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:stormsplitter
  Scenario: After Alice casts Shock targeting Stormsplitter, the stack has 0 objects by Bob's end step
    Given Alice controls "Stormsplitter", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Stormsplitter"
    And the game advances to Bob's end step
    Then the stack has 0 objects
