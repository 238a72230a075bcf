Feature: High Stride

  @answered @model-labelled @proves:high-stride
  Scenario: After Alice casts High Stride targeting Craw Wurm, Craw Wurm is 6/4 by Bob's upkeep
    Given Alice controls "Forest"
    And Alice has "High Stride" in hand
    And Bob controls tapped "Hill Giant", tapped "Craw Wurm"
    Then Alice cannot cast "High Stride" targeting "Forest"
    When Alice casts "High Stride" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 7/7
    And Bob controls 1 tapped creature
    And "Hill Giant" is 3/3
    And "Craw Wurm" has reach
    When the game advances to Bob's upkeep
    Then "Craw Wurm" is 6/4
