Feature: Savor

  @answered @model-labelled @proves:savor
  Scenario: After Alice casts Savor targeting Air Elemental, Air Elemental is 4/4 by Bob's precombat main phase
    Given Alice controls 2 "Swamp"
    And Alice has "Savor" in hand
    And Bob controls "Air Elemental"
    Then Alice cannot cast "Savor" targeting "Swamp"
    When Alice casts "Savor" targeting "Air Elemental"
    And the stack resolves
    Then "Air Elemental" is 2/2
    And Alice controls 1 "Food Token"
    And Bob controls no "Food Token"
    When the game advances to Bob's precombat main phase
    Then "Air Elemental" is 4/4
