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
    Given Alice has "Renewed Faith" in hand
    And Alice controls "Rest in Peace", 2 "Plains"
    And Alice will answer "may" with yes
    When Alice uses cycling of "Renewed Faith"
    And the stack resolves
    Then Alice has 22 life
    And Alice has "Renewed Faith" in exile

  @cr:702.29e @cr:702.29f
  Scenario: Typecycling searches, and is cycling
    Given Alice has "Twisted Abomination" in hand
    And Alice controls "Drannith Healer", 2 "Plains"
    And Alice's library is "Forest", "Bayou"
    And Alice will answer "search" with "Bayou"
    When Alice uses swampcycling of "Twisted Abomination"
    And the stack resolves
    Then Alice has "Bayou" in hand
    And "Bayou" was revealed
    And Alice has 21 life

  @cr:702.114 @cr:702.114a
  Scenario: Devoid works in every zone
    Given the card:
      """
      CARD Test Ban
      COST 0
      TYPE Enchantment
      STATIC
        cant casts(player, red)
      END
      """
    And Alice has "Vestige of Emrakul" in hand
    And Alice controls 4 "Mountain", "Test Ban"
    Then "Vestige of Emrakul" in hand is colorless
    When Alice casts "Vestige of Emrakul"
    Then "Vestige of Emrakul" is colorless
    When the stack resolves
    Then "Vestige of Emrakul" is colorless

  @cr:702.52 @cr:702.52a @cr:702.52b
  Scenario: Dredge replaces a draw while the library is large enough
    Given Alice has 2 "Necroplasm" in graveyard
    And Alice controls 3 "Snow-Covered Island"
    And Alice has "Quick Study" in hand
    And Alice's library is "Forest", "Island", "Swamp"
    And Alice will answer "may" with yes
    When Alice casts "Quick Study"
    And the stack resolves
    Then Alice has 1 "Necroplasm", "Swamp" in hand
    And Alice has "Forest", "Island" in graveyard

  @cr:702.141 @cr:702.141a
  Scenario: Each encore token must attack its own opponent
    Given the players are Alice, Bob and Carol
    And Alice has "Trove Tracker" in graveyard
    And Alice controls 7 "Island"
    When Alice uses encore of "Trove Tracker"
    And the stack resolves
    Then Alice controls "Trove Tracker" as "first", "Trove Tracker" as "second"
    And Alice cannot attack Bob with "first", "second" because of restriction
    When Alice attacks Bob with "first"
    And Alice attacks Carol with "second"
    And the turn ends
    Then Bob has 18 life
    And Carol has 18 life
    And Alice controls no creatures

  @cr:702.129 @cr:702.129a
  Scenario: An eternalized token is a black 4/4 Zombie
    Given Alice has "Adorned Pouncer" in graveyard
    And Alice controls 5 "Plains"
    When Alice uses eternalize of "Adorned Pouncer"
    And the stack resolves
    Then Alice controls 1 black Cat Zombie token
    And "Adorned Pouncer" is 4/4
    And "Adorned Pouncer" has mana value 0
    And "Adorned Pouncer" is not white

  @cr:702.57 @cr:702.57a @cr:702.57b
  Scenario: Forecast works once, in its owner's upkeep
    Given Alice controls 6 "Island"
    And Alice has "Skyscribing" in hand
    Then Alice cannot use forecast of "Skyscribing"
    When the game advances to Alice's upkeep
    And Alice uses forecast of "Skyscribing"
    And the stack resolves
    Then Alice has 2 cards in hand
    And "Skyscribing" was revealed
    And Alice cannot use forecast of "Skyscribing" because of restriction

  @cr:702.59 @cr:702.59a
  Scenario: Recover returns the card, or exiles it
    Given Alice has 2 "Sun's Bounty" in graveyard
    And Alice controls "Grizzly Bears", 3 "Plains", 2 "Swamp"
    And Alice has "Vindicate" in hand
    And Alice will answer "may" with yes
    When Alice casts "Vindicate" targeting "Grizzly Bears" paying with "Plains", 2 "Swamp"
    And the stack resolves
    Then Alice has 1 "Sun's Bounty" in hand
    And Alice has 1 "Sun's Bounty" in exile

  @cr:702.77 @cr:702.77a
  Scenario: Reinforce works from the hand
    Given Alice has "Burrenton Bombardier" in hand
    And Alice controls "Grizzly Bears", 3 "Plains"
    When Alice uses reinforce of "Burrenton Bombardier" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And Alice has "Burrenton Bombardier" in graveyard

  @cr:702.97 @cr:702.97a
  Scenario: Scavenge gives the power of the card
    Given Alice has "Zanikev Locust" in graveyard
    And Alice controls "Grizzly Bears", 4 "Swamp"
    When Alice uses scavenge of "Zanikev Locust" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 5/5
    And Alice has "Zanikev Locust" in exile

  @cr:702.53 @cr:702.53a
  Scenario: Transmute finds the same mana value
    Given Alice controls 2 "Island", "Swamp"
    And Alice has "Dimir Infiltrator" in hand
    And Alice's library is "Hill Giant", "Terror"
    When Alice uses transmute of "Dimir Infiltrator"
    And the top of the stack resolves
    Then Alice is asked "search" with options "Terror"
    When Alice answers "search" with "Terror"
    Then Alice has "Terror" in hand

  @cr:702.84 @cr:702.84a
  Scenario: An unearthed creature attacks at once, and is exiled at the end step
    Given Alice has "Kathari Screecher" in graveyard
    And Alice controls 3 "Island"
    When Alice uses unearth of "Kathari Screecher"
    And the stack resolves
    And Alice attacks with "Kathari Screecher"
    And the turn ends
    Then Bob has 18 life
    And Alice has "Kathari Screecher" in exile

  @cr:702.84a
  Scenario: An unearthed creature goes nowhere but to exile
    Given Alice has "Kathari Screecher" in graveyard
    And Alice controls 5 "Island"
    And Alice has "Boomerang" in hand
    When Alice uses unearth of "Kathari Screecher"
    And the stack resolves
    And Alice casts "Boomerang" targeting "Kathari Screecher"
    And the stack resolves
    Then Alice has "Kathari Screecher" in exile

  @cr:702.55 @cr:702.55a @cr:702.55b @cr:702.55c
  Scenario: A creature with haunt triggers from exile when the haunted one dies
    Given Alice controls "Blind Hunter", 6 "Plains", 3 "Swamp"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice has 3 "Vindicate" in hand
    And Alice will answer "target" with "Grizzly Bears"
    And Alice will answer "target" with Bob
    When Alice casts "Vindicate" targeting "Blind Hunter"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Blind Hunter" in exile
    And Alice has 20 life
    When Alice casts "Vindicate" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 22 life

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
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls 6 "Swamp"
    And Alice has "Test Unit" as "a", "Test Unit" as "b", 2 "Murder" in hand
    When Alice casts "a" targeting "Hill Giant"
    And Alice casts "Murder" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "b" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "a" in graveyard
    And Alice has "b" in exile
    And Alice has 23 life
