Feature: Syphon Sliver

  @answered @model-labelled @proves:syphon-sliver
  Scenario: Metallic Sliver does not have lifelink
    Given Alice controls "Syphon Sliver", "Memnite"
    And Bob controls "Metallic Sliver"
    Then "Syphon Sliver" has lifelink
    And "Memnite" does not have lifelink
    And "Metallic Sliver" does not have lifelink

  @answered @model-labelled @proves:syphon-sliver
  Scenario: Firdoch Core does not have lifelink
    Given Alice controls "Syphon Sliver", "Firdoch Core"
    Then "Firdoch Core" does not have lifelink
