Feature: Day's Undoing

  @answered @model-labelled @proves:days-undoing
  Scenario: After Alice casts Day's Undoing, Alice has 0 cards in graveyard
    Given Alice controls 3 "Island"
    And Alice has "Day's Undoing" in hand
    When the game advances to Alice's precombat main phase
    And Alice casts "Day's Undoing"
    And the stack resolves
    Then Bob has 7 cards in hand
    And Alice has 0 cards in graveyard

  @answered @model-labelled @proves:days-undoing
  Scenario: After Alice casts Day's Undoing, Bob has 7 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Island"
    And Alice has "Day's Undoing" in hand
    When the game advances to Alice's precombat main phase
    And Alice casts "Day's Undoing"
    And the stack resolves
    Then Carol has 7 cards in hand
    And Bob has 7 cards in hand
