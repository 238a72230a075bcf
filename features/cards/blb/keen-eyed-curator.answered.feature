Feature: Keen-Eyed Curator

  @answered @model-labelled @proves:keen-eyed-curator
  Scenario: After Alice activates Keen-Eyed Curator targeting Grizzly Bears in graveyard, Bob has 1 Grizzly Bears in exile
    Given Alice controls "Keen-Eyed Curator", "Forest"
    And Bob has "Grizzly Bears" in graveyard
    Then Alice can activate "Keen-Eyed Curator"
    And "Keen-Eyed Curator" is 3/3
    When Alice activates "Keen-Eyed Curator" targeting "Grizzly Bears" in graveyard
    Then Alice cannot activate "Keen-Eyed Curator" because of cost
    When the stack resolves
    Then Bob has 1 "Grizzly Bears" in exile

  @answered @model-labelled @proves:keen-eyed-curator
  Scenario: After Alice casts Keen-Eyed Curator and Alice activates Keen-Eyed Curator, Bob has 1 Scathe Zombies in exile by Bob's upkeep
    Given Alice controls 3 "Forest"
    And Alice has "Keen-Eyed Curator" in hand
    And Bob has "Scathe Zombies" in graveyard
    When Alice casts "Keen-Eyed Curator"
    And the stack resolves
    And Alice activates "Keen-Eyed Curator" targeting "Scathe Zombies" in graveyard
    And the game advances to Bob's upkeep
    Then Bob has 1 "Scathe Zombies" in exile

  @answered @model-labelled @proves:keen-eyed-curator
  Scenario: After Alice casts Keen-Eyed Curator and Alice activates Keen-Eyed Curator, Keen-Eyed Curator is 3/3
    Given Alice controls 3 "Forest"
    And Alice has "Keen-Eyed Curator" in hand
    And Alice has "Bump in the Night" in graveyard
    And Alice has "Forest" in exile
    And Bob has "Obsianus Golem" in exile
    When Alice casts "Keen-Eyed Curator"
    And the stack resolves
    And Alice activates "Keen-Eyed Curator" targeting "Bump in the Night" in graveyard
    And the stack resolves
    Then "Keen-Eyed Curator" is 3/3

  @answered @model-labelled @proves:keen-eyed-curator
  Scenario: After Alice casts Keen-Eyed Curator and Alice activates Keen-Eyed Curator, Keen-Eyed Curator is 3/3 (2)
    Given Alice controls 3 "Forest"
    And Alice has "Keen-Eyed Curator" in hand
    And Alice has "Angel's Mercy" in graveyard
    And Bob has "Memnite" in graveyard
    When Alice casts "Keen-Eyed Curator"
    And the stack resolves
    And Alice activates "Keen-Eyed Curator" targeting "Angel's Mercy" in graveyard
    And the game advances to Alice's precombat main phase
    And Alice activates "Keen-Eyed Curator" targeting "Memnite" in graveyard
    And the stack resolves
    Then "Keen-Eyed Curator" is 3/3
