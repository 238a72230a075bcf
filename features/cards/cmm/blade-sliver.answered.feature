Feature: Blade Sliver

  @answered @model-labelled @proves:blade-sliver
  Scenario: Savannah Lions is 2/1
    Given Alice controls "Blade Sliver", "Savannah Lions"
    Then "Blade Sliver" is 3/2
    And "Savannah Lions" is 2/1
