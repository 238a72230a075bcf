Feature: Starfall Invocation

  @answered @model-labelled @proves:starfall-invocation
  Scenario: After Alice casts Starfall Invocation using gift, Alice has 0 cards in hand
    Given Alice controls 5 "Plains", "Nyxborn Courser", "Enormous Baloth"
    And Alice has "Starfall Invocation" in hand
    And Bob controls "Scryb Sprites"
    Then Alice can cast "Starfall Invocation" using gift
    When Alice casts "Starfall Invocation" using gift
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Scryb Sprites" in graveyard
    When Alice answers "choose" with "Enormous Baloth" in graveyard
    Then Bob has 1 cards in hand
    And Alice controls 1 "Enormous Baloth"
    And Alice controls 5 "Plains"
    And Alice has 0 cards in hand

  @answered @model-labelled @proves:starfall-invocation
  Scenario: After Alice casts Starfall Invocation using gift, Carol has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Plains"
    And Alice has "Starfall Invocation" in hand
    When Alice casts "Starfall Invocation" using gift
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Carol has 0 cards in hand

  @answered @model-labelled @proves:starfall-invocation
  Scenario: After Alice casts Starfall Invocation, Alice has 1 Hill Giant in graveyard
    Given Alice controls 5 "Plains", "Hill Giant"
    And Alice has "Starfall Invocation" in hand
    When Alice casts "Starfall Invocation"
    And the stack resolves
    Then Alice has 1 "Hill Giant" in graveyard

  @answered @model-labelled @proves:starfall-invocation
  Scenario: After Alice casts Starfall Invocation using gift, Alice has priority
    Given Alice controls 5 "Plains", "Grizzly Bears", "Pearled Unicorn"
    And Alice has "Starfall Invocation" in hand
    When Alice casts "Starfall Invocation" using gift
    And the stack resolves
    And Alice answers "choose" with "Grizzly Bears" in graveyard
    Then Alice has priority
