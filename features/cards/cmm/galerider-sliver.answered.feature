Feature: Galerider Sliver

  @answered @model-labelled @proves:galerider-sliver
  Scenario: After Alice casts Galerider Sliver, Metallic Sliver does not have flying
    Given Alice controls "Island", "Giant Spider"
    And Alice has "Galerider Sliver" in hand
    And Bob controls "Metallic Sliver"
    When Alice casts "Galerider Sliver"
    And the stack resolves
    Then "Galerider Sliver" has flying
    And "Giant Spider" does not have flying
    And "Metallic Sliver" does not have flying

  @answered @model-labelled @proves:galerider-sliver
  Scenario: Firdoch Core does not have flying
    Given Alice controls "Galerider Sliver", "Firdoch Core"
    Then "Firdoch Core" does not have flying
