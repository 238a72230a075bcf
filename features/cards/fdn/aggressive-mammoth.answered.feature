Feature: Aggressive Mammoth

  @answered @model-labelled @proves:aggressive-mammoth
  Scenario: Craw Wurm does not have trample
    Given Alice controls "Aggressive Mammoth", "Hill Giant", "Holy Strength"
    And Bob controls "Craw Wurm"
    And "Holy Strength" is attached to "Aggressive Mammoth"
    Then "Hill Giant" has trample
    And "Aggressive Mammoth" has trample
    And "Holy Strength" does not have trample
    And "Craw Wurm" does not have trample
