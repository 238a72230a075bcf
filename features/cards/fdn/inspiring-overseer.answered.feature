Feature: Inspiring Overseer

  @answered @model-labelled @proves:inspiring-overseer
  Scenario: After Alice casts Inspiring Overseer, Bob has 0 cards in hand
    Given Alice controls 3 "Plains"
    And Alice has "Inspiring Overseer" in hand
    When Alice casts "Inspiring Overseer"
    And the stack resolves
    Then Alice has 21 life
    And Alice has 1 cards in hand
    And "Inspiring Overseer" has flying
    And Bob has 20 life
    And Bob has 0 cards in hand
