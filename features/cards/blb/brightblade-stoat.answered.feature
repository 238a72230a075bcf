Feature: Brightblade Stoat

  @answered @model-labelled @proves:brightblade-stoat
  Scenario: Brightblade Stoat has lifelink
    Given Alice controls "Brightblade Stoat"
    Then "Brightblade Stoat" has first strike
    And "Brightblade Stoat" has lifelink
