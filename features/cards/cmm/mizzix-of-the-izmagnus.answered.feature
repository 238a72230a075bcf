Feature: Mizzix of the Izmagnus

  @answered @model-labelled @proves:mizzix-of-the-izmagnus
  Scenario: After Alice casts Mizzix of the Izmagnus and Alice casts Sacred Nectar, Alice controls 9 tapped lands
    Given Alice controls 3 "Island", "Mountain", 6 "Plains"
    And Alice has "Mizzix of the Izmagnus", "Angel's Mercy", "Sacred Nectar" in hand
    And Bob has 2 experience counters
    When Alice casts "Mizzix of the Izmagnus"
    And the stack resolves
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then Alice has 1 experience counters
    And Bob has 2 experience counters
    When Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice has 2 experience counters
    And Alice controls 9 tapped lands

  @answered @model-labelled @proves:mizzix-of-the-izmagnus
  Scenario: After Alice casts Giant Growth targeting Mizzix of the Izmagnus, Alice has 1 experience counters
    Given Alice controls "Mizzix of the Izmagnus", "Forest"
    And Alice has "Giant Growth" in hand
    And Alice has 1 experience counters
    When Alice casts "Giant Growth" targeting "Mizzix of the Izmagnus"
    And the stack resolves
    Then Alice has 1 experience counters

  @answered @model-labelled @proves:mizzix-of-the-izmagnus
  Scenario: After Bob casts Lava Spike targeting Bob, Alice has 0 experience counters
    Given Alice controls "Mizzix of the Izmagnus", 6 "Forest"
    And Alice has "Craw Wurm" in hand
    And Bob controls "Mountain"
    And Bob has "Lava Spike" in hand
    When Alice casts "Craw Wurm"
    And the game advances to Bob's precombat main phase
    And Bob casts "Lava Spike" targeting Bob
    And the stack resolves
    Then Alice has 0 experience counters

  @answered @model-labelled @proves:mizzix-of-the-izmagnus
  Scenario: After Alice casts Divination, Alice has 3 experience counters
    Given Alice controls "Mizzix of the Izmagnus", "Island"
    And Alice has "Divination" in hand
    And Alice has 3 experience counters
    When Alice casts "Divination"
    And the stack resolves
    Then Alice has 3 experience counters

  @answered @model-labelled @proves:mizzix-of-the-izmagnus
  Scenario: After Alice casts Murder targeting Hill Giant, Alice controls 2 tapped lands
    Given Alice controls "Mizzix of the Izmagnus", 3 "Swamp", "Hill Giant"
    And Alice has "Murder" in hand
    And Alice has 2 experience counters
    When Alice casts "Murder" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls 2 tapped lands

  @answered @model-labelled @proves:mizzix-of-the-izmagnus
  Scenario: After Bob casts Angel's Mercy, Bob controls 4 tapped lands
    Given Alice controls "Mizzix of the Izmagnus"
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    And Alice has 1 experience counters
    When Bob casts "Angel's Mercy"
    And the stack resolves
    Then Bob controls 4 tapped lands

  @answered @model-labelled @proves:mizzix-of-the-izmagnus
  Scenario: After Alice casts Lava Axe targeting Alice, Alice controls 5 tapped lands
    Given Alice controls "Mizzix of the Izmagnus", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    And Alice has 2 poison counters
    When Alice casts "Lava Axe" targeting Alice
    And the stack resolves
    Then Alice controls 5 tapped lands

  @answered @model-labelled @proves:mizzix-of-the-izmagnus
  Scenario: After Alice casts Mizzix of the Izmagnus and Alice casts Scathe Zombies, Alice controls 3 tapped lands
    Given Alice controls 2 "Island", "Mountain", "Air Elemental", "Swamp"
    And Alice has "Mizzix of the Izmagnus", "Scathe Zombies" in hand
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    And Alice has 2 experience counters
    When Alice casts "Mizzix of the Izmagnus"
    And the game advances to Bob's precombat main phase
    And Bob casts "Vindicate" targeting "Air Elemental"
    And the game advances to Alice's precombat main phase
    Then Bob controls 3 tapped lands
    When Alice casts "Scathe Zombies"
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:mizzix-of-the-izmagnus
  Scenario: After Alice casts Shock targeting Bob, Alice has 1 experience counters
    Given Alice controls "Mizzix of the Izmagnus", "Mountain"
    And Alice has "Shock" in hand
    And Alice has 2 poison counters
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Alice has 1 experience counters
