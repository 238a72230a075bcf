Feature: Mangara, the Diplomat

  @proves:mangara-the-diplomat
  Scenario: An attacker of his controller's battle doesn't count
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Mangara, the Diplomat", "Invasion of Dominaria"
    And "Invasion of Dominaria" is protected by Carol
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Bob attacks "Invasion of Dominaria" with "Grizzly Bears"
    And Bob attacks Alice with "Hill Giant"
    Then the stack is empty
    And "Mangara, the Diplomat" triggered 0 times
    And it is Bob's declare attackers step

  @proves:mangara-the-diplomat
  Scenario: A creature that is removed from combat no longer counts
    Given it is Bob's precombat main phase
    And Alice controls "Mangara, the Diplomat", "Labyrinth of Skophos", 4 "Plains"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Bob attacks with "Grizzly Bears", "Hill Giant"
    And Alice activates ability 2 of "Labyrinth of Skophos" targeting "Hill Giant"
    And combat ends
    Then "Mangara, the Diplomat" triggered 1 time
    And Alice has 0 cards in hand

  @proves:mangara-the-diplomat
  Scenario: A creature that has left the battlefield still counts
    Given it is Bob's precombat main phase
    And Alice controls "Mangara, the Diplomat", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Bob attacks with "Grizzly Bears", "Hill Giant"
    And Alice casts "Shock" targeting "Grizzly Bears"
    And combat ends
    Then Alice has 1 card in hand
