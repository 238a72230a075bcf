Feature: Two-Headed Sliver

  @answered @model-labelled @proves:two-headed-sliver
  Scenario: Savannah Lions does not have menace
    Given Alice controls "Two-Headed Sliver", "Savannah Lions"
    Then "Two-Headed Sliver" has menace
    And "Savannah Lions" does not have menace

  @answered @model-labelled @proves:two-headed-sliver
  Scenario: Firdoch Core does not have menace
    Given Alice controls "Two-Headed Sliver"
    And Bob controls "Firdoch Core"
    Then "Firdoch Core" does not have menace
