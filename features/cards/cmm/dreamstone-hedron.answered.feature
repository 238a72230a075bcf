Feature: Dreamstone Hedron

  @answered @model-labelled @proves:dreamstone-hedron
  Scenario: After Alice casts Dreamstone Hedron and Alice activates ability 2 of Dreamstone Hedron, Bob has 1 cards in hand
    Given Alice controls 6 "Forest"
    And Alice has "Dreamstone Hedron" in hand
    When Alice casts "Dreamstone Hedron"
    And the stack resolves
    Then Alice can tap "Dreamstone Hedron" for {C}{C}{C}
    And Alice cannot activate ability 2 of "Dreamstone Hedron" because of cost
    When Alice taps "Dreamstone Hedron" for {C}{C}{C}
    Then Bob has no mana in his mana pool
    And Alice has {C}{C}{C} in her mana pool
    When the game advances to Alice's precombat main phase
    Then Alice can activate ability 2 of "Dreamstone Hedron"
    When Alice activates ability 2 of "Dreamstone Hedron"
    Then Alice has 1 "Dreamstone Hedron" in graveyard
    When the stack resolves
    Then Alice has 4 cards in hand
    And Alice controls 3 tapped lands
    And Bob has 1 cards in hand
