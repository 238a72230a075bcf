Feature: Pond Prophet

  @answered @model-labelled @proves:pond-prophet
  Scenario: After Alice casts Pond Prophet, Bob has 0 cards in hand
    Given Alice controls "Forest", "Island"
    And Alice has "Pond Prophet" in hand
    When Alice casts "Pond Prophet"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand
