Feature: Herald of Eternal Dawn

  @proves:herald-of-eternal-dawn
  Scenario: Its controller can win, and neither opponent can
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Victory
      COST 0
      TYPE Instant
      SPELL
        win-game you
      END
      """
    And Alice controls "Herald of Eternal Dawn"
    And Alice has "Test Victory" in hand
    And Bob has "Test Victory" in hand
    And Carol has "Test Victory" in hand
    When Bob casts "Test Victory"
    And the stack resolves
    Then the game is not over
    And Carol is in the game
    When Carol casts "Test Victory"
    And the stack resolves
    Then the game is not over
    And Bob is in the game
    When Alice casts "Test Victory"
    And the stack resolves
    Then Alice wins
