Feature: Crystalline Sliver

  @answered @model-labelled @proves:crystalline-sliver
  Scenario: After Alice casts Crystalline Sliver, Plains does not have shroud
    Given Alice controls "Plains", "Island"
    And Alice has "Crystalline Sliver" in hand
    When Alice casts "Crystalline Sliver"
    And the stack resolves
    Then "Crystalline Sliver" has shroud
    And "Plains" does not have shroud
