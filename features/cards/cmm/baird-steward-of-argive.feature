Feature: Baird, Steward of Argive

  @proves:baird-steward-of-argive
  Scenario: Attacking his controller's battle is free
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Siege
      COST 0
      TYPE Battle
      SUB Siege
      DEFENSE 4
      END
      """
    And it is Bob's precombat main phase
    And Alice controls "Baird, Steward of Argive", "Test Siege"
    And "Test Siege" is protected by Carol
    And Bob controls "Grizzly Bears"
    Then Bob cannot attack Alice with "Grizzly Bears" because of cost
    And Bob can attack "Test Siege" with "Grizzly Bears"
