Feature: Sandstone Oracle

  @answered @model-labelled @proves:sandstone-oracle
  Scenario: After Alice casts Sandstone Oracle, Bob has 3 cards in hand
    Given Alice controls 7 "Forest"
    And Alice has "Sandstone Oracle", 2 "Scathe Zombies" in hand
    And Bob has "Lava Spike", "Savannah Lions", "Craw Wurm" in hand
    When Alice casts "Sandstone Oracle"
    And the stack resolves
    Then Alice has 3 cards in hand
    And "Sandstone Oracle" has flying
    And Bob has 3 cards in hand

  @answered @model-labelled @proves:sandstone-oracle
  Scenario: After Alice casts Sandstone Oracle, Alice has 2 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Forest"
    And Alice has "Sandstone Oracle" in hand
    And Bob has "Jace Beleren" in hand
    And Carol has "Obsianus Golem", "Grizzly Bears" in hand
    When Alice casts "Sandstone Oracle"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Alice
    When Alice answers "choose" with Carol
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:sandstone-oracle
  Scenario: After Alice casts Sandstone Oracle, Alice has 7 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls 6 "Forest", "Mountain"
    And Alice has "Sandstone Oracle", 2 "Air Elemental", 2 "Craw Wurm", "Lava Axe", 3 "Hill Giant", "Scathe Zombies", "Lightning Helix", "Walking Corpse", "Shock" in hand
    And Bob has "Pearled Unicorn", "Seal of Removal", "Lava Axe", 2 "Scathe Zombies", 2 "Grizzly Bears", "Ancient Brontodon", "Gray Ogre", "Giant Growth" in hand
    When the game advances to Bob's precombat main phase
    And Bob answers "discard" with "Seal of Removal", "Grizzly Bears", "Ancient Brontodon"
    And Alice answers "discard" with "Air Elemental", "Craw Wurm", "Craw Wurm", Alice's "Lava Axe", "Hill Giant", "Lightning Helix", "Walking Corpse"
    And Alice casts "Shock" targeting Bob
    And the game advances to Alice's precombat main phase
    And Bob answers "discard" with "Gray Ogre"
    And Alice casts "Sandstone Oracle"
    And the stack resolves
    Then Alice has 7 cards in hand

  @answered @model-labelled @proves:sandstone-oracle
  Scenario: After Alice casts Sandstone Oracle, Alice has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Forest"
    And Alice has "Sandstone Oracle" in hand
    And Carol has "Snow-Covered Forest" in hand
    When Alice casts "Sandstone Oracle"
    And the stack resolves
    And Alice answers "choose" with Carol
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:sandstone-oracle
  Scenario: After Alice casts Sandstone Oracle, Alice has priority
    Given the players are Alice, Bob and Carol
    And Alice controls 7 "Forest"
    And Alice has "Sandstone Oracle" in hand
    When Alice casts "Sandstone Oracle"
    And the stack resolves
    And Alice answers "choose" with Carol
    Then Alice has priority
