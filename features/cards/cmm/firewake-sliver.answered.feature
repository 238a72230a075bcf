Feature: Firewake Sliver

  @answered @model-labelled @proves:firewake-sliver
  Scenario: After Alice activates Metallic Sliver targeting Venser's Sliver, Venser's Sliver is 3/3 by Bob's upkeep
    Given Alice controls "Firewake Sliver", "Metallic Sliver", "Firdoch Core", "Obsianus Golem"
    And Bob controls "Venser's Sliver"
    Then Alice can activate "Firewake Sliver"
    And "Firewake Sliver" has haste
    And "Obsianus Golem" does not have haste
    And "Firdoch Core" does not have haste
    And Alice cannot activate "Obsianus Golem"
    And Alice cannot activate "Metallic Sliver" targeting "Obsianus Golem"
    And Alice cannot activate "Metallic Sliver" targeting "Firdoch Core"
    When Alice activates "Metallic Sliver" targeting "Venser's Sliver"
    Then Alice has 1 "Metallic Sliver" in graveyard
    When the stack resolves
    Then "Venser's Sliver" is 5/5
    And "Firdoch Core" is tapped
    When the game advances to Bob's upkeep
    Then "Venser's Sliver" is 3/3
