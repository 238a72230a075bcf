Feature: Skysnare Spider

  @answered @model-labelled @proves:skysnare-spider
  Scenario: Skysnare Spider has reach
    Given Alice controls "Skysnare Spider"
    Then "Skysnare Spider" has vigilance
    And "Skysnare Spider" has reach
