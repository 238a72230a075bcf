Feature: Vindictive Lich

  @proves:vindictive-lich
  Scenario: With three opponents it may take all three modes, and must take one
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Vindictive Lich", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Hill Giant"
    And Carol has 2 "Forest" in hand
    When Alice casts "Shock" targeting "Vindictive Lich"
    And the stack resolves
    Then Alice cannot answer "mode" with nothing
    And Alice can answer "mode" with 1, 2, 3
    When Alice answers "mode" with 1, 2, 3
    And Alice answers "target" with Bob
    And Alice answers "target" with Carol
    Then Bob has "Hill Giant" in graveyard
    And Carol has 0 cards in hand
    And Dave has 15 life
