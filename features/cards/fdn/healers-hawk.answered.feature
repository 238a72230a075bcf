Feature: Healer's Hawk

  @answered @model-labelled @proves:healers-hawk
  Scenario: Healer's Hawk has lifelink
    Given Alice controls "Healer's Hawk"
    Then "Healer's Hawk" has flying
    And "Healer's Hawk" has lifelink
