Feature: Platinum Angel

  @proves:platinum-angel @ruling
  Scenario: Neither life, poison nor an empty library makes her lose until it leaves
    Given it is Alice's upkeep
    And Alice controls "Platinum Angel"
    And Alice has 0 life
    And Alice has 10 poison counters
    And Alice's library is empty
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When the game advances to Alice's precombat main phase
    Then the game is not over
    And "Platinum Angel" has flying
    When Bob casts "Murder" targeting "Platinum Angel"
    And the stack resolves
    Then Alice loses

  @proves:platinum-angel @ruling
  Scenario: No effect makes her lose or the opponent win
    Given the card:
      """
      CARD Test Victory
      COST 0
      TYPE Instant
      SPELL
        win-game you
      END

      CARD Test Defeat
      COST 0
      TYPE Instant
      SPELL
        lose-game opponent
      END
      """
    And Alice controls "Platinum Angel"
    And Bob has "Test Victory", "Test Defeat" in hand
    When Bob casts "Test Victory"
    And the stack resolves
    Then the game is not over
    When Bob casts "Test Defeat"
    And the stack resolves
    Then the game is not over

  @proves:platinum-angel
  Scenario Outline: She can still win, and the opponent can still lose
    Given the card:
      """
      CARD Test Victory
      COST 0
      TYPE Instant
      SPELL
        win-game you
      END

      CARD Test Defeat
      COST 0
      TYPE Instant
      SPELL
        lose-game opponent
      END
      """
    And Alice controls "Platinum Angel"
    And Alice has "<spell>" in hand
    When Alice casts "<spell>"
    And the stack resolves
    Then Alice wins

    Examples:
      | spell        |
      | Test Victory |
      | Test Defeat  |

  @proves:platinum-angel @ruling
  Scenario: Conceding still loses
    Given Alice controls "Platinum Angel"
    When Alice concedes
    Then Alice loses by concession

  @proves:platinum-angel @ruling
  Scenario: The game can still be a draw
    Given it is Bob's end step
    And Alice controls "Platinum Angel", "Divine Intervention"
    And "Divine Intervention" has 1 intervention counter
    When the turn ends
    And the stack resolves
    Then the game is a draw
