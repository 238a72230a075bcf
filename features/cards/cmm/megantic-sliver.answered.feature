Feature: Megantic Sliver

  @answered @model-labelled @proves:megantic-sliver
  Scenario: Sliver Queen is 7/7
    Given Alice controls "Megantic Sliver", "Ancient Brontodon"
    And Bob controls "Sliver Queen"
    Then "Megantic Sliver" is 6/6
    And "Ancient Brontodon" is 9/9
    And "Sliver Queen" is 7/7
