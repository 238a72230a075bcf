Feature: Undying Malice

  @answered @model-labelled @proves:undying-malice
  Scenario: After Alice casts Undying Malice and Alice casts Murder, Grizzly Bears is tapped
    Given Alice controls 4 "Swamp"
    And Alice has "Undying Malice", "Murder" in hand
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" is owned by Alice
    Then Alice cannot cast "Undying Malice" targeting "Swamp"
    When Alice casts "Undying Malice" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"
    And "Grizzly Bears" is 3/3
    And "Grizzly Bears" is tapped

  @answered @model-labelled @proves:undying-malice
  Scenario: After Alice casts Undying Malice and Alice casts Murder, Bob has 1 Savannah Lions in graveyard
    Given Alice controls 4 "Swamp"
    And Alice has "Undying Malice", "Murder" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Undying Malice" targeting "Savannah Lions"
    And the game advances to Bob's upkeep
    And Alice casts "Murder" targeting "Savannah Lions"
    And the stack resolves
    Then Bob has 1 "Savannah Lions" in graveyard
