Feature: Rise of the Eldrazi

  @answered @model-labelled @proves:rise-of-the-eldrazi
  Scenario: After Alice casts Rise of the Eldrazi and Bob casts Cancel, Alice has 0 cards in hand by Alice's upkeep
    Given Alice controls 12 "Wastes"
    And Alice has "Rise of the Eldrazi" in hand
    And Bob controls 3 "Island"
    And Bob has "Cancel" in hand
    Then Alice can cast "Rise of the Eldrazi" targeting "Wastes" then Alice
    And Alice can cast "Rise of the Eldrazi" targeting "Wastes" then Bob
    When Alice casts "Rise of the Eldrazi" targeting "Wastes" then Bob
    And Bob casts "Cancel" targeting "Rise of the Eldrazi" on the stack
    And the game advances to Alice's upkeep
    Then Bob has 4 cards in hand
    And Alice has 1 "Rise of the Eldrazi" in exile
    And Alice has 1 "Wastes" in graveyard
    And Alice has 0 cards in hand

  @answered @model-labelled @proves:rise-of-the-eldrazi
  Scenario: After Alice casts Rise of the Eldrazi targeting Wastes then Carol, Bob has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 12 "Wastes"
    And Alice has "Rise of the Eldrazi" in hand
    When Alice casts "Rise of the Eldrazi" targeting "Wastes" then Carol
    And the stack resolves
    Then Bob has 0 cards in hand
