Feature: Nine-Lives Familiar

  @answered @model-labelled @proves:nine-lives-familiar
  Scenario: After Alice casts Nine-Lives Familiar and Bob casts Wrath of God, Alice controls 1 Nine-Lives Familiar by Alice's end step
    Given Alice controls 3 "Swamp"
    And Alice has "Nine-Lives Familiar" in hand
    And Bob controls "Firdoch Core", 3 "Plains"
    And Bob has "Wrath of God" in hand
    When Alice casts "Nine-Lives Familiar"
    And the game advances to Bob's precombat main phase
    And Bob casts "Wrath of God"
    And the game advances to Alice's end step
    Then "Nine-Lives Familiar" has 7 revival counters
    And Alice controls 1 "Nine-Lives Familiar"

  @answered @model-labelled @proves:nine-lives-familiar
  Scenario: After Bob casts Murder and Alice casts Scar, Nine-Lives Familiar has no revival counters by Bob's end step
    Given Alice controls "Nine-Lives Familiar", "Mountain"
    And Alice has "Scar" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    And "Nine-Lives Familiar" has 2 revival counters
    When Bob casts "Murder" targeting "Nine-Lives Familiar"
    And the game advances to Bob's end step
    Then Alice controls 1 "Nine-Lives Familiar"
    When Alice casts "Scar" targeting "Nine-Lives Familiar"
    And the game advances to Bob's end step
    Then Alice controls 1 "Nine-Lives Familiar"
    And "Nine-Lives Familiar" has no revival counters

  @answered @model-labelled @proves:nine-lives-familiar
  Scenario: After Alice casts Murder targeting Nine-Lives Familiar, Alice controls 1 Nine-Lives Familiar by Alice's end step
    Given Alice controls "Nine-Lives Familiar", 3 "Swamp"
    And Alice has "Murder" in hand
    And "Nine-Lives Familiar" has 1 revival counter
    When Alice casts "Murder" targeting "Nine-Lives Familiar"
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice controls 1 "Nine-Lives Familiar"

  @answered @model-labelled @proves:nine-lives-familiar
  Scenario: After Alice casts Murder and Alice casts Scar, Alice has 1 Murder in graveyard
    Given Alice controls "Nine-Lives Familiar", 3 "Swamp", "Mountain"
    And Alice has "Murder", "Scar" in hand
    When Alice casts "Murder" targeting "Nine-Lives Familiar"
    And Alice casts "Scar" targeting "Nine-Lives Familiar"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has 1 "Murder" in graveyard

  @answered @model-labelled @proves:nine-lives-familiar
  Scenario: After Alice casts Murder targeting Nine-Lives Familiar, Nine-Lives Familiar triggered 2 times by Alice's precombat main phase
    Given Alice controls "Nine-Lives Familiar", 3 "Swamp"
    And Alice has "Murder" in hand
    And "Nine-Lives Familiar" has 2 revival counters
    When Alice casts "Murder" targeting "Nine-Lives Familiar"
    And the game advances to Alice's precombat main phase
    Then "Nine-Lives Familiar" triggered 2 times
