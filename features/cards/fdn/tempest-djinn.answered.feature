Feature: Tempest Djinn

  @answered @model-labelled @proves:tempest-djinn
  Scenario: After Alice casts Tempest Djinn, Tempest Djinn has flying
    Given Alice controls 2 "Island", "Tundra"
    And Alice has "Tempest Djinn" in hand
    And Bob controls "Island"
    When Alice casts "Tempest Djinn"
    And the stack resolves
    Then "Tempest Djinn" is 2/4
    And "Tempest Djinn" has flying

  @answered @model-labelled @proves:tempest-djinn
  Scenario: Tempest Djinn is 0/4
    Given Alice controls "Tempest Djinn", "Forest"
    Then "Tempest Djinn" is 0/4
