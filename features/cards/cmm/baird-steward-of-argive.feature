Feature: Baird, Steward of Argive

  @proves:baird-steward-of-argive
  Scenario: Attacking his controller's battle is free
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Baird, Steward of Argive", "Invasion of Dominaria"
    And "Invasion of Dominaria" is protected by Carol
    And Bob controls "Grizzly Bears"
    Then Bob cannot attack Alice with "Grizzly Bears" because of cost
    And Bob can attack "Invasion of Dominaria" with "Grizzly Bears"
