Feature: Mowu, Loyal Companion

  @proves:mowu-loyal-companion
  Scenario: Five counters become six
    Given Alice controls "Mowu, Loyal Companion", 4 "Forest"
    And Alice has "Increasing Savagery" in hand
    When Alice casts "Increasing Savagery" targeting "Mowu, Loyal Companion"
    And the stack resolves
    Then "Mowu, Loyal Companion" has 6 +1/+1 counters
