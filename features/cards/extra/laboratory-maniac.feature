Feature: Laboratory Maniac

  @proves:laboratory-maniac
  Scenario: Drawing from an empty library wins the game
    Given Alice controls "Laboratory Maniac", 2 "Island"
    And Alice's library is empty
    And Alice has "Vision Skeins" in hand
    When Alice casts "Vision Skeins"
    And the stack resolves
    Then Alice wins
    And Bob loses by effect

  @proves:laboratory-maniac
  Scenario: Drawing the last card is an ordinary draw
    Given Alice controls "Laboratory Maniac"
    And Alice's library is "Forest"
    And Bob's library is empty
    When the game advances to Bob's upkeep
    Then the game is not over
    When the game advances to Bob's precombat main phase
    Then Bob loses by empty library

  @proves:laboratory-maniac
  Scenario: With a card left she draws it, whatever the other library holds
    Given it is Alice's upkeep
    And Alice controls "Laboratory Maniac"
    And Alice's library is "Forest"
    And Bob's library is empty
    When the game advances to Alice's precombat main phase
    Then Alice has "Forest" in hand
    And the game is not over

  @proves:laboratory-maniac
  Scenario: The opponent's draw is not replaced
    Given Alice controls "Laboratory Maniac"
    And Alice's library is empty
    When the game advances to Bob's precombat main phase
    Then Bob has 1 card in hand
    And the game is not over

  @proves:laboratory-maniac @ruling
  Scenario: If she can't win, the draw is still replaced and she doesn't lose
    Given it is Alice's upkeep
    And Alice controls "Laboratory Maniac"
    And Alice's library is empty
    And Bob controls "Platinum Angel"
    When the game advances to Alice's precombat main phase
    Then the game is not over

  @proves:laboratory-maniac @ruling @cr:121.2c
  Scenario: If both would win, the active player draws first
    Given it is Bob's precombat main phase
    And Alice controls "Laboratory Maniac", 2 "Island"
    And Bob controls "Laboratory Maniac"
    And Alice's library is empty
    And Bob's library is empty
    And Alice has "Vision Skeins" in hand
    When Alice casts "Vision Skeins"
    And the stack resolves
    Then Bob wins
