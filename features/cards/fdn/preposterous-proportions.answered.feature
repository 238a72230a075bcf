Feature: Preposterous Proportions

  @answered @model-labelled @proves:preposterous-proportions
  Scenario: After Alice casts Preposterous Proportions, Hill Giant is 3/3 by Bob's precombat main phase
    Given Alice controls 7 "Forest", "Hill Giant"
    And Alice has "Preposterous Proportions" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Preposterous Proportions"
    And the stack resolves
    Then "Hill Giant" is 13/13
    And "Forest" does not have vigilance
    And "Craw Wurm" is 6/4
    And "Hill Giant" has vigilance
    When the game advances to Bob's precombat main phase
    Then "Hill Giant" is 3/3
