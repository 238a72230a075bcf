Feature: Strongbox Raider

  @proves:strongbox-raider
  Scenario: An opponent's attack is no raid
    Given it is Bob's precombat main phase
    And Alice controls "Vedalken Orrery", 5 "Mountain"
    And Alice has "Strongbox Raider" in hand
    And Bob controls "Grizzly Bears"
    When Bob attacks with "Grizzly Bears"
    And combat ends
    And Alice casts "Strongbox Raider"
    And the top of the stack resolves
    Then Bob has priority
    And "Strongbox Raider" triggered 0 times
