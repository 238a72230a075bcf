Feature: Crypt Sliver

  @answered @model-labelled @proves:crypt-sliver
  Scenario: After Alice activates Crypt Sliver targeting Firdoch Core, Crypt Sliver is tapped
    Given Alice controls "Crypt Sliver", "Firdoch Core"
    And Bob controls "Air Elemental"
    Then Alice can activate "Crypt Sliver"
    And Alice cannot activate "Crypt Sliver" targeting "Air Elemental"
    When Alice activates "Crypt Sliver" targeting "Firdoch Core"
    Then Bob cannot activate "Air Elemental"
    When the stack resolves
    Then "Crypt Sliver" is tapped

  @answered @model-labelled @proves:crypt-sliver
  Scenario: After Alice activates ability 3 of Firdoch Core and Alice casts Murder, Alice controls 1 Crypt Sliver
    Given Alice controls "Crypt Sliver", 3 "Firdoch Core", "Swamp"
    And Alice has "Murder" in hand
    When Alice activates ability 3 of "Firdoch Core" targeting "Crypt Sliver"
    And the stack resolves
    And Alice casts "Murder" targeting "Crypt Sliver"
    And the top of the stack resolves
    Then Alice controls 1 "Crypt Sliver"
