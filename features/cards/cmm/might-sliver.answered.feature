Feature: Might Sliver

  @answered @model-labelled @proves:might-sliver
  Scenario: Memnite is 1/1
    Given Alice controls "Might Sliver", "Memnite"
    Then "Might Sliver" is 4/4
    And "Memnite" is 1/1
