Feature: Rorix Bladewing

  @answered @model-labelled @proves:rorix-bladewing
  Scenario: Rorix Bladewing has haste
    Given Alice controls "Rorix Bladewing"
    Then "Rorix Bladewing" has flying
    And "Rorix Bladewing" has haste
