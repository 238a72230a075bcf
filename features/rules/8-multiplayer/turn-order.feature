Feature: Turn order among three or more players

  @cr:800.7 @cr:103.8c
  Scenario: The starting player draws in the first turn
    Given a new game with these decks:
      """
      20 Mountain
      ---
      20 Forest
      ---
      20 Island
      """
    And Alice will answer "starting-player" with Carol
    And Alice will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with keep
    And Carol will answer "mulligan-keep" with keep
    When the game advances to Carol's precombat main phase
    Then it is turn 1
    And Carol has 8 "Island" in hand
    And Alice has 7 cards in hand
    When Carol plays "Island"
    And the turn ends
    Then it is Alice's upkeep

  @cr:800.6 @cr:103.5c
  Scenario: The first mulligan is free, and the second costs one card
    Given a new game with these decks:
      """
      20 Mountain
      ---
      20 Forest
      ---
      20 Island
      """
    And Alice will answer "starting-player" with Alice
    And Alice will answer "mulligan-keep" with mulligan
    And Alice will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with mulligan
    And Bob will answer "mulligan-keep" with mulligan
    And Bob will answer "mulligan-keep" with keep
    And Carol will answer "mulligan-keep" with keep
    Then Alice has 7 cards in hand
    And Bob has 6 cards in hand
    And Carol has 7 cards in hand
    And Alice was never asked "mulligan-bottom"

  @cr:103.5 @cr:101.4e
  Scenario: Mulligans are declared in turn order from the starting player
    Given a new game with these decks:
      """
      20 Mountain
      ---
      20 Forest
      ---
      20 Island
      """
    When Alice answers "starting-player" with Bob
    And Bob answers "mulligan-keep" with mulligan
    And Carol answers "mulligan-keep" with keep
    And Alice answers "mulligan-keep" with mulligan
    Then Bob is asked "mulligan-keep"
    When Bob answers "mulligan-keep" with keep
    Then Alice is asked "mulligan-keep"

  @cr:101.4
  Scenario: Players choose in turn order from the active one, and then all act at once
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And the card:
      """
      CARD Test Cull
      COST 0
      TYPE Instant
      SPELL
        sacrifice player, creature, count: 1
      END
      """
    And Alice has "Test Cull" in hand
    And Alice controls "Hill Giant", "Gray Ogre"
    And Bob controls "Grizzly Bears", "Craw Wurm"
    And Carol controls "Wall of Ice", "Wall of Stone"
    When Alice casts "Test Cull"
    And the stack resolves
    And Bob answers "sacrifice" with "Craw Wurm"
    And Carol answers "sacrifice" with "Wall of Ice"
    Then Alice is asked "sacrifice"
    And Bob controls "Craw Wurm"
    When Alice answers "sacrifice" with "Gray Ogre"
    Then Alice has "Gray Ogre" in graveyard
    And Bob has "Craw Wurm" in graveyard
    And Carol has "Wall of Ice" in graveyard

  @cr:603.3b
  Scenario: Each player orders their own triggers, in turn order from the active one
    Given the players are Alice, Bob and Carol
    And Alice controls "Karma", "Copper Tablet"
    And Carol controls "Karma", "Power Surge"
    When the game advances to Bob's upkeep
    And Carol answers "order-triggers" with "Karma", "Power Surge"
    And Alice answers "order-triggers" with "Copper Tablet", "Karma"
    Then the stack is "Copper Tablet", Alice's "Karma", Carol's "Karma", "Power Surge"

  @cr:500.7
  Scenario: After an extra turn, play goes on from the last ordinary one
    Given the players are Alice, Bob, Carol and Dave
    And Carol controls 7 "Island"
    And Carol has "Nexus of Fate" in hand
    When Carol casts "Nexus of Fate"
    And the stack resolves
    And the turn ends
    Then it is Carol's upkeep
    When the turn ends
    Then it is Bob's upkeep

  @cr:302.6
  Scenario: A creature stays summoning sick through every other player's turn
    Given the players are Alice, Bob and Carol
    And Alice controls "Prodigal Sorcerer"
    And "Prodigal Sorcerer" is summoning sick
    When the game advances to Carol's end step
    Then Alice cannot activate "Prodigal Sorcerer" targeting Bob
    When the turn ends
    Then Alice can activate "Prodigal Sorcerer" targeting Bob
