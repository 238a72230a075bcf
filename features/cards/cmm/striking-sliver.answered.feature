Feature: Striking Sliver

  @answered @model-labelled @proves:striking-sliver
  Scenario: Metallic Sliver does not have first strike
    Given Alice controls "Striking Sliver"
    And Bob controls "Metallic Sliver"
    Then "Striking Sliver" has first strike
    And "Metallic Sliver" does not have first strike

  @answered @model-labelled @proves:striking-sliver
  Scenario: Ornithopter does not have first strike
    Given Alice controls "Striking Sliver", "Ornithopter"
    Then "Ornithopter" does not have first strike

  @answered @model-labelled @proves:striking-sliver
  Scenario: Firdoch Core does not have first strike
    Given Alice controls "Striking Sliver", "Firdoch Core"
    Then "Firdoch Core" does not have first strike
