Feature: Skyship Buccaneer

  @proves:skyship-buccaneer
  Scenario: An opponent's attack is no raid
    Given it is Bob's precombat main phase
    And Alice controls "Vedalken Orrery", 5 "Island"
    And Alice has "Skyship Buccaneer" in hand
    And Bob controls "Grizzly Bears"
    When Bob attacks with "Grizzly Bears"
    And combat ends
    And Alice casts "Skyship Buccaneer"
    And the stack resolves
    Then Alice has 0 cards in hand
    And "Skyship Buccaneer" triggered 0 times
