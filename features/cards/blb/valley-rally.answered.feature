Feature: Valley Rally

  @answered @model-labelled @proves:valley-rally
  Scenario: After Alice casts Valley Rally using gift targeting Giant Spider, Giant Spider does not have first strike by Bob's beginning of combat
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain", "Giant Spider"
    And Alice has "Valley Rally" in hand
    And Carol controls "Savannah Lions"
    Then Alice can cast "Valley Rally" using gift targeting "Giant Spider"
    And Alice cannot cast "Valley Rally" using gift targeting "Mountain"
    And Alice cannot cast "Valley Rally" using gift targeting "Savannah Lions"
    When Alice casts "Valley Rally" using gift targeting "Giant Spider"
    And Alice answers "choose" with Bob
    And the stack resolves
    Then "Giant Spider" is 4/4
    And Bob controls 1 "Food Token"
    And Carol controls no "Food Token"
    And "Savannah Lions" is 2/1
    And "Giant Spider" has first strike
    When the game advances to Bob's beginning of combat
    Then "Giant Spider" is 2/4
    And "Giant Spider" does not have first strike

  @answered @model-labelled @proves:valley-rally
  Scenario: Alice can cast Valley Rally
    Given Alice controls 3 "Mountain"
    And Alice has "Valley Rally" in hand
    Then Alice can cast "Valley Rally"

  @answered @model-labelled @proves:valley-rally
  Scenario: After Alice casts Valley Rally and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls 2 "Mountain", "Darksteel Citadel", "Forest"
    And Alice has "Valley Rally", "Animate Land" in hand
    When Alice casts "Valley Rally" targeting nothing
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
