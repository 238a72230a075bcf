Feature: Clot Sliver

  @answered @model-labelled @proves:clot-sliver
  Scenario: After Alice activates Clot Sliver and Alice casts Murder, Alice controls 1 Clot Sliver
    Given Alice controls "Clot Sliver", 5 "Swamp"
    And Alice has "Murder" in hand
    Then Alice can activate "Clot Sliver"
    And Alice cannot activate ability 2 of "Swamp"
    When Alice activates "Clot Sliver"
    And the stack resolves
    Then Alice controls 2 tapped lands
    When Alice casts "Murder" targeting "Clot Sliver"
    And the stack resolves
    Then Alice controls 1 "Clot Sliver"
