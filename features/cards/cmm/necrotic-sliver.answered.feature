Feature: Necrotic Sliver

  @answered @model-labelled @proves:necrotic-sliver
  Scenario: After Alice casts Necrotic Sliver and Alice activates Necrotic Sliver, Bob has 1 Firdoch Core in graveyard
    Given Alice controls 5 "Plains", "Swamp"
    And Alice has "Necrotic Sliver" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Necrotic Sliver"
    And the stack resolves
    Then Alice can activate "Necrotic Sliver"
    And Alice cannot activate ability 2 of "Swamp"
    When Alice activates "Necrotic Sliver" targeting "Firdoch Core"
    Then Alice has 1 "Necrotic Sliver" in graveyard
    When the stack resolves
    Then Alice controls 6 tapped lands
    And Bob has 1 "Firdoch Core" in graveyard
