Feature: Day's Undoing

  @proves:days-undoing
  Scenario: Libraries of five are drawn whole, with a card from each hand and graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Island"
    And Alice has "Day's Undoing", "Forest" in hand
    And Bob has "Forest" in hand
    And Carol has "Forest" in hand
    And Alice has "Shock" in graveyard
    And Bob has "Shock" in graveyard
    And Carol has "Shock" in graveyard
    And Alice has 5 cards in library
    And Bob has 5 cards in library
    And Carol has 5 cards in library
    When Alice casts "Day's Undoing"
    And the stack resolves
    Then Alice has 7 cards in hand
    And Bob has 7 cards in hand
    And Carol has 7 cards in hand
    And Alice has "Shock" in hand
    And Bob has "Shock" in hand
    And Carol has "Shock" in hand
    And Alice has "Day's Undoing" in exile

  @proves:days-undoing
  Scenario: In another player's turn it ends nothing
    Given it is Bob's upkeep
    And Alice controls 3 "Island", "Vedalken Orrery"
    And Alice has "Day's Undoing" in hand
    When Alice casts "Day's Undoing"
    And the stack resolves
    Then it is Bob's upkeep
    And Alice has "Day's Undoing" in graveyard

  @proves:days-undoing
  Scenario: Each player shuffles
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Island"
    And Alice has "Day's Undoing" in hand
    When Alice casts "Day's Undoing"
    And the stack resolves
    Then Alice's library was shuffled
    And Bob's library was shuffled
    And Carol's library was shuffled
