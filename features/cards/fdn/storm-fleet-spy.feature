Feature: Storm Fleet Spy

  @proves:storm-fleet-spy
  Scenario: An opponent's attack is no raid
    Given it is Bob's precombat main phase
    And Alice controls "Vedalken Orrery", 5 "Island"
    And Alice has "Storm Fleet Spy" in hand
    And Bob controls "Grizzly Bears"
    When Bob attacks with "Grizzly Bears"
    And combat ends
    And Alice casts "Storm Fleet Spy"
    And the stack resolves
    Then Alice has 0 cards in hand
    And "Storm Fleet Spy" triggered 0 times
