Feature: All Is Dust

  @answered @model-labelled @proves:all-is-dust
  Scenario: After Alice casts All Is Dust, Carol has 1 Seal of Fire in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Forest", "Scathe Zombies"
    And Alice has "All Is Dust" in hand
    And Bob controls "Savannah Lions"
    And Carol controls "Seal of Fire"
    When Alice casts "All Is Dust"
    And the stack resolves
    Then Bob has 1 "Savannah Lions" in graveyard
    And Alice has 2 cards in graveyard
    And Carol has 1 "Seal of Fire" in graveyard
