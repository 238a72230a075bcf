Feature: Mangara, the Diplomat

  @answered @model-labelled @proves:mangara-the-diplomat
  Scenario: After Carol attacks Alice with Grizzly Bears, Grizzly Bears, Nyxborn Courser, Bob has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Mangara, the Diplomat"
    And Bob controls 16 "Forest"
    And Bob has 2 "Ancient Brontodon" in hand
    And Carol controls 2 "Grizzly Bears", "Nyxborn Courser"
    Then "Mangara, the Diplomat" has lifelink
    When Bob casts "Ancient Brontodon"
    And the stack resolves
    Then Alice has 0 cards in hand
    When Bob casts "Ancient Brontodon"
    And the game advances to Carol's beginning of combat
    And Carol attacks Alice with "Nyxborn Courser"
    And the game advances to Carol's beginning of combat
    Then "Mangara, the Diplomat" triggered 1 time
    When Carol attacks Alice with "Grizzly Bears", "Grizzly Bears", "Nyxborn Courser"
    And the stack resolves
    Then Alice has 3 cards in hand
    And Bob has 1 cards in hand
    And Carol has priority

  @answered @model-labelled @proves:mangara-the-diplomat
  Scenario: After Bob casts Reach Through Mists, Alice has 1 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Mangara, the Diplomat"
    And Bob controls 3 "Swamp", 4 "Mountain", "Island"
    And Bob has "Scathe Zombies", "Hill Giant", "Reach Through Mists" in hand
    When Bob casts "Scathe Zombies"
    And the stack resolves
    And Bob casts "Hill Giant"
    And Bob casts "Reach Through Mists"
    And the top of the stack resolves
    Then Bob has 1 "Reach Through Mists" in graveyard
    When the top of the stack resolves
    Then Alice has 1 cards in hand
    And Bob has priority

  @answered @model-labelled @proves:mangara-the-diplomat
  Scenario: After Alice casts Merfolk of the Pearl Trident, Alice has 0 cards in hand
    Given Alice controls "Mangara, the Diplomat", "Island", "Plains"
    And Alice has "Merfolk of the Pearl Trident", "Savannah Lions" in hand
    When Alice casts "Savannah Lions"
    And the stack resolves
    And Alice casts "Merfolk of the Pearl Trident"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:mangara-the-diplomat
  Scenario: After Bob attacks Jace Beleren with Hill Giant, Scathe Zombies, Savannah Lions, Alice has 1 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Mangara, the Diplomat", "Jace Beleren"
    And Bob controls "Scathe Zombies", "Hill Giant", "Savannah Lions"
    When Bob attacks "Jace Beleren" with "Hill Giant", "Scathe Zombies", "Savannah Lions"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has priority

  @answered @model-labelled @proves:mangara-the-diplomat
  Scenario: After Alice casts Mangara, the Diplomat and Carol attacks Bob with Ancient Brontodon, Merfolk of the Pearl Trident, Alice has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Plains"
    And Alice has "Mangara, the Diplomat" in hand
    And Carol controls "Island", "Ancient Brontodon"
    And Carol has "Merfolk of the Pearl Trident" in hand
    When Alice casts "Mangara, the Diplomat"
    And the game advances to Carol's precombat main phase
    And Carol casts "Merfolk of the Pearl Trident"
    And the game advances to Carol's precombat main phase
    And Carol attacks Bob with "Ancient Brontodon", "Merfolk of the Pearl Trident"
    And combat ends
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:mangara-the-diplomat
  Scenario: After Alice casts Mangara, the Diplomat and Carol casts Angel's Mercy, Alice has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Plains", "Memnite"
    And Alice has "Mangara, the Diplomat" in hand
    And Bob controls "Forest", "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    And Carol controls 4 "Plains"
    And Carol has "Angel's Mercy" in hand
    When Alice casts "Mangara, the Diplomat"
    And the game advances to Bob's precombat main phase
    And Bob casts "Vindicate" targeting "Memnite"
    And Carol casts "Angel's Mercy"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:mangara-the-diplomat
  Scenario: After Alice casts Evacuation, Alice has 2 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Mangara, the Diplomat", 5 "Island"
    And Alice has "Evacuation" in hand
    And Bob controls "Obsianus Golem", "Scathe Zombies"
    When Bob attacks with "Obsianus Golem", "Scathe Zombies"
    And Alice casts "Evacuation"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:mangara-the-diplomat
  Scenario: After Alice casts Mangara, the Diplomat and Bob attacks Jace Beleren with Grizzly Bears, Scryb Sprites, Alice has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Plains"
    And Alice has "Mangara, the Diplomat" in hand
    And Bob controls "Grizzly Bears", "Scryb Sprites"
    And Carol controls "Jace Beleren"
    When Alice casts "Mangara, the Diplomat"
    And the game advances to Bob's beginning of combat
    And Bob attacks "Jace Beleren" with "Grizzly Bears", "Scryb Sprites"
    And combat ends
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:mangara-the-diplomat
  Scenario: After Carol casts Reach Through Mists, Alice has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Mangara, the Diplomat"
    And Carol controls 2 "Island"
    And Carol has 2 "Reach Through Mists" in hand
    When Carol casts "Reach Through Mists"
    And Carol casts "Reach Through Mists"
    And the stack resolves
    Then Alice has 1 cards in hand
