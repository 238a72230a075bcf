Feature: Azami, Lady of Scrolls

  @answered @model-labelled @proves:azami-lady-of-scrolls
  Scenario: After Alice activates Azami, Lady of Scrolls, Bob has 1 cards in hand
    Given Alice controls tapped "Azami, Lady of Scrolls", "Dryad Arbor"
    Then Alice cannot activate "Azami, Lady of Scrolls"
    When the game advances to Alice's precombat main phase
    Then Alice can activate "Azami, Lady of Scrolls"
    When Alice activates "Azami, Lady of Scrolls"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 1 cards in hand
