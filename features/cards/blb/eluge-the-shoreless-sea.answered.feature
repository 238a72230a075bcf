Feature: Eluge, the Shoreless Sea

  @answered @model-labelled @proves:eluge-the-shoreless-sea
  Scenario: After Alice casts Eluge, the Shoreless Sea and Bob casts Reach Through Mists, Bob controls 1 tapped land
    Given Alice controls 5 "Island", "Tundra", "Plains", "Taiga"
    And Alice has "Eluge, the Shoreless Sea", "Angel's Mercy" in hand
    And Bob controls "Island"
    And Bob has "Reach Through Mists" in hand
    And "Taiga" has 1 flood counter
    When Alice casts "Eluge, the Shoreless Sea"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Eluge, the Shoreless Sea"
    When Alice answers "target" with "Tundra"
    Then "Eluge, the Shoreless Sea" is 6/6
    And "Tundra" has 1 flood counters
    And "Taiga" has 1 flood counters
    And "Tundra" is a Plains
    And "Tundra" is not a Swamp
    When Alice casts "Angel's Mercy"
    And the game advances to Bob's beginning of combat
    Then "Taiga" is untapped
    And Alice controls 6 tapped lands
    When Bob casts "Reach Through Mists"
    And the stack resolves
    Then Bob controls 1 tapped land

  @answered @model-labelled @proves:eluge-the-shoreless-sea
  Scenario: After Alice casts Eluge, the Shoreless Sea and Alice casts Boomerang, Alice controls 1 tapped land
    Given Alice controls 5 "Island"
    And Alice has "Eluge, the Shoreless Sea", "Boomerang" in hand
    And Bob controls "Forest", "Swamp"
    When Alice casts "Eluge, the Shoreless Sea"
    And the stack resolves
    And Alice answers "target" with Alice's untapped "Island"
    And the game advances to Alice's upkeep
    And Alice attacks with "Eluge, the Shoreless Sea"
    Then Alice is asked "target"
    When Alice answers "target" with "Swamp"
    And combat ends
    Then "Swamp" is an Island
    When Alice casts "Boomerang" targeting "Forest"
    And the stack resolves
    Then Alice controls 1 tapped land

  @answered @model-labelled @proves:eluge-the-shoreless-sea
  Scenario: After Alice casts Eluge, the Shoreless Sea and Bob casts Sacred Nectar, Bob controls 2 tapped lands
    Given Alice controls 3 "Island", "Plains", 2 "Swamp"
    And Alice has "Eluge, the Shoreless Sea", "Murder" in hand
    And Bob controls 2 "Plains"
    And Bob has "Sacred Nectar" in hand
    When Alice casts "Eluge, the Shoreless Sea"
    And the stack resolves
    And Alice answers "target" with Alice's "Plains"
    And the game advances to Bob's precombat main phase
    And Bob casts "Sacred Nectar"
    And the stack resolves
    Then Alice can cast "Murder" targeting "Eluge, the Shoreless Sea"
    And Bob controls 2 tapped lands

  @answered @model-labelled @proves:eluge-the-shoreless-sea
  Scenario: After Alice casts Eluge, the Shoreless Sea and Alice casts Divination, Alice controls 8 tapped lands
    Given Alice controls 7 "Island", "Plains"
    And Alice has "Eluge, the Shoreless Sea", "Sacred Nectar", "Divination" in hand
    When Alice casts "Eluge, the Shoreless Sea"
    And the stack resolves
    And Alice answers "target" with Alice's tapped "Island"
    And Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice controls 5 tapped lands
    When Alice casts "Divination"
    And the stack resolves
    Then Alice controls 8 tapped lands

  @answered @model-labelled @proves:eluge-the-shoreless-sea
  Scenario: After Alice casts Eluge, the Shoreless Sea and Alice casts Boomerang, Tundra is tapped
    Given Alice controls 4 "Island", "Tundra", "Forest"
    And Alice has "Eluge, the Shoreless Sea", "Boomerang" in hand
    And Bob controls "Mountain"
    And Bob has "Tarfire" in hand
    And "Tundra" has 1 charge counter
    When Alice casts "Eluge, the Shoreless Sea"
    And the stack resolves
    And Alice answers "target" with "Forest"
    And Bob casts "Tarfire" targeting Alice
    And Alice casts "Boomerang" targeting "Tundra"
    Then Alice can tap "Forest" for {G}
    And "Tundra" is tapped

  @answered @model-labelled @proves:eluge-the-shoreless-sea
  Scenario: After Alice casts Eluge, the Shoreless Sea and Alice casts Boomerang, Alice controls 6 tapped lands
    Given Alice controls 6 "Island", "Dark Heart of the Wood"
    And Alice has "Eluge, the Shoreless Sea", "Boomerang" in hand
    And Bob controls "Taiga"
    And "Dark Heart of the Wood" has 4 flood counters
    When Alice casts "Eluge, the Shoreless Sea"
    And the stack resolves
    And Alice answers "target" with "Taiga"
    And Alice casts "Boomerang" targeting "Taiga"
    And the stack resolves
    Then Alice controls 6 tapped lands

  @answered @model-labelled @proves:eluge-the-shoreless-sea
  Scenario: After Alice casts Eluge, the Shoreless Sea and Alice casts Craw Wurm, Tundra is tapped
    Given Alice controls 5 "Island", 2 "Mountain", 2 "Forest", "Tundra"
    And Alice has "Eluge, the Shoreless Sea", "Craw Wurm" in hand
    When Alice casts "Eluge, the Shoreless Sea"
    And the stack resolves
    And Alice answers "target" with "Tundra"
    And Alice casts "Craw Wurm"
    Then "Tundra" is tapped
    And Alice has priority

  @answered @model-labelled @proves:eluge-the-shoreless-sea
  Scenario: After Alice casts Eluge, the Shoreless Sea and Alice casts Reach Through Mists, Tundra is tapped
    Given Alice controls 5 "Island", "Tundra"
    And Alice has "Eluge, the Shoreless Sea", "Boomerang", "Reach Through Mists" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Eluge, the Shoreless Sea"
    And the stack resolves
    And Alice answers "target" with "Tundra"
    And Alice casts "Boomerang" targeting "Obsianus Golem"
    And Alice casts "Reach Through Mists"
    Then "Tundra" is tapped
    And Alice has priority
