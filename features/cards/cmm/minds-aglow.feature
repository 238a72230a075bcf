Feature: Minds Aglow

  @proves:minds-aglow
  Scenario: Each player is asked once, and all draw as many as were paid in all
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island"
    And Alice has "Minds Aglow" in hand
    And Bob controls 2 "Forest"
    And Carol controls 3 "Swamp"
    When Alice casts "Minds Aglow"
    And the stack resolves
    Then Alice is asked "number" with options 0, 1, 2, 3
    When Alice answers "number" with 1
    Then Bob is asked "number" with options 0, 1, 2
    When Bob answers "number" with 1
    Then Carol is asked "number" with options 0, 1, 2, 3
    When Carol answers "number" with 2
    Then Alice has priority
    And Alice has 4 cards in hand
    And Bob has 4 cards in hand
    And Carol has 4 cards in hand
    And Carol controls 2 tapped "Swamp"

  @proves:minds-aglow
  Scenario: In another player's turn it still starts with its caster, and nothing paid draws nothing
    Given it is Bob's upkeep
    And Alice controls 2 "Island", "Vedalken Orrery"
    And Alice has "Minds Aglow" in hand
    And Bob controls "Forest"
    When Alice casts "Minds Aglow"
    And the stack resolves
    Then Alice is asked "number"
    When Alice answers "number" with 0
    And Bob answers "number" with 0
    Then Alice has 0 cards in hand
    And Bob has 0 cards in hand
