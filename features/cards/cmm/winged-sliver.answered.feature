Feature: Winged Sliver

  @answered @model-labelled @proves:winged-sliver
  Scenario: Firdoch Core does not have flying
    Given Alice controls "Winged Sliver"
    And Bob controls "Firdoch Core", "Memnite"
    Then "Winged Sliver" has flying
    And "Memnite" does not have flying
    And "Firdoch Core" does not have flying
