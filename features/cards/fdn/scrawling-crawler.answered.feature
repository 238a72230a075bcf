Feature: Scrawling Crawler

  @answered @model-labelled @proves:scrawling-crawler
  Scenario: Alice has 1 cards in hand by Alice's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls "Scrawling Crawler"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Bob has 18 life
    And Carol has 18 life
    And Alice has 20 life
    And Alice has 1 cards in hand

  @answered @model-labelled @proves:scrawling-crawler
  Scenario: After Carol casts Reach Through Mists, Carol has 19 life
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Scrawling Crawler"
    And Carol controls "Island"
    And Carol has "Reach Through Mists" in hand
    When Carol casts "Reach Through Mists"
    And the stack resolves
    Then Carol has 19 life
