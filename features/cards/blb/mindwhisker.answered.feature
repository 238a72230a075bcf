Feature: Mindwhisker

  @answered @model-labelled @proves:mindwhisker
  Scenario: Mindwhisker is 3/2
    Given Alice controls "Mindwhisker"
    And Alice has "Forest", 2 "Hill Giant", "Grizzly Bears", 2 "Air Elemental", "Ancient Brontodon" in graveyard
    And Bob controls "Savannah Lions"
    Then "Savannah Lions" is 1/1
    And "Mindwhisker" is 3/2

  @answered @model-labelled @proves:mindwhisker
  Scenario: Alice has 1 Hill Giant in graveyard by Alice's upkeep
    Given it is Bob's end step
    And Alice controls "Mindwhisker"
    And Alice has "Hill Giant" on top of her library
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "surveil"
    And Alice cannot answer "surveil" with Alice's "Filler" in library
    When Alice answers "surveil" with "Hill Giant"
    Then Alice has 1 "Hill Giant" in graveyard

  @answered @model-labelled @proves:mindwhisker
  Scenario: Obsianus Golem is 3/6
    Given the players are Alice, Bob and Carol
    And Alice controls "Mindwhisker"
    And Alice has "Air Elemental", "Tundra", "Grizzly Bears", "Scathe Zombies", "Merfolk of the Pearl Trident", "Ancient Brontodon", "Lava Axe" in graveyard
    And Carol controls "Obsianus Golem"
    Then "Obsianus Golem" is 3/6

  @answered @model-labelled @proves:mindwhisker
  Scenario: After Alice casts Mindwhisker, Craw Wurm is 6/4
    Given Alice controls 3 "Island"
    And Alice has "Mindwhisker" in hand
    And Alice has "Obsianus Golem", "Grizzly Bears", "Hill Giant", "Merfolk of the Pearl Trident" in graveyard
    And Bob controls "Craw Wurm"
    And Bob has 3 "Scathe Zombies" in graveyard
    When Alice casts "Mindwhisker"
    And the stack resolves
    Then "Craw Wurm" is 6/4

  @answered @model-labelled @proves:mindwhisker
  Scenario: Giant Spider is 2/4
    Given Alice controls "Mindwhisker"
    And Alice has "Ancient Brontodon", "Firdoch Core", "Craw Wurm", 3 "Savannah Lions" in graveyard
    And Bob controls "Giant Spider"
    Then "Giant Spider" is 2/4

  @answered @model-labelled @proves:mindwhisker
  Scenario: Bob can decline to attack by Bob's upkeep
    Given Alice controls "Mindwhisker"
    When the game advances to Bob's upkeep
    Then Bob can decline to attack

  @answered @model-labelled @proves:mindwhisker
  Scenario: Alice has priority by Alice's upkeep
    Given Alice controls "Mindwhisker"
    And Alice has "Craw Wurm" on top of her library
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "surveil" with "Craw Wurm"
    Then Alice has priority
