Feature: Chart a Course

  @answered @model-labelled @proves:chart-a-course
  Scenario: After Alice casts Chart a Course, Bob has 1 cards in hand
    Given Alice controls 2 "Island"
    And Alice has "Chart a Course" in hand
    And Bob has "Savannah Lions" in hand
    When Alice casts "Chart a Course"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:chart-a-course
  Scenario: After Alice casts Chart a Course, Alice has 2 cards in hand
    Given Alice controls 2 "Island", "Ancient Brontodon"
    And Alice has "Chart a Course" in hand
    When Alice attacks with "Ancient Brontodon"
    And combat ends
    And Alice casts "Chart a Course"
    And the stack resolves
    Then Alice has 2 cards in hand
