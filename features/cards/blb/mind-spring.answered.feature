Feature: Mind Spring

  @answered @model-labelled @proves:mind-spring
  Scenario: After Alice casts Mind Spring with X=3, Bob has 0 cards in hand
    Given Alice controls 5 "Island"
    And Alice has "Mind Spring" in hand
    When Alice casts "Mind Spring" with X=3
    And the stack resolves
    Then Alice has 3 cards in hand
    And Bob has 0 cards in hand
