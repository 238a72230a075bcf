Feature: Blur Sliver

  @answered @model-labelled @proves:blur-sliver
  Scenario: Sliver Construct does not have haste
    Given Alice controls "Blur Sliver", "Firdoch Core"
    And Bob controls "Sliver Construct"
    Then "Blur Sliver" has haste
    And "Firdoch Core" does not have haste
    And "Sliver Construct" does not have haste

  @answered @model-labelled @proves:blur-sliver
  Scenario: Scathe Zombies does not have haste
    Given Alice controls "Blur Sliver", "Scathe Zombies"
    Then "Scathe Zombies" does not have haste
