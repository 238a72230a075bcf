Feature: Shrike Force

  @answered @model-labelled @proves:shrike-force
  Scenario: Shrike Force has vigilance
    Given Alice controls "Shrike Force"
    Then "Shrike Force" has flying
    And "Shrike Force" has double strike
    And "Shrike Force" has vigilance
