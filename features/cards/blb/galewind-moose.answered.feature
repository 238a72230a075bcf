Feature: Galewind Moose

  @answered @model-labelled @proves:galewind-moose
  Scenario: Galewind Moose has trample
    Given Alice controls "Galewind Moose"
    Then "Galewind Moose" has flash
    And "Galewind Moose" has vigilance
    And "Galewind Moose" has reach
    And "Galewind Moose" has trample
