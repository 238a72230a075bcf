Feature: Sentinel Sliver

  @answered @model-labelled @proves:sentinel-sliver
  Scenario: Metallic Sliver does not have vigilance
    Given Alice controls "Sentinel Sliver", "Ornithopter"
    And Bob controls "Metallic Sliver"
    Then "Sentinel Sliver" has vigilance
    And "Ornithopter" does not have vigilance
    And "Metallic Sliver" does not have vigilance

  @answered @model-labelled @proves:sentinel-sliver
  Scenario: Firdoch Core does not have vigilance
    Given Alice controls "Sentinel Sliver", "Firdoch Core"
    Then "Firdoch Core" does not have vigilance
