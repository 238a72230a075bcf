Feature: Bloodtithe Collector

  @answered @model-labelled @proves:bloodtithe-collector
  Scenario: After Alice casts Bloodtithe Collector, Bloodtithe Collector has flying
    Given Alice controls 5 "Swamp", "Jace Beleren"
    And Alice has "Bloodtithe Collector" in hand
    When Alice casts "Bloodtithe Collector"
    And the top of the stack resolves
    Then Alice can activate ability 1 of "Jace Beleren"
    And "Bloodtithe Collector" has flying

  @answered @model-labelled @proves:bloodtithe-collector
  Scenario: After Alice casts Bloodtithe Collector, Alice has 1 Savannah Lions in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp"
    And Alice has "Bloodtithe Collector", "Savannah Lions" in hand
    And Bob controls "Firdoch Core"
    And Bob has "Savannah Lions", "Air Elemental", "Shock" in hand
    And Carol has "Hill Giant" in hand
    When Bob casts "Shock" targeting Bob
    And the stack resolves
    And Alice casts "Bloodtithe Collector"
    And the stack resolves
    Then Bob is asked "discard"
    When Bob answers "discard" with Bob's "Savannah Lions"
    Then Carol has 1 "Hill Giant" in graveyard
    And Alice has 1 "Savannah Lions" in hand

  @answered @model-labelled @proves:bloodtithe-collector
  Scenario: After Alice casts Bloodtithe Collector, Bob has 1 Savannah Lions in hand
    Given Alice controls 5 "Swamp", "Plains", "Mountain"
    And Alice has "Bloodtithe Collector", "Lightning Helix" in hand
    And Bob has "Savannah Lions" in hand
    When Alice casts "Lightning Helix" targeting Alice
    And the stack resolves
    And Alice casts "Bloodtithe Collector"
    And the stack resolves
    Then Bob has 1 "Savannah Lions" in hand
