Feature: Gorehorn Raider

  @proves:gorehorn-raider
  Scenario: An opponent's attack is no raid
    Given it is Bob's precombat main phase
    And Alice controls "Vedalken Orrery", 5 "Mountain"
    And Alice has "Gorehorn Raider" in hand
    And Bob controls "Grizzly Bears"
    When Bob attacks with "Grizzly Bears"
    And combat ends
    And Alice casts "Gorehorn Raider"
    And the top of the stack resolves
    Then Bob has priority
    And "Gorehorn Raider" triggered 0 times
