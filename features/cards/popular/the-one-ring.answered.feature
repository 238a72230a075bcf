Feature: The One Ring

  @answered @model-labelled @proves:the-one-ring
  Scenario: After Alice casts The One Ring and Alice activates The One Ring, Bob has 20 life by Alice's precombat main phase
    Given Alice controls 4 "Forest"
    And Alice has "The One Ring" in hand
    When Alice casts "The One Ring"
    And the stack resolves
    Then "The One Ring" has indestructible
    And "The One Ring" triggered 1 time
    And Alice can activate "The One Ring"
    When Alice activates "The One Ring"
    And the game advances to Bob's upkeep
    Then Alice has 1 cards in hand
    And "The One Ring" is tapped
    And Bob can decline to attack
    And Bob has 0 cards in hand
    When the game advances to Alice's precombat main phase
    Then Alice has 19 life
    And Bob has 20 life

  @answered @model-labelled @proves:the-one-ring
  Scenario: After Alice casts The One Ring, Bob can cast Shock targeting Bob
    Given Alice controls 4 "Forest", "Scryb Sprites"
    And Alice has "The One Ring" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "The One Ring"
    And the stack resolves
    Then Bob cannot cast "Shock" targeting Alice
    And Bob can cast "Shock" targeting Bob

  @answered @model-labelled @proves:the-one-ring
  Scenario: After Alice activates The One Ring, Alice has 5 cards in hand
    Given Alice controls "The One Ring"
    And "The One Ring" has 4 burden counters
    When the game advances to Alice's upkeep
    And Alice activates "The One Ring"
    And the stack resolves
    Then Alice has 15 life
    And Alice has 5 cards in hand

  @answered @model-labelled @proves:the-one-ring
  Scenario: After Alice activates The One Ring, Alice has 1 cards in hand by Alice's upkeep
    Given Alice controls "The One Ring"
    And "The One Ring" has 2 time counters
    When Alice activates "The One Ring"
    And the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has 19 life
    And Alice has 1 cards in hand
