Feature: Reverse Engineer

  @answered @model-labelled @proves:reverse-engineer
  Scenario: After Alice casts Reverse Engineer, Bob has 0 cards in hand
    Given Alice controls 5 "Island"
    And Alice has "Reverse Engineer" in hand
    When Alice casts "Reverse Engineer"
    And the stack resolves
    Then Alice has 3 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:reverse-engineer
  Scenario: Reverse Engineer in hand has improvise
    Given Alice has "Reverse Engineer" in hand
    Then "Reverse Engineer" in hand has improvise
