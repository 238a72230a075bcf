Feature: Spirited Companion

  @answered @model-labelled @proves:spirited-companion
  Scenario: After Alice casts Spirited Companion, Bob has 0 cards in hand
    Given Alice controls 2 "Plains"
    And Alice has "Spirited Companion" in hand
    When Alice casts "Spirited Companion"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand
