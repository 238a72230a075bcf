Feature: Season of the Burrow

  @answered @model-labelled @proves:season-of-the-burrow
  Scenario: After Alice casts Season of the Burrow, Bob controls no Rabbit Token
    Given Alice controls 5 "Plains", "Scathe Zombies"
    And Alice has "Season of the Burrow" in hand
    And Alice has "Gray Ogre" in graveyard
    And Bob controls "Obsianus Golem"
    When Alice casts "Season of the Burrow"
    Then Alice can answer "mode" with 3
    And Alice can answer "mode" with 1, 2, 2
    When Alice answers "mode" with 1, 2, 2
    Then Alice cannot answer "target" with "Plains"
    When Alice answers "target" with "Scathe Zombies"
    And Alice answers "target" with "Obsianus Golem"
    And the stack resolves
    Then Alice controls 1 "Rabbit Token"
    And Alice's "Rabbit Token" is 1/1
    And Alice has 1 cards in hand
    And Alice's "Rabbit Token" is white
    And Alice has 1 "Scathe Zombies" in exile
    And Bob controls no "Rabbit Token"

  @answered @model-labelled @proves:season-of-the-burrow
  Scenario: After Alice casts Season of the Burrow, Alice controls 1 Grizzly Bears
    Given Alice controls 5 "Plains"
    And Alice has "Season of the Burrow" in hand
    And Alice has "Savannah Lions", "Grizzly Bears" in graveyard
    And Bob has "Isamaru, Hound of Konda" in graveyard
    When Alice casts "Season of the Burrow"
    Then Alice can answer "mode" with 3
    When Alice answers "mode" with 3
    Then Alice cannot answer "target" with "Isamaru, Hound of Konda" in graveyard
    When Alice answers "target" with "Grizzly Bears" in graveyard
    And the stack resolves
    Then "Grizzly Bears" has 1 indestructible counters
    And Alice controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:season-of-the-burrow
  Scenario: After Alice casts Season of the Burrow, Carol has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Plains"
    And Alice has "Season of the Burrow" in hand
    And Alice has "Gray Ogre" in graveyard
    And Bob controls "Goblin Token of Dragon Fodder"
    When Alice casts "Season of the Burrow"
    Then Alice can answer "mode" with 2, 3
    When Alice answers "mode" with 2, 3
    And the stack resolves
    Then Carol has 0 cards in hand

  @answered @model-labelled @proves:season-of-the-burrow
  Scenario: After Alice casts Season of the Burrow, Alice cannot answer mode with 3
    Given Alice controls 5 "Plains"
    And Alice has "Season of the Burrow" in hand
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Season of the Burrow"
    Then Alice cannot answer "mode" with 3

  @answered @model-labelled @proves:season-of-the-burrow
  Scenario: After Alice casts Season of the Burrow, Alice can answer mode with nothing
    Given Alice controls 5 "Plains"
    And Alice has "Season of the Burrow" in hand
    When Alice casts "Season of the Burrow"
    Then Alice can answer "mode" with nothing

  @answered @model-labelled @proves:season-of-the-burrow
  Scenario: After Alice casts Season of the Burrow, Alice has 1 cards in hand
    Given Alice controls 5 "Plains", "Hill Giant"
    And Alice has "Season of the Burrow" in hand
    And "Hill Giant" is owned by Bob
    When Alice casts "Season of the Burrow"
    And Alice answers "mode" with 2, 1, 1, 1
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:season-of-the-burrow
  Scenario: After Alice casts Season of the Burrow, Alice has 1 Scathe Zombies in exile by Bob's beginning of combat
    Given Alice controls 5 "Plains", "Scathe Zombies"
    And Alice has "Season of the Burrow" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Season of the Burrow"
    And Alice answers "mode" with 1, 2, 2
    And Alice answers "target" with "Grizzly Bears"
    And Alice answers "target" with "Scathe Zombies"
    And the game advances to Bob's beginning of combat
    Then Alice has 1 "Scathe Zombies" in exile

  @answered @model-labelled @proves:season-of-the-burrow
  Scenario: After Alice casts Season of the Burrow, Carol has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Plains"
    And Alice has "Season of the Burrow" in hand
    And Carol controls "Ancient Brontodon"
    When Alice casts "Season of the Burrow"
    And Alice answers "mode" with 2
    And the stack resolves
    Then Carol has 1 cards in hand

  @answered @model-labelled @proves:season-of-the-burrow
  Scenario: After Alice casts Season of the Burrow, Alice cannot answer mode with 3 (2)
    Given Alice controls 5 "Plains"
    And Alice has "Season of the Burrow" in hand
    And Alice has "Lava Spike" in graveyard
    When Alice casts "Season of the Burrow"
    Then Alice cannot answer "mode" with 3
