Feature: Xantcha, Sleeper Agent

  @proves:xantcha-sleeper-agent
  Scenario: It may attack a battle that its owner controls
    Given the card:
      """
      CARD Test Siege
      COST 1
      TYPE Battle
      DEFENSE 3
      END
      """
    And Alice controls "Xantcha, Sleeper Agent"
    And "Xantcha, Sleeper Agent" is owned by Bob
    And Bob controls "Test Siege"
    Then Alice cannot attack Bob with "Xantcha, Sleeper Agent"
    And Alice can attack "Test Siege" with "Xantcha, Sleeper Agent"
