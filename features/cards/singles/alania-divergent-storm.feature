Feature: Alania, Divergent Storm

  @proves:alania-divergent-storm
  Scenario: An opponent's sorcery doesn't use up the first one
    Given it is Bob's precombat main phase
    And Alice controls "Alania, Divergent Storm", "Vedalken Orrery", 2 "Plains"
    And Alice has "Sacred Nectar" in hand
    And Bob controls 2 "Plains"
    And Bob has "Sacred Nectar" in hand
    When Bob casts "Sacred Nectar"
    And Alice casts "Sacred Nectar"
    Then "Alania, Divergent Storm" triggered 1 time
    And the stack has 3 objects

  @proves:alania-divergent-storm
  Scenario: An opponent's Otter doesn't use up the first one
    Given it is Bob's precombat main phase
    And Alice controls "Alania, Divergent Storm", "Vedalken Orrery", 3 "Plains"
    And Alice has "Sledding Otter-Penguin" in hand
    And Bob controls 3 "Plains"
    And Bob has "Sledding Otter-Penguin" in hand
    When Bob casts "Sledding Otter-Penguin"
    And Alice casts "Sledding Otter-Penguin"
    Then "Alania, Divergent Storm" triggered 1 time
    And the stack has 3 objects
