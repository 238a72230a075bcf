Feature: Thought Vessel

  @answered @model-labelled @proves:thought-vessel
  Scenario: After Alice taps Thought Vessel for {C}, Alice has 10 cards in hand by Bob's precombat main phase
    Given Alice controls "Thought Vessel"
    And Alice has 10 cards in hand
    Then Alice can tap "Thought Vessel" for {C}
    When Alice taps "Thought Vessel" for {C}
    Then Bob has no mana in his mana pool
    And "Thought Vessel" is tapped
    And Alice has {C} in her mana pool
    When the game advances to Bob's precombat main phase
    Then Alice has 10 cards in hand

  @answered @model-labelled @proves:thought-vessel
  Scenario: Bob has 7 cards in hand by Alice's upkeep
    Given Alice controls "Thought Vessel"
    And Bob has 8 cards in hand
    When the game advances to Alice's upkeep
    Then Bob has 7 cards in hand
