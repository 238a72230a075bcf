Feature: Helpful Hunter

  @answered @model-labelled @proves:helpful-hunter
  Scenario: After Alice casts Helpful Hunter, Bob has 0 cards in hand
    Given Alice controls 2 "Plains"
    And Alice has "Helpful Hunter" in hand
    When Alice casts "Helpful Hunter"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand
