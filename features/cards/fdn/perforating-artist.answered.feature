Feature: Perforating Artist

  @answered @model-labelled @proves:perforating-artist
  Scenario: After Alice casts Perforating Artist and Alice attacks with Grizzly Bears, Savannah Lions, Air Elemental, Hill Giant, Bob has 9 life by Alice's beginning of combat
    Given Alice controls 2 "Swamp", "Mountain", "Grizzly Bears", "Savannah Lions", "Air Elemental", "Hill Giant"
    And Alice has "Perforating Artist", "Grizzly Bears" in hand
    And Bob controls "Hill Giant", "Savannah Lions", "Tundra"
    And Bob has 3 "Grizzly Bears", "Air Elemental", "Scathe Zombies", "Divination", "Reach Through Mists", "Murder", "Boomerang" in hand
    Then "Perforating Artist" in hand has deathtouch
    When Alice casts "Perforating Artist"
    And Alice attacks with "Grizzly Bears", "Savannah Lions", "Air Elemental", "Hill Giant"
    And the game advances to Alice's beginning of combat
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob is asked "choose"
    And Bob can answer "choose" with Bob's "Grizzly Bears" in hand
    And Bob can answer "choose" with Bob's "Hill Giant"
    And Bob cannot answer "choose" with "Tundra"
    And Bob cannot answer "choose" with Alice's "Grizzly Bears"
    And Bob cannot answer "choose" with Alice's "Grizzly Bears" in hand
    When Bob answers "choose" with Bob's "Grizzly Bears"
    Then Bob is asked "discard"
    And Bob can answer "discard" with Bob's "Grizzly Bears" in hand, Bob's "Grizzly Bears" in hand
    When Bob answers "discard" with "Scathe Zombies", "Boomerang"
    Then Alice has 20 life
    And Bob controls 1 "Hill Giant"
    And Bob has 9 life

  @answered @model-labelled @proves:perforating-artist
  Scenario: After Alice casts Perforating Artist and Alice attacks Bob with Grizzly Bears, Hill Giant, Carol has 1 Obsianus Golem in graveyard by Alice's end step
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp", "Mountain", "Hill Giant", "Grizzly Bears"
    And Alice has "Perforating Artist" in hand
    And Bob controls "Seal of Removal"
    And Bob has "Merfolk of the Pearl Trident" in hand
    And Carol controls "Air Elemental", "Obsianus Golem"
    And "Seal of Removal" is owned by Carol
    When Alice casts "Perforating Artist"
    And Alice attacks Bob with "Grizzly Bears", "Hill Giant"
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob cannot answer "choose" with "Air Elemental"
    When Bob answers "choose" with "Seal of Removal"
    Then Carol is asked "may"
    When Carol answers "may" with yes
    Then Carol is asked "choose"
    And Carol cannot answer "choose" with "Merfolk of the Pearl Trident" in hand
    When Carol answers "choose" with "Obsianus Golem"
    Then Bob has 15 life
    And Carol has 1 "Seal of Removal" in graveyard
    And Carol has 1 "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:perforating-artist
  Scenario: After Alice attacks Bob with Craw Wurm, Carol has 17 life by Alice's end step
    Given the players are Alice, Bob and Carol
    And Alice controls "Perforating Artist", "Craw Wurm"
    And Bob controls "Watchwolf"
    And "Watchwolf" is owned by Carol
    When Alice attacks Bob with "Craw Wurm"
    And the game advances to Alice's end step
    And the stack resolves
    And Bob answers "may" with yes
    Then Carol has 17 life

  @answered @model-labelled @proves:perforating-artist
  Scenario: After Alice attacks Carol with Air Elemental, Bob has 20 life by Alice's end step
    Given the players are Alice, Bob and Carol
    And Alice controls "Perforating Artist", "Air Elemental"
    And Bob has "Obsianus Golem" in hand
    And Carol controls "Enormous Baloth"
    When Alice attacks Carol with "Air Elemental"
    And the game advances to Alice's end step
    And the stack resolves
    And Bob answers "may" with yes
    And Carol answers "may" with yes
    Then Bob has 20 life

  @answered @model-labelled @proves:perforating-artist
  Scenario: Perforating Artist triggered 0 times by Alice's end step
    Given Alice controls "Perforating Artist"
    When the game advances to Alice's end step
    Then "Perforating Artist" triggered 0 times

  @answered @model-labelled @proves:perforating-artist
  Scenario: After Alice attacks Carol with Savannah Lions, Perforating Artist, Bob has 17 life by Alice's beginning of combat
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Perforating Artist", "Savannah Lions"
    And Alice has "Unholy Strength", "Gray Ogre", "Circle of Protection: Red", "Craw Wurm", "Lightning Helix", "Lava Axe", "Tarfire", "Shock" in hand
    And Carol has "Tarfire" in hand
    When the game advances to Alice's beginning of combat
    And Alice attacks Carol with "Savannah Lions", "Perforating Artist"
    And the game advances to Alice's beginning of combat
    And Carol answers "may" with yes
    And Alice answers "discard" with "Lightning Helix", "Shock"
    Then Bob has 17 life
