Feature: Kargan Dragonrider

  @answered @model-labelled @proves:kargan-dragonrider
  Scenario: Kargan Dragonrider does not have flying
    Given Alice controls "Kargan Dragonrider"
    And Bob controls "Dragon Moose"
    Then "Kargan Dragonrider" does not have flying

  @answered @model-labelled @proves:kargan-dragonrider
  Scenario: Kargan Dragonrider has flying
    Given Alice controls "Kargan Dragonrider", "Firdoch Core"
    Then "Kargan Dragonrider" has flying
