Feature: Frontier Warmonger

  @proves:frontier-warmonger
  Scenario: Attacking an opponent's battle gives no menace
    Given it is Bob's precombat main phase
    And Alice controls "Frontier Warmonger"
    And Bob controls "Invasion of Dominaria", "Grizzly Bears"
    When Bob attacks "Invasion of Dominaria" with "Grizzly Bears"
    And combat ends
    Then "Grizzly Bears" does not have menace
