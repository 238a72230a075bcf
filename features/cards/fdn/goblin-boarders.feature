Feature: Goblin Boarders

  @proves:goblin-boarders
  Scenario: An opponent's attack gives it no counter
    Given it is Bob's precombat main phase
    And Alice controls "Vedalken Orrery", 3 "Mountain"
    And Alice has "Goblin Boarders" in hand
    And Bob controls "Grizzly Bears"
    When Bob attacks with "Grizzly Bears"
    And combat ends
    And Alice casts "Goblin Boarders"
    And the stack resolves
    Then "Goblin Boarders" is 3/2
