Feature: Brazen Collector

  @answered @model-labelled @proves:brazen-collector
  Scenario: After Alice casts Brazen Collector and Alice attacks with Brazen Collector, Hill Giant, Bob has no mana in his mana pool
    Given Alice controls 2 "Mountain", "Hill Giant"
    And Alice has "Brazen Collector" in hand
    When Alice casts "Brazen Collector"
    And the game advances to Alice's upkeep
    Then "Brazen Collector" has first strike
    When Alice attacks with "Brazen Collector", "Hill Giant"
    And combat ends
    Then Alice has {R} in her mana pool
    And Bob has no mana in his mana pool
