Feature: Tajuru Pathwarden

  @answered @model-labelled @proves:tajuru-pathwarden
  Scenario: Tajuru Pathwarden has trample
    Given Alice controls "Tajuru Pathwarden"
    Then "Tajuru Pathwarden" has vigilance
    And "Tajuru Pathwarden" has trample
