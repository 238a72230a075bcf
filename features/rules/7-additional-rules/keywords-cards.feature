Feature: Keywords that work from the hand and the graveyard

  @cr:702.29 @cr:702.29a @cr:702.29c @cr:702.29d
  Scenario: A cycled card triggers from the graveyard, above its own draw
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD cycling({X}{G})
      TRIGGERED performs(you, cycle, what: this)
        gain-life you, that-much
      END
      """
    And the card:
      """
      CARD Test Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, cycle)
        lose-life opponent, 1
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls 3 "Forest", "Test Watcher"
    And Alice will answer "order-triggers" with any order
    When Alice uses cycling of "Test Unit" with X=2
    Then the stack has 3 objects
    And Alice has "Test Unit" in graveyard
    When the stack resolves
    Then Alice has 22 life
    And Bob has 19 life
    And Alice has 1 card in hand

  @cr:702.29c
  Scenario: A cycled card triggers from exile too
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD cycling({0})
      TRIGGERED performs(you, cycle, what: this)
        gain-life you, 2
      END
      """
    And the card:
      """
      CARD Test Void
      COST 0
      TYPE Enchantment
      STATIC
        reroute moves(card, to: graveyard), exile
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Test Void"
    When Alice uses cycling of "Test Unit"
    And the stack resolves
    Then Alice has 22 life
    And Alice has "Test Unit" in exile

  @cr:702.29e @cr:702.29f
  Scenario: Typecycling searches, and is cycling
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD typecycling(Swamp, {0})
      END
      """
    And the card:
      """
      CARD Test Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, cycle)
        gain-life you, 1
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Test Watcher"
    And Alice's library is "Forest", "Bayou"
    And Alice will answer "search" with "Bayou"
    When Alice uses swampcycling of "Test Unit"
    And the stack resolves
    Then Alice has "Bayou" in hand
    And "Bayou" was revealed
    And Alice has 21 life

  @cr:702.114 @cr:702.114a
  Scenario: Devoid works in every zone
    Given the card:
      """
      CARD Test Unit
      COST R
      TYPE Creature
      PT 1/1
      KEYWORD devoid
      END
      """
    And the card:
      """
      CARD Test Ban
      COST 0
      TYPE Enchantment
      STATIC
        cant casts(player, red)
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Mountain", "Test Ban"
    Then "Test Unit" in hand is colorless
    When Alice casts "Test Unit"
    Then "Test Unit" is colorless
    When the stack resolves
    Then "Test Unit" is colorless

  @cr:702.52 @cr:702.52a @cr:702.52b
  Scenario: Dredge replaces a draw while the library is large enough
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD dredge(2)
      END
      """
    And the card:
      """
      CARD Test Study
      COST 0
      TYPE Instant
      SPELL
        draw you, 2
      END
      """
    And Alice has 2 "Test Unit" in graveyard
    And Alice has "Test Study" in hand
    And Alice's library is "Forest", "Island", "Swamp"
    And Alice will answer "may" with yes
    When Alice casts "Test Study"
    And the stack resolves
    Then Alice has 1 "Test Unit", "Swamp" in hand
    And Alice has "Forest", "Island" in graveyard

  @cr:702.141 @cr:702.141a
  Scenario: Each encore token must attack its own opponent
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD encore({0})
      END
      """
    And Alice has "Test Unit" in graveyard
    When Alice uses encore of "Test Unit"
    And the stack resolves
    Then Alice controls "Test Unit" as "first", "Test Unit" as "second"
    And Alice cannot attack Bob with "first", "second" because of restriction
    When Alice attacks Bob with "first"
    And Alice attacks Carol with "second"
    And the turn ends
    Then Bob has 18 life
    And Carol has 18 life
    And Alice controls no creatures

  @cr:702.129 @cr:702.129a
  Scenario: An eternalized token is a black 4/4 Zombie
    Given the card:
      """
      CARD Test Unit
      COST W
      TYPE Creature
      SUB Cat
      PT 1/1
      KEYWORD eternalize({0}), flying
      END
      """
    And Alice has "Test Unit" in graveyard
    When Alice uses eternalize of "Test Unit"
    And the stack resolves
    Then Alice controls 1 black Cat Zombie token
    And "Test Unit" is 4/4
    And "Test Unit" has mana value 0
    And "Test Unit" is not white

  @cr:702.57 @cr:702.57a @cr:702.57b
  Scenario: Forecast works once, in its owner's upkeep
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD forecast({0}, gain-life(you, 1))
      END
      """
    And Alice has "Test Unit" in hand
    Then Alice cannot use forecast of "Test Unit"
    When the game advances to Alice's upkeep
    And Alice uses forecast of "Test Unit"
    And the stack resolves
    Then Alice has 21 life
    And "Test Unit" was revealed
    And Alice cannot use forecast of "Test Unit" because of restriction

  @cr:702.59 @cr:702.59a
  Scenario: Recover returns the card, or exiles it
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD recover({G})
      END
      """
    And the card:
      """
      CARD Test Doom
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        destroy $t
      END
      """
    And Alice has 2 "Test Unit" in graveyard
    And Alice controls "Grizzly Bears", "Forest"
    And Alice has "Test Doom" in hand
    And Alice will answer "may" with yes
    When Alice casts "Test Doom" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 "Test Unit" in hand
    And Alice has 1 "Test Unit" in exile

  @cr:702.77 @cr:702.77a
  Scenario: Reinforce works from the hand
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD reinforce(2, {0})
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Grizzly Bears"
    When Alice uses reinforce of "Test Unit" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And Alice has "Test Unit" in graveyard

  @cr:702.97 @cr:702.97a
  Scenario: Scavenge gives the power of the card
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/1
      KEYWORD scavenge({0})
      END
      """
    And Alice has "Test Unit" in graveyard
    And Alice controls "Grizzly Bears"
    When Alice uses scavenge of "Test Unit" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 5/5
    And Alice has "Test Unit" in exile

  @cr:702.53 @cr:702.53a
  Scenario: Transmute finds the same mana value
    Given the card:
      """
      CARD Test Unit
      COST 2
      TYPE Creature
      PT 1/1
      KEYWORD transmute({0})
      END
      """
    And Alice has "Test Unit" in hand
    And Alice's library is "Hill Giant", "Terror"
    When Alice uses transmute of "Test Unit"
    And the top of the stack resolves
    Then Alice is asked "search" with options "Terror"
    When Alice answers "search" with "Terror"
    Then Alice has "Terror" in hand

  @cr:702.84 @cr:702.84a
  Scenario: An unearthed creature attacks at once, and is exiled at the end step
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD unearth({0})
      END
      """
    And Alice has "Test Unit" in graveyard
    When Alice uses unearth of "Test Unit"
    And the stack resolves
    And Alice attacks with "Test Unit"
    And the turn ends
    Then Bob has 18 life
    And Alice has "Test Unit" in exile

  @cr:702.84a
  Scenario: An unearthed creature goes nowhere but to exile
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD unearth({0})
      END
      """
    And the card:
      """
      CARD Test Recall
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        move $t, hand
      END
      """
    And Alice has "Test Unit" in graveyard
    And Alice has "Test Recall" in hand
    When Alice uses unearth of "Test Unit"
    And the stack resolves
    And Alice casts "Test Recall" targeting "Test Unit"
    And the stack resolves
    Then Alice has "Test Unit" in exile

  @cr:702.55 @cr:702.55a @cr:702.55b @cr:702.55c
  Scenario: A creature with haunt triggers from exile when the haunted one dies
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD haunt(@haunted)
      TRIGGERED dies(@haunted), from: exile
        gain-life you, 3
      END
      """
    And the card:
      """
      CARD Test Doom
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        destroy $t
      END
      """
    And Alice controls "Test Unit"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice has 3 "Test Doom" in hand
    And Alice will answer "target" with "Grizzly Bears"
    When Alice casts "Test Doom" targeting "Test Unit"
    And the stack resolves
    And Alice casts "Test Doom" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Test Unit" in exile
    And Alice has 20 life
    When Alice casts "Test Doom" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 23 life

  @cr:702.55a
  Scenario: A spell haunts only if it resolves
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        tap $t
      KEYWORD haunt(@haunted)
      TRIGGERED dies(@haunted), from: exile
        gain-life you, 3
      END
      """
    And the card:
      """
      CARD Test Doom
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        destroy $t
      END
      """
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice has "Test Unit" as "a", "Test Unit" as "b", 2 "Test Doom" in hand
    When Alice casts "a" targeting "Hill Giant"
    And Alice casts "Test Doom" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "b" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Test Doom" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "a" in graveyard
    And Alice has "b" in exile
    And Alice has 23 life
