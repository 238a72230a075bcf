Feature: Elementalist Adept

  @answered @model-labelled @proves:elementalist-adept
  Scenario: Elementalist Adept has prowess
    Given Alice controls "Elementalist Adept"
    Then "Elementalist Adept" has flash
    And "Elementalist Adept" has prowess
