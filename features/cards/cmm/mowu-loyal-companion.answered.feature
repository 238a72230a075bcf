Feature: Mowu, Loyal Companion

  @answered @model-labelled @proves:mowu-loyal-companion
  Scenario: After Bob casts Battlegrowth targeting Mowu, Loyal Companion, Mowu, Loyal Companion is 5/5
    Given Alice controls "Mowu, Loyal Companion"
    And Bob controls "Forest"
    And Bob has "Battlegrowth" in hand
    Then "Mowu, Loyal Companion" has vigilance
    And "Mowu, Loyal Companion" has trample
    When Bob casts "Battlegrowth" targeting "Mowu, Loyal Companion"
    And the stack resolves
    Then "Mowu, Loyal Companion" is 5/5

  @answered @model-labelled @proves:mowu-loyal-companion
  Scenario: After Alice casts Scar targeting Mowu, Loyal Companion, Mowu, Loyal Companion is 2/2
    Given Alice controls "Mowu, Loyal Companion", "Mountain"
    And Alice has "Scar" in hand
    When Alice casts "Scar" targeting "Mowu, Loyal Companion"
    And the stack resolves
    Then "Mowu, Loyal Companion" is 2/2
