Feature: Cleaving Sliver

  @answered @model-labelled @proves:cleaving-sliver
  Scenario: Venser's Sliver is 3/3
    Given Alice controls "Cleaving Sliver", "Scathe Zombies"
    And Bob controls "Venser's Sliver"
    Then "Cleaving Sliver" is 4/2
    And "Scathe Zombies" is 2/2
    And "Venser's Sliver" is 3/3
