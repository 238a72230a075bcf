Feature: Alania, Divergent Storm

  @answered @model-labelled @proves:alania-divergent-storm
  Scenario: After Alice casts Shock and Alice casts Sacred Nectar, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Alania, Divergent Storm", "Mountain", "Firdoch Core"
    And Alice has "Shock", "Sacred Nectar" in hand
    And Bob controls "Mountain", "Pearled Unicorn"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Pearled Unicorn"
    And Alice casts "Shock" targeting "Alania, Divergent Storm"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And Alice answers "target" with "Alania, Divergent Storm"
    Then Bob has 1 cards in hand
    And Alice has 1 cards in hand
    When the game advances to Alice's precombat main phase
    And Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:alania-divergent-storm
  Scenario: After Alice casts Lava Spike targeting Garruk Wildspeaker, Alice is asked may
    Given Alice controls "Alania, Divergent Storm", 3 "Plains", "Garruk Wildspeaker", "Mountain"
    And Alice has "Sledding Otter-Penguin", "Lava Spike" in hand
    When Alice casts "Sledding Otter-Penguin"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    And Alice casts "Lava Spike" targeting "Garruk Wildspeaker"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:alania-divergent-storm
  Scenario: After Alice casts Alania, Divergent Storm and Alice casts Murder, Carol has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Island", "Mountain", 2 "Swamp"
    And Alice has "Alania, Divergent Storm", "Murder" in hand
    When Alice casts "Alania, Divergent Storm"
    And the stack resolves
    And Alice casts "Murder" targeting "Alania, Divergent Storm"
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice
    When Alice answers "target" with Bob
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with yes
    Then Carol has 0 cards in hand

  @answered @model-labelled @proves:alania-divergent-storm
  Scenario: After Alice casts Firdoch Core, Alice controls 1 Firdoch Core
    Given Alice controls "Alania, Divergent Storm", "Darksteel Citadel", 2 "Island"
    And Alice has "Firdoch Core" in hand
    When Alice casts "Firdoch Core"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice controls 1 "Firdoch Core"

  @answered @model-labelled @proves:alania-divergent-storm
  Scenario: After Alice casts Firdoch Core, Alice is asked may
    Given Alice controls "Alania, Divergent Storm", 4 "Forest", "Sledding Otter-Penguin"
    And Alice has "Giant Growth", "Firdoch Core" in hand
    When Alice casts "Giant Growth" targeting "Sledding Otter-Penguin"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with yes
    And Alice answers "target" with "Alania, Divergent Storm"
    And Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:alania-divergent-storm
  Scenario: After Alice casts Alania, Divergent Storm and Alice casts Firdoch Core, Alice is asked may
    Given Alice controls 7 "Island", "Mountain"
    And Alice has "Alania, Divergent Storm", "Firdoch Core" in hand
    When Alice casts "Alania, Divergent Storm"
    And the stack resolves
    And Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:alania-divergent-storm
  Scenario: After Alice casts Bump in the Night targeting Carol, Carol has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls "Alania, Divergent Storm", "Swamp"
    And Alice has "Bump in the Night" in hand
    When Alice casts "Bump in the Night" targeting Carol
    And Alice answers "target" with Carol
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with no
    Then Carol has 1 cards in hand

  @answered @model-labelled @proves:alania-divergent-storm
  Scenario: After Bob casts Divination, Alania, Divergent Storm triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Alania, Divergent Storm"
    And Bob controls "Mountain", 2 "Island"
    And Bob has "Divination" in hand
    When Bob casts "Divination"
    Then "Alania, Divergent Storm" triggered 0 times
    And Bob has priority

  @answered @model-labelled @proves:alania-divergent-storm
  Scenario: After Alice casts Reach Through Mists, Alania, Divergent Storm triggered 1 time
    Given Alice controls "Alania, Divergent Storm", "Island", "Firdoch Core"
    And Alice has "Reach Through Mists", "Shock" in hand
    When Alice casts "Shock" targeting Alice
    And Alice casts "Reach Through Mists"
    Then "Alania, Divergent Storm" triggered 1 time
    And Alice has priority

  @answered @model-labelled @proves:alania-divergent-storm
  Scenario: After Alice casts Tarfire and Alice casts Sacred Nectar, Alania, Divergent Storm triggered 2 times
    Given Alice controls "Alania, Divergent Storm", "Mountain", "Wastes", 3 "Plains"
    And Alice has "Tarfire", 2 "Sacred Nectar" in hand
    When Alice casts "Tarfire" targeting "Alania, Divergent Storm"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with yes
    And Alice answers "target" with "Alania, Divergent Storm"
    And Alice casts "Sacred Nectar"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice casts "Sacred Nectar"
    Then "Alania, Divergent Storm" triggered 2 times
    And Alice has priority

  @answered @model-labelled @proves:alania-divergent-storm
  Scenario: After Alice casts Alania, Divergent Storm and Alice casts Firdoch Core, Alania, Divergent Storm triggered 1 time
    Given Alice controls 4 "Island", "Mountain"
    And Alice has "Alania, Divergent Storm", 2 "Firdoch Core" in hand
    When Alice casts "Alania, Divergent Storm"
    And the game advances to Alice's precombat main phase
    And Alice casts "Firdoch Core"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice casts "Firdoch Core"
    Then "Alania, Divergent Storm" triggered 1 time
    And Alice has priority
