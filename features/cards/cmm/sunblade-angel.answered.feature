Feature: Sunblade Angel

  @answered @model-labelled @proves:sunblade-angel
  Scenario: Sunblade Angel has lifelink
    Given Alice controls "Sunblade Angel"
    Then "Sunblade Angel" has flying
    And "Sunblade Angel" has first strike
    And "Sunblade Angel" has vigilance
    And "Sunblade Angel" has lifelink
