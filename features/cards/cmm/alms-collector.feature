Feature: Alms Collector

  @proves:alms-collector @cr:121.2a
  Scenario: Three cards for an opponent become one each for the two of them
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls 4 "Plains"
    And Alice has "Alms Collector" in hand
    And Bob controls "Island"
    And Bob has "Ancestral Recall" in hand
    When Bob casts "Ancestral Recall" targeting Carol
    Then Alice can cast "Alms Collector"
    When Alice casts "Alms Collector"
    And the stack resolves
    Then Alice has 1 card in hand
    And Bob has 0 cards in hand
    And Carol has 1 card in hand

  @proves:alms-collector
  Scenario: Two cards are enough, and the rest of the spell still happens
    Given it is Bob's precombat main phase
    And Alice controls "Alms Collector"
    And Bob controls 2 "Swamp"
    And Bob has "Sign in Blood" in hand
    When Bob casts "Sign in Blood" targeting Bob
    And the stack resolves
    Then Alice has 1 card in hand
    And Bob has 1 card in hand
    And Bob has 18 life

  @proves:alms-collector
  Scenario: Its controller draws as usual
    Given Alice controls "Alms Collector", "Island"
    And Alice has "Ancestral Recall" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    And the stack resolves
    Then Alice has 3 cards in hand
    And Bob has 0 cards in hand

  @proves:alms-collector
  Scenario: Single draws are left alone, however many there are in a turn
    Given Alice controls "Alms Collector", "Howling Mine"
    When the game advances to Bob's precombat main phase
    Then Bob has 2 cards in hand
    And Alice has 0 cards in hand

  @proves:alms-collector @cr:614.5
  Scenario: A draw that was doubled is not doubled again
    Given Alice controls "Alms Collector"
    And Bob controls "Thought Reflection"
    When the game advances to Bob's precombat main phase
    Then Bob has 1 card in hand
    And Alice has 1 card in hand

  @proves:alms-collector @cr:616.1g
  Scenario: The whole instruction is replaced before any draw is doubled
    Given Alice controls "Alms Collector", "Island"
    And Alice has "Ancestral Recall" in hand
    And Bob controls "Thought Reflection"
    When Alice casts "Ancestral Recall" targeting Bob
    And the stack resolves
    Then Bob has 2 cards in hand
    And Alice has 1 card in hand
