Feature: Warren Elder

  @answered @model-labelled @proves:warren-elder
  Scenario: After Alice activates Warren Elder, Warren Elder is 2/2 by Bob's precombat main phase
    Given Alice controls "Warren Elder", 4 "Plains"
    And Bob controls "Craw Wurm"
    Then Alice can activate "Warren Elder"
    When Alice activates "Warren Elder"
    And the stack resolves
    Then "Warren Elder" is 3/3
    And Alice controls 4 tapped lands
    And "Craw Wurm" is 6/4
    When the game advances to Bob's precombat main phase
    Then "Warren Elder" is 2/2

  @answered @model-labelled @proves:warren-elder
  Scenario: After Alice activates Warren Elder and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls "Warren Elder", 3 "Plains", "Darksteel Citadel", "Forest"
    And Alice has "Animate Land" in hand
    When Alice activates "Warren Elder"
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
