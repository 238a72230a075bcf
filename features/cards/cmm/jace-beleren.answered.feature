Feature: Jace Beleren

  @answered @model-labelled @proves:jace-beleren
  Scenario: After Alice activates ability 3 of Jace Beleren and Alice activates ability 1 of Jace Beleren, Alice has 2 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Jace Beleren"
    And Bob has "Merfolk of the Pearl Trident" on top of his library
    And "Jace Beleren" has 15 loyalty
    Then Alice can activate ability 3 of "Jace Beleren" targeting Bob
    And Alice can activate ability 3 of "Jace Beleren" targeting Alice
    When Alice activates ability 3 of "Jace Beleren" targeting Bob
    Then Alice cannot activate ability 2 of "Jace Beleren"
    When the game advances to Alice's precombat main phase
    Then Carol does not lose
    And Bob has 1 "Merfolk of the Pearl Trident" in graveyard
    And Bob does not lose
    When Alice activates ability 1 of "Jace Beleren"
    And the stack resolves
    Then "Jace Beleren" has 7 loyalty counters
    And Bob loses
    And Carol has 2 cards in hand
    And Alice has 2 cards in hand

  @answered @model-labelled @proves:jace-beleren
  Scenario: After Alice activates ability 2 of Jace Beleren targeting Carol, Bob has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Jace Beleren"
    Then Alice can activate ability 2 of "Jace Beleren" targeting Alice
    And Alice can activate ability 2 of "Jace Beleren" targeting Carol
    When Alice activates ability 2 of "Jace Beleren" targeting Carol
    And the stack resolves
    Then Carol has 1 cards in hand
    And "Jace Beleren" has 2 loyalty counters
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:jace-beleren
  Scenario: After Alice activates ability 3 of Jace Beleren targeting Carol, Carol has 20 cards in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "Jace Beleren"
    And "Jace Beleren" has 15 loyalty
    When Alice activates ability 3 of "Jace Beleren" targeting Carol
    And the stack resolves
    Then Carol has 20 cards in graveyard
