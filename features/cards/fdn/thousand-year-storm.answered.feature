Feature: Thousand-Year Storm

  @answered @model-labelled @proves:thousand-year-storm
  Scenario: After Alice casts Divination, Alice has 4 cards in hand
    Given Alice controls "Thousand-Year Storm", "Mountain", 3 "Island"
    And Alice has "Lava Spike", "Divination" in hand
    When Alice casts "Lava Spike" targeting Bob
    And the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    Then Alice has 4 cards in hand

  @answered @model-labelled @proves:thousand-year-storm
  Scenario: After Alice casts Thousand-Year Storm and Alice casts Divination, Alice has 2 cards in hand
    Given Alice controls 8 "Island", "Mountain"
    And Alice has "Thousand-Year Storm", "Divination" in hand
    When Alice casts "Thousand-Year Storm"
    And the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:thousand-year-storm
  Scenario: After Alice casts Shock targeting Alice, Alice is asked may
    Given Alice controls "Thousand-Year Storm", 2 "Mountain"
    And Alice has "Tarfire", "Shock" in hand
    When Alice casts "Tarfire" targeting Alice
    And Alice casts "Shock" targeting Alice
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:thousand-year-storm
  Scenario: After Alice casts Angel's Mercy, Alice has 27 life
    Given Alice controls "Thousand-Year Storm", "Pearled Unicorn", 4 "Plains"
    And Alice has "Angel's Mercy" in hand
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Bob casts "Giant Growth" targeting "Pearled Unicorn"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then Alice has 27 life

  @answered @model-labelled @proves:thousand-year-storm
  Scenario: After Bob casts Boomerang targeting Scathe Zombies, Alice has 1 Scathe Zombies in hand
    Given Alice controls "Thousand-Year Storm", "Scathe Zombies"
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Bob casts "Boomerang" targeting "Scathe Zombies"
    And the top of the stack resolves
    Then Alice has 1 "Scathe Zombies" in hand

  @answered @model-labelled @proves:thousand-year-storm
  Scenario: After Alice casts Obsianus Golem, Alice controls 1 Obsianus Golem
    Given Alice controls "Thousand-Year Storm", 7 "Mountain"
    And Alice has "Lava Spike", "Obsianus Golem" in hand
    When Alice casts "Lava Spike" targeting Bob
    And the stack resolves
    And Alice casts "Obsianus Golem"
    And the stack resolves
    Then Alice controls 1 "Obsianus Golem"

  @answered @model-labelled @proves:thousand-year-storm
  Scenario: After Alice casts Giant Growth targeting Scathe Zombies, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Thousand-Year Storm", "Greed", "Firdoch Core", "Scathe Zombies"
    And Alice has "Giant Growth" in hand
    And Bob controls "Island", "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Greed"
    And Alice casts "Giant Growth" targeting "Scathe Zombies"
    And the stack resolves
    Then Bob has priority
