Feature: Corpseberry Cultivator

  @proves:corpseberry-cultivator
  Scenario: An opponent's foraging gives it nothing
    Given Alice controls "Corpseberry Cultivator"
    And Bob controls "Camellia, the Seedmiser", 2 "Forest"
    And Bob has 3 "Shock" in graveyard
    When Bob activates "Camellia, the Seedmiser"
    And the stack resolves
    Then Bob has 3 cards in exile
    And "Corpseberry Cultivator" has no counters
