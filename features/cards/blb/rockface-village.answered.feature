Feature: Rockface Village

  @answered @model-labelled @proves:rockface-village
  Scenario: After Alice plays Rockface Village and Alice activates ability 3 of Rockface Village, Alice controls 2 tapped lands
    Given Alice controls "Sledding Otter-Penguin", "Mountain"
    And Alice has "Rockface Village" in hand
    And Bob controls "Firdoch Core"
    When Alice plays "Rockface Village"
    Then Alice can activate ability 3 of "Rockface Village"
    And Alice cannot activate ability 3 of "Rockface Village" targeting "Firdoch Core"
    And Alice cannot activate "Sledding Otter-Penguin" because of cost
    And Alice can tap "Rockface Village" for {R}
    And Alice can tap "Rockface Village" for {C}
    And Alice cannot activate ability 3 of "Rockface Village" targeting "Mountain"
    And Alice can activate ability 3 of "Rockface Village" targeting "Sledding Otter-Penguin"
    When Alice activates ability 3 of "Rockface Village" targeting "Sledding Otter-Penguin"
    Then Alice cannot tap "Rockface Village" for {R}
    When the stack resolves
    Then "Sledding Otter-Penguin" is 3/3
    And "Sledding Otter-Penguin" has haste
    And Alice controls 2 tapped lands

  @answered @model-labelled @proves:rockface-village
  Scenario: After Alice taps Rockface Village for {R} and Alice taps Rockface Village for {C}, Alice has {C} in her mana pool
    Given Alice controls "Rockface Village"
    When Alice taps "Rockface Village" for {R}
    Then Bob has no mana in his mana pool
    And Alice has {R} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice taps "Rockface Village" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:rockface-village
  Scenario: After Alice activates ability 3 of Rockface Village targeting Brazen Collector, Brazen Collector is 2/1 by Alice's precombat main phase
    Given Alice controls "Rockface Village", "Mountain", "Brazen Collector", "Canal Monitor"
    Then Alice can activate ability 3 of "Rockface Village" targeting "Canal Monitor"
    And Alice can activate ability 3 of "Rockface Village" targeting "Brazen Collector"
    When Alice activates ability 3 of "Rockface Village" targeting "Brazen Collector"
    And the game advances to Alice's precombat main phase
    Then "Brazen Collector" is 2/1

  @answered @model-labelled @proves:rockface-village
  Scenario: Alice can activate ability 3 of Rockface Village
    Given Alice controls "Rockface Village", "Mountain", "Thistledown Players"
    Then Alice can activate ability 3 of "Rockface Village"

  @answered @model-labelled @proves:rockface-village
  Scenario: Alice cannot activate ability 3 of Rockface Village
    Given it is Alice's upkeep
    And Alice controls "Rockface Village", "Firdoch Core"
    Then Alice cannot activate ability 3 of "Rockface Village"

  @answered @model-labelled @proves:rockface-village
  Scenario: After Alice taps Rockface Village for {R} and Alice casts Lava Axe, Alice has {R} in her mana pool
    Given Alice controls "Rockface Village", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    When Alice taps "Rockface Village" for {R}
    And Alice casts "Lava Axe" targeting Bob
    Then Alice has {R} in her mana pool
    And Alice has priority
