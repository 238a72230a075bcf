Feature: Goliath Sphinx

  @answered @model-labelled @proves:goliath-sphinx
  Scenario: Goliath Sphinx has flying
    Given Alice controls "Goliath Sphinx"
    Then "Goliath Sphinx" has flying
