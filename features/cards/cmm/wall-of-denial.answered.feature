Feature: Wall of Denial

  @answered @model-labelled @proves:wall-of-denial
  Scenario: Wall of Denial has shroud
    Given Alice controls "Wall of Denial"
    Then "Wall of Denial" has defender
    And "Wall of Denial" has flying
    And "Wall of Denial" has shroud
