Feature: Sinew Sliver

  @answered @model-labelled @proves:sinew-sliver
  Scenario: Hill Giant is 3/3
    Given Alice controls "Sinew Sliver", "Hill Giant"
    Then "Sinew Sliver" is 2/2
    And "Hill Giant" is 3/3
