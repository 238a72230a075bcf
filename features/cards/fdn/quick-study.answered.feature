Feature: Quick Study

  @answered @model-labelled @proves:quick-study
  Scenario: After Alice casts Quick Study, Bob has 0 cards in hand
    Given Alice controls 3 "Island"
    And Alice has "Quick Study" in hand
    When Alice casts "Quick Study"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand
