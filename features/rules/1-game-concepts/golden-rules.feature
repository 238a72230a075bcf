Feature: Cards against rules, and choices made by both players

  @cr:101.1
  Scenario: A card's permission overrides one rule and leaves the others standing
    Given Alice controls "Fastbond"
    And Alice has "Forest", "Island", "Swamp" in hand
    When Alice plays "Forest"
    And Alice plays "Island"
    And the stack resolves
    Then Alice controls "Forest", "Island"
    When the game advances to Alice's end step
    Then Alice cannot play "Swamp" because of timing

  @cr:101.2
  Scenario: A prohibition beats an instruction
    Given Alice controls "Maralen of the Mornsong"
    And Alice controls "Island"
    And Alice has "Ancestral Recall" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    And the stack resolves
    Then Alice has 0 cards in hand
    And Alice has 20 cards in library

  @cr:101.2a @cr:113.10c
  Scenario: A later grant beats an earlier removal of abilities
    Given Alice controls "Humility", "Serra Angel"
    And Alice controls "Island"
    And Alice has "Jump" in hand
    Then "Serra Angel" does not have flying
    When Alice casts "Jump" targeting "Serra Angel"
    And the stack resolves
    Then "Serra Angel" has flying

  @cr:101.3
  Scenario: As much of an instruction is done as can be
    Given Bob has "Grizzly Bears" in hand
    And Alice controls 4 "Swamp"
    And Alice has "Mind Twist" in hand
    When Alice casts "Mind Twist" with X=3 targeting Bob
    And the stack resolves
    Then Bob has 0 cards in hand
    And Bob has "Grizzly Bears" in graveyard
    And the game is not over

  @cr:101.4 @cr:102.1
  Scenario: The player whose turn it is chooses first, and then both sacrifices happen together
    Given it is Bob's precombat main phase
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Savannah Lions", "Gray Ogre", "Swamp"
    And Bob has "Innocent Blood" in hand
    When Bob casts "Innocent Blood"
    And the stack resolves
    Then Bob is asked "sacrifice" with options "Savannah Lions", "Gray Ogre"
    When Bob answers "sacrifice" with "Savannah Lions"
    Then Alice is asked "sacrifice" with options "Grizzly Bears", "Hill Giant"
    And Bob controls "Savannah Lions"
    When Alice answers "sacrifice" with "Grizzly Bears"
    Then Alice has "Grizzly Bears" in graveyard
    And Bob has "Savannah Lions" in graveyard

  @cr:101.4a
  Scenario: The second player to pick a discard hasn't seen the first one's pick
    Given Alice has "Grizzly Bears", "Hill Giant" in hand
    And Bob has "Savannah Lions", "Gray Ogre" in hand
    And Alice controls "Liliana of the Veil"
    When Alice activates ability 1 of "Liliana of the Veil"
    And the stack resolves
    And Alice answers "discard" with "Grizzly Bears"
    Then Bob is asked "discard"
    And Bob cannot see "Grizzly Bears"
    When Bob answers "discard" with "Gray Ogre"
    Then Alice has "Grizzly Bears" in graveyard
    And Bob has "Gray Ogre" in graveyard

  @cr:101.4e @cr:103.1 @cr:103.8
  Scenario: The chosen starting player decides on a mulligan first and takes turn 1
    Given a new game with decks "red.deck" and "green.deck"
    When Alice answers "starting-player" with Bob
    Then Bob is asked "mulligan-keep"
    When Bob answers "mulligan-keep" with keep
    And Alice answers "mulligan-keep" with keep
    Then it is turn 1
    And it is Bob's upkeep

  @cr:102.2 @cr:119.3
  Scenario: An opponent is the other player, whichever seat casts the spell
    Given it is Bob's precombat main phase
    And Bob controls 2 "Grizzly Bears", 3 "Swamp"
    And Bob has "Gruesome Fate" in hand
    When Bob casts "Gruesome Fate"
    And the stack resolves
    Then Alice has 18 life
    And Bob has 20 life

  @cr:103.4 @cr:119.1 @cr:401.1 @cr:402.1 @cr:403.1
  Scenario: A game starts with 20 life, seven cards from the deck and a bare battlefield
    Given a new game with decks "red.deck" and "green.deck"
    When Alice answers "starting-player" with Alice
    And Alice answers "mulligan-keep" with keep
    And Bob answers "mulligan-keep" with keep
    Then Alice has 20 life
    And Bob has 20 life
    And Alice has 7 cards in hand
    And Bob has 7 cards in hand
    And Alice has 13 cards in library
    And Bob has 13 cards in library
    And Alice controls no "Mountain"
    And Bob controls no "Forest", no "Grizzly Bears"

  @cr:103.3
  Scenario: Both decks are shuffled before hands are drawn
    Given a new game with decks "red.deck" and "green.deck"
    When Alice answers "starting-player" with Alice
    Then Alice is asked "mulligan-keep"
    And Alice's library was shuffled
    And Bob's library was shuffled
