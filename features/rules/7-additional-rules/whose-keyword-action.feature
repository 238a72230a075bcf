Feature: A keyword action is carried out by its player, on their own things

  @cr:701.15a
  Scenario: Only the creature that is named is goaded
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        goad $t
      END
      """
    And Alice controls "Forest"
    And Alice has 2 "Subject" in hand
    And Bob controls "Grizzly Bears", "Gray Ogre"
    When Alice casts "Subject" targeting "Forest"
    And the stack resolves
    And Alice casts "Subject" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is goaded
    And "Gray Ogre" is not goaded
    And "Forest" is not goaded

  @cr:701.35a @cr:701.60a @cr:701.64a @cr:701.37a @cr:701.46a @cr:701.69a
  Scenario: Detaining, suspecting, harnessing, monstrosity, adapting and healing leave other permanents alone
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        detain $t
        suspect $t
        harness $t
        adapt $t, 1
        monstrosity $t, 1
        heal $t
      END
      """
    And Alice controls "Llanowar Elves", "Prodigal Sorcerer", "Hill Giant"
    And "Hill Giant" has 1 damage
    And Alice has "Subject" in hand
    When Alice casts "Subject" targeting "Llanowar Elves"
    And the stack resolves
    Then "Llanowar Elves" is 3/3
    And Alice cannot tap "Llanowar Elves" for {G}
    And Alice can activate "Prodigal Sorcerer"
    And "Hill Giant" is not suspected
    And "Hill Giant" is not harnessed
    And "Hill Giant" is not monstrous
    And "Hill Giant" has no counters
    And "Hill Giant" has 1 damage

  @cr:701.28a
  Scenario: Only the permanent that is named converts
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        convert $t
      END
      CARD Front // Back
      LAYOUT transforming
      FACE Front
      TYPE Artifact
      FACE Back
      TYPE Artifact
      END
      """
    And Alice controls "Front" as "one", "Front" as "two"
    And Alice has "Subject" in hand
    When Alice casts "Subject" targeting "one"
    And the stack resolves
    Then "one" is transformed
    And "two" is not transformed

  @cr:701.29a
  Scenario: A player fateseals an opponent of their choice
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        fateseal $p, 2
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Subject" in hand
    And Alice's library is "Forest", "Island", "Mountain"
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    Then Carol cannot answer "choose" with Carol
    And Carol can answer "choose" with Bob
    When Carol answers "choose" with Alice
    And Carol answers "scry" with "Forest", "Island"
    And Carol answers "order-cards" with "Island", "Forest"
    Then Alice's library is "Mountain", "Island", "Forest"

  @cr:701.30b @cr:701.30c @cr:701.30d
  Scenario: Those who clash each reveal their own top card and may put it on the bottom, and the higher one wins
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        clash $p
          gain-life $p, 100
      END
      CARD Judge
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, clash)
        gain-life that-player, 1 + 10 * that-much
      END
      """
    And the players are Alice, Bob, Carol and Dave
    And Alice controls "Judge"
    And Alice has "Subject" in hand
    And Alice's library is "Craw Wurm", "Force of Nature"
    And Bob's library is "Force of Nature"
    And Carol's library is "Hill Giant", "Forest"
    And Dave's library is "Gray Ogre", "Craw Wurm"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Subject" targeting Carol
    And the top of the stack resolves
    Then Carol can answer "choose" with Alice
    And Carol cannot answer "choose" with Carol
    When Carol answers "choose" with Dave
    Then Carol is asked "may"
    And Alice can see "Hill Giant"
    And Alice can see "Gray Ogre"
    And Carol cannot see "Force of Nature" in Bob's library
    And Carol cannot see "Forest"
    When Carol answers "may" with yes
    And Dave answers "may" with no
    And the stack resolves
    Then Carol's library is "Forest", "Hill Giant"
    And Dave's library is "Gray Ogre", "Craw Wurm"
    And Bob's library is "Force of Nature"
    And Alice has 20 life
    And Bob has 20 life
    And Carol has 131 life
    And Dave has 21 life

  @cr:701.30d
  Scenario: The opponent can win a clash, and their second card doesn't count
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        clash $p
          gain-life $p, 100
      END
      CARD Judge
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, clash)
        gain-life that-player, 1 + 10 * that-much
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Judge"
    And Alice has "Subject" in hand
    And Alice's library is "Craw Wurm"
    And Bob's library is "Gray Ogre", "Force of Nature"
    And Carol's library is "Hill Giant", "Forest"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Subject" targeting Bob
    And the top of the stack resolves
    And Bob answers "choose" with Carol
    Then Bob is asked "may"
    And Alice cannot see "Force of Nature"
    And Alice cannot see "Forest"
    And Bob cannot see "Craw Wurm"
    When Bob answers "may" with no
    And Carol answers "may" with yes
    And the stack resolves
    Then Alice has 20 life
    And Bob has 21 life
    And Carol has 31 life
    And Carol's library is "Forest", "Hill Giant"

  @cr:701.30d
  Scenario: Nobody wins a clash between equal cards
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        clash $p
          gain-life $p, 100
      END
      CARD Judge
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, clash)
        gain-life that-player, 1 + 10 * that-much
      END
      """
    And Alice controls "Judge"
    And Alice has "Subject" in hand
    And Alice's library is "Grizzly Bears"
    And Bob's library is "Grizzly Bears"
    And Alice will answer "order-triggers" with any order
    And Alice will answer "may" with no
    And Bob will answer "may" with no
    When Alice casts "Subject" targeting Alice
    And the stack resolves
    Then Alice has 21 life
    And Bob has 21 life

  @cr:701.30d
  Scenario: A land wins a clash against an empty library, on either side
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        clash $p
          draw $p, 0
      END
      CARD Judge
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, clash)
        gain-life that-player, 1 + 10 * that-much
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Judge"
    And Alice has 2 "Subject" in hand
    And Bob's library is "Forest"
    And Carol has 0 cards in library
    And Alice will answer "order-triggers" with any order
    And Alice will answer "order-triggers" with any order
    And Bob will answer "may" with no
    And Bob will answer "may" with no
    And Bob will answer "choose" with Carol
    And Carol will answer "choose" with Bob
    When Alice casts "Subject" targeting Bob
    And the stack resolves
    Then Alice has 20 life
    And Bob has 31 life
    And Carol has 21 life
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    Then Alice has 20 life
    And Bob has 42 life
    And Carol has 22 life

  @cr:701.34a
  Scenario: A player proliferates among all permanents and players, and puts the counters
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        proliferate $p
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, proliferate)
        gain-life that-player, 1
      TRIGGERED gets-counters(permanent | in(exile), by: you)
        gain-life you, 10
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Subject" in hand
    And Carol controls "Watcher", "Grizzly Bears"
    And "Grizzly Bears" has 1 +1/+1 counter
    And Alice has 1 poison counter
    And Bob has 1 poison counter
    And Carol has 1 poison counter
    And Carol will answer "choose" with "Grizzly Bears", Alice, Bob, Carol
    And Carol will answer "order-triggers" with any order
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And Alice has 2 poison counters
    And Bob has 2 poison counters
    And Carol has 2 poison counters
    And Alice has 20 life
    And Bob has 20 life
    And Carol has 31 life

  @cr:701.36a
  Scenario: A player populates from their own tokens
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        populate $p
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Subject" in hand
    And Alice controls "Wasp"
    And Bob controls "Wasp"
    And Carol controls "Wasp" as "one", "Wasp" as "two"
    And "two" is tapped
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    Then Carol cannot answer "choose" with Bob's "Wasp"
    When Carol answers "choose" with "one"
    Then Alice controls 1 permanent
    And Bob controls 1 permanent
    And Carol controls 3 permanents

  @cr:701.39a
  Scenario: A player bolsters a creature of theirs with the least toughness
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        bolster $p, 2
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED gets-counters(permanent | in(exile), by: you)
        gain-life you, 10
      END
      CARD Cart
      COST 0
      TYPE Artifact
      SUB Vehicle
      PT 2/2
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Subject" in hand
    And Alice controls "Gray Ogre"
    And Bob controls "Scryb Sprites", "Pearled Unicorn"
    And Carol controls "Watcher", "Aegis Turtle", "Terror of the Fairgrounds", "Grizzly Bears", "Cart"
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    Then Carol cannot answer "choose" with "Gray Ogre"
    And Carol cannot answer "choose" with "Pearled Unicorn"
    And Carol cannot answer "choose" with "Watcher"
    When Carol answers "choose" with "Terror of the Fairgrounds"
    Then "Terror of the Fairgrounds" is 7/4
    And Carol has 30 life

  @cr:701.41a
  Scenario: Support has at most its number of targets, which are creatures
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      SPELL
        support 1
      END
      """
    And Alice has "Subject" in hand
    And Alice controls "Grizzly Bears", "Gray Ogre", "Forest"
    Then Alice cannot cast "Subject" targeting "Forest"
    And Alice cannot cast "Subject" targeting "Grizzly Bears", "Gray Ogre"
    And Alice can cast "Subject" targeting "Grizzly Bears"

  @cr:701.44a
  Scenario: A permanent's controller explores for it
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        explore $t
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, explore)
        gain-life that-player, 1
      TRIGGERED gets-counters(permanent | in(exile), by: you)
        gain-life you, 10
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Subject" in hand
    And Bob's library is "Forest"
    And Carol's library is "Hill Giant", "Forest"
    And Carol controls "Watcher", "Grizzly Bears"
    And "Grizzly Bears" is owned by Bob
    And Carol will answer "may" with yes
    And Carol will answer "order-triggers" with any order
    When Alice casts "Subject" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And Carol has "Hill Giant" in graveyard
    And Alice has 20 life
    And Bob has 20 life
    And Carol has 31 life
    And Alice has 0 cards in hand
    And Bob has 0 cards in hand
    And Carol has 0 cards in hand

  @cr:701.47a
  Scenario: A player amasses with their own Army, which gets the type for good
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        amass $p, Orc, 2
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, amass)
        gain-life that-player, 1
      TRIGGERED gets-counters(permanent | in(exile), by: you)
        gain-life you, 10
      END
      CARD Host
      COST 0
      TYPE Creature
      SUB Zombie Army
      PT 1/1
      END
      CARD Banner
      COST 0
      TYPE Kindred Artifact
      SUB Army
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has 2 "Subject" in hand
    And Alice controls "Host"
    And Bob controls "Host"
    And Carol controls "Watcher", "Banner", "Grizzly Bears"
    And Carol will answer "order-triggers" with any order
    And Carol will answer "order-triggers" with any order
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    Then Alice controls 1 permanent
    And Bob controls 1 permanent
    And Carol controls 4 permanents
    And "Orc Army" is 2/2
    And Alice has 20 life
    And Bob has 20 life
    And Carol has 31 life
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    Then Alice controls 1 permanent
    And Bob controls 1 permanent
    And Carol controls 4 permanents
    And "Orc Army" is 4/4
    And "Grizzly Bears" is not an Orc

  @cr:701.47a
  Scenario: Of several Armies the player chooses one
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        amass $p, Orc, 2
      END
      CARD Host
      COST 0
      TYPE Creature
      SUB Zombie Army
      PT 1/1
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Subject" in hand
    And Carol controls "Host" as "one", "Host" as "two"
    And "two" is tapped
    And Carol will answer "choose" with "one"
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    And the turn ends
    Then "one" is an Orc
    And "two" is not an Orc

  @cr:701.48a
  Scenario: A player learns by discarding and drawing, or from their own sideboard, or not at all
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        learn $p
      END
      CARD Class
      COST 9
      TYPE Sorcery
      SUB Lesson
      END
      CARD Lecture
      COST 9
      TYPE Sorcery
      SUB Lesson
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has 3 "Subject" in hand
    And Bob has "Forest" in hand
    And Carol has "Forest" in hand
    And Alice has "Class" in sideboard
    And Bob has "Class" in sideboard
    And Carol has "Class" as "own", "Lecture" in sideboard
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    And Carol answers "may" with yes
    Then Alice has 2 cards in hand
    And Bob has 1 card in hand
    And Carol has 1 card in hand
    And Alice has 1 card in graveyard
    And Bob has 0 cards in graveyard
    And Carol has 1 card in graveyard
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    And Carol answers "may" with no
    And Carol answers "may" with no
    Then Alice has 1 card in hand
    And Bob has 1 card in hand
    And Carol has 1 card in hand
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    And Carol answers "may" with no
    And Carol answers "may" with yes
    Then Carol cannot answer "choose" with Bob's "Class" in sideboard
    When Carol answers "choose" with "own"
    Then Alice has 0 cards in hand
    And Bob has 1 card in hand
    And Carol has 2 cards in hand

  @cr:701.50a
  Scenario: A permanent's controller connives for it
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        connive $t
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, connive, what: Bear)
        gain-life you, 1
      TRIGGERED gets-counters(permanent, by: you)
        gain-life you, 10
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Subject", "Forest" in hand
    And Bob has "Forest" in hand
    And Carol controls "Watcher", "Grizzly Bears"
    And "Grizzly Bears" is owned by Bob
    And Carol will answer "order-triggers" with any order
    When Alice casts "Subject" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And Alice has 1 card in hand
    And Bob has 1 card in hand
    And Carol has 0 cards in hand
    And Alice has 20 cards in library
    And Bob has 20 cards in library
    And Carol has 19 cards in library
    And Alice has 20 life
    And Bob has 20 life
    And Carol has 31 life

  @cr:701.54a @cr:701.54c
  Scenario: The Ring tempts one player, who chooses a creature of theirs
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        ring-tempts $p
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, ring-tempts, what: Bear)
        gain-life that-player, 1
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has 3 "Subject" in hand
    And Alice controls "Scryb Sprites"
    And Bob controls "Llanowar Elves"
    And Carol controls "Watcher", "Grizzly Bears", "Gray Ogre"
    When Alice casts "Subject" targeting Alice
    And the stack resolves
    And Alice casts "Subject" targeting Bob
    And the stack resolves
    And Alice casts "Subject" targeting Carol
    And the stack resolves
    Then Carol cannot answer "choose" with "Watcher"
    And Carol cannot answer "choose" with "Llanowar Elves"
    When Carol answers "choose" with "Grizzly Bears"
    Then "Grizzly Bears" is legendary
    And "Llanowar Elves" is legendary
    And "Scryb Sprites" is legendary
    And Alice has 20 life
    And Bob has 20 life
    And Carol has 21 life

  @cr:701.54c
  Scenario: Tempted once, the Ring-bearer only can't be blocked by greater power
    Given the card:
      """
      CARD Lure
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        ring-tempts $p
      END
      """
    And Alice controls "Wishcoin Crab"
    And Alice has 4 "Lure" in hand
    And Bob controls "Hill Giant", "Grizzly Bears"
    When Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Bob
    And the stack resolves
    And Bob answers "choose" with "Grizzly Bears"
    And Alice casts "Lure" targeting Bob
    And the stack resolves
    And Bob answers "choose" with "Grizzly Bears"
    And Alice casts "Lure" targeting Bob
    And the stack resolves
    And Bob answers "choose" with "Grizzly Bears"
    And Alice attacks with "Wishcoin Crab"
    Then the stack is empty
    And Bob cannot block "Wishcoin Crab" with "Hill Giant"
    When Bob blocks "Wishcoin Crab" with "Grizzly Bears"
    Then the stack is empty
    When combat ends
    Then Alice has 0 cards in hand
    And Bob has 0 cards in hand

  @cr:701.54c
  Scenario: Tempted twice, its attack draws and discards, and that of another creature doesn't
    Given the card:
      """
      CARD Lure
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        ring-tempts $p
      END
      """
    And Alice controls "Wishcoin Crab", "Gray Ogre"
    And Alice has 2 "Lure", "Forest", "Island" in hand
    And Bob controls "Wall of Wood"
    And Bob has "Forest" in hand
    And Alice will answer "choose" with "Wishcoin Crab"
    And Alice will answer "choose" with "Wishcoin Crab"
    And Alice will answer "discard" with "Forest"
    When Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice attacks with "Wishcoin Crab", "Gray Ogre"
    And the stack resolves
    And Bob blocks "Wishcoin Crab" with "Wall of Wood"
    Then the stack is empty
    When combat ends
    Then Alice has 2 cards in hand
    And Bob has 1 card in hand
    And Alice has 19 cards in library
    And Bob has 20 cards in library
    And Bob controls "Wall of Wood"

  @cr:701.54c
  Scenario: Tempted three times, only its blocker is sacrificed, by its controller and once
    Given the card:
      """
      CARD Lure
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        ring-tempts $p
      END
      """
    And Alice controls "Wishcoin Crab", "Gray Ogre", "Grizzly Bears"
    And Alice has 3 "Lure" in hand
    And Bob controls "Wall of Wood", "Wall of Ice"
    And "Wall of Wood" is owned by Alice
    And Alice will answer "choose" with "Wishcoin Crab"
    And Alice will answer "choose" with "Wishcoin Crab"
    And Alice will answer "choose" with "Wishcoin Crab"
    When Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice attacks with "Wishcoin Crab", "Gray Ogre"
    And the stack resolves
    And Bob blocks "Wishcoin Crab" with "Wall of Wood"
    And Bob blocks "Gray Ogre" with "Wall of Ice"
    And the stack resolves
    And the game advances to Alice's postcombat main
    Then Alice has "Wall of Wood" in graveyard
    And Bob controls "Wall of Ice"
    When the game advances to Bob's end of combat
    Then the stack is empty

  @cr:701.54c
  Scenario: Tempted three times, its damage to a player drains nobody
    Given the card:
      """
      CARD Lure
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        ring-tempts $p
      END
      """
    And Alice controls "Wishcoin Crab"
    And Alice has 4 "Lure" in hand
    When Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Bob
    And the stack resolves
    And Alice attacks with "Wishcoin Crab"
    And the stack resolves
    And the game advances to Alice's postcombat main
    Then Alice has 20 life
    And Bob has 18 life

  @cr:701.54c
  Scenario: Tempted four times, only its combat damage to a player drains each opponent
    Given the card:
      """
      CARD Lure
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        ring-tempts $p
      END
      CARD Ping
      COST 0
      TYPE Instant
      SPELL
        target $s, permanent
        target $t, any-target
        damage $s, 1, $t
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Wishcoin Crab", "Gray Ogre"
    And Alice has 4 "Lure" in hand
    And Alice will answer "choose" with "Wishcoin Crab"
    And Alice will answer "choose" with "Wishcoin Crab"
    And Alice will answer "choose" with "Wishcoin Crab"
    And Alice will answer "choose" with "Wishcoin Crab"
    And Alice has "Ping" in hand
    When Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Ping" targeting "Wishcoin Crab" then Bob
    And the stack resolves
    And Alice attacks Bob with "Wishcoin Crab", "Gray Ogre"
    And the stack resolves
    And the game advances to Alice's postcombat main
    Then Alice has 20 life
    And Bob has 12 life
    And Carol has 17 life

  @cr:701.56a
  Scenario: A player time travels with their own permanents and suspended cards that have time counters
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        time-travel $p
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED gets-counters(permanent | in(exile), by: you)
        gain-life you, 10
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Subject" in hand
    And Alice has "Ancestral Vision" as "a" in exile
    And Bob has "Ancestral Vision" as "b" in exile
    And Carol has "Ancestral Vision" as "c", "Lightning Bolt" in exile
    And Bob controls "Llanowar Elves"
    And Carol controls "Watcher", "Grizzly Bears", "Gray Ogre", "Hill Giant"
    And "a" in exile has 2 time counters
    And "b" in exile has 2 time counters
    And "c" in exile has 2 time counters
    And "Lightning Bolt" in exile has 2 time counters
    And "Llanowar Elves" has 1 time counter
    And "Grizzly Bears" has 2 time counters
    And "Grizzly Bears" has 1 oil counter
    And "Gray Ogre" has 1 oil counter
    And "Hill Giant" has 1 time counter
    And Carol will answer "order-triggers" with any order
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    Then Carol cannot answer "choose" with "a"
    And Carol cannot answer "choose" with "b"
    And Carol cannot answer "choose" with "Lightning Bolt" in exile
    And Carol cannot answer "choose" with "Llanowar Elves"
    And Carol cannot answer "choose" with "Gray Ogre"
    When Carol answers "choose" with "Grizzly Bears", "Hill Giant", "c"
    And Carol answers "mode" with 2
    And Carol answers "mode" with 1
    And Carol answers "mode" with 1
    Then "Grizzly Bears" has 1 time counter
    And "Grizzly Bears" has 1 oil counter
    And "Hill Giant" has 2 time counters
    And "c" in exile has 3 time counters
    And Carol has 40 life

  @cr:701.63a
  Scenario: A permanent's controller chooses how it endures
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        endure $t, 1
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED gets-counters(permanent | in(exile), by: you)
        gain-life you, 10
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has 2 "Subject" in hand
    And Carol controls "Watcher", "Grizzly Bears", "Gray Ogre"
    And "Grizzly Bears" is owned by Bob
    And Carol will answer "may" with yes
    And Carol will answer "may" with no
    When Alice casts "Subject" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Gray Ogre" is 2/2
    And Carol has 30 life
    When Alice casts "Subject" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 0 permanents
    And Bob controls 0 permanents
    And Carol controls 4 permanents

  @cr:701.63a
  Scenario: Several endure in the order that their controller chooses
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      SPELL
        endure creature, 1
      END
      """
    And Alice has "Subject" in hand
    And Alice controls "Grizzly Bears", "Gray Ogre"
    And Alice will answer "choose" with "Gray Ogre"
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When Alice casts "Subject"
    And the stack resolves
    Then "Gray Ogre" is 3/3
    And "Grizzly Bears" is 2/2

  @cr:701.65a
  Scenario: An airbent card stays in exile, and only its owner may cast it, and not play it as a land
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        airbend $t
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, airbend)
        gain-life that-player, 1
      TRIGGERED gets-counters(permanent | in(exile), by: you)
        gain-life you, 10
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has 2 "Subject" in hand
    And Alice controls "Watcher"
    And Bob controls "Grizzly Bears", "Taiga", 2 "Island"
    And "Grizzly Bears" is owned by Carol
    And Carol controls 2 "Island"
    When Alice casts "Subject" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Subject" targeting "Taiga"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 20 life
    And Carol has 20 life
    When the game advances to Bob's precombat main
    Then Carol has "Grizzly Bears" in exile
    And Bob cannot cast "Grizzly Bears" in exile
    And Bob cannot play "Taiga" in exile
    When the game advances to Carol's precombat main
    Then Carol can cast "Grizzly Bears" in exile

  @cr:701.66a
  Scenario: One land of the player's becomes a 0/0 creature for good, gets the counters, and returns only from a graveyard or exile
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        earthbend 2
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, earthbend)
        gain-life that-player, 1
      END
      """
    And Alice has "Subject" in hand
    And Alice controls "Watcher", "Dryad Arbor", "Forest", 2 "Snow-Covered Island"
    And Bob controls "Island"
    And Alice has "Boomerang" in hand
    Then Alice cannot cast "Subject" targeting "Island"
    And Alice cannot cast "Subject" targeting "Watcher"
    When Alice casts "Subject" targeting "Dryad Arbor"
    And the stack resolves
    And the turn ends
    Then "Dryad Arbor" is 2/2
    And "Forest" is not a creature
    And "Forest" has no counters
    And Alice has 21 life
    And Bob has 20 life
    When Alice casts "Boomerang" targeting "Dryad Arbor"
    And the stack resolves
    Then Alice has "Dryad Arbor" in hand

  @cr:701.68a
  Scenario: A player blights a creature of theirs
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        blight $p, 1
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, blight)
        gain-life that-player, 1
      TRIGGERED gets-counters(permanent | in(exile), by: you)
        gain-life you, 10
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Subject" in hand
    And Alice controls "Scryb Sprites"
    And Bob controls "Llanowar Elves"
    And Carol controls "Watcher", "Grizzly Bears", "Gray Ogre"
    And Carol will answer "order-triggers" with any order
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    Then Carol cannot answer "choose" with "Watcher"
    And Carol cannot answer "choose" with "Llanowar Elves"
    When Carol answers "choose" with "Grizzly Bears"
    Then "Grizzly Bears" is 1/1
    And Alice has 20 life
    And Bob has 20 life
    And Carol has 31 life

  @cr:701.70a
  Scenario: A player recruits with their own cards
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        recruit $p
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Subject", "Forest" in hand
    And Bob has "Forest" in hand
    And Carol has "Grizzly Bears", "Forest" in hand
    And Carol will answer "discard" with "Grizzly Bears"
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    Then Alice has 1 card in hand
    And Bob has 1 card in hand
    And Carol has 2 cards in hand
    And Alice has 20 cards in library
    And Bob has 20 cards in library
    And Carol has 19 cards in library
    And Alice controls 0 permanents
    And Bob controls 0 permanents
    And Carol controls 1 permanent
    And "Human Soldier" is 1/1

  @cr:701.62a
  Scenario: Manifesting dread looks at just two cards
    Given Alice controls 2 "Snow-Covered Forest"
    And Alice has "Manifest Dread" in hand
    And Alice's library is "Forest", "Island", "Mountain"
    When Alice casts "Manifest Dread"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice can see "Island"
    And Alice cannot see "Mountain"
    When Alice answers "choose" with "Forest"
    Then Alice's library is "Mountain"

  @cr:701.57a
  Scenario: Discovering passes over lands, casts a card of up to the value for free, and shuffles the rest under
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        discover $p, 4
      END
      """
    And Alice has "Subject" in hand
    And Alice's library is "Forest", "Craw Wurm", "Hill Giant", "Island"
    And Alice will answer "may" with yes
    When Alice casts "Subject" targeting Alice
    And the stack resolves
    Then Alice controls "Hill Giant"
    And Alice has "Island" on top of her library
    And Alice has 0 cards in hand

  @cr:701.57a
  Scenario: A discovered card isn't cast with a face that costs more
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        discover $p, 2
      END
      CARD Page // Tome
      LAYOUT modal-double-faced
      FACE Page
      COST 2
      TYPE Artifact
      FACE Tome
      COST 3
      TYPE Artifact
      END
      """
    And Alice has "Subject" in hand
    And Alice's library is "Page"
    And Alice will answer "may" with yes
    When Alice casts "Subject" targeting Alice
    And the stack resolves
    Then Alice controls "Page"

  @cr:701.4a
  Scenario: Only the player's own cards are beheld
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      SPELL extra-cost: behold(Bear)
        gain-life you, 1
      END
      """
    And Alice has "Subject" in hand
    And Bob has "Grizzly Bears" in hand
    Then Alice cannot cast "Subject" because of cost

  @cr:702.131a @cr:702.131b
  Scenario: Only a player's own permanents count for ascend, and only they are blessed
    Given the card:
      """
      CARD Rally
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        ascend $p
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Spire Winder", 8 "Forest"
    And Alice has "Forest", "Rally" in hand
    And Bob controls 9 "Forest"
    And Carol controls 9 "Forest"
    When Alice casts "Rally" targeting Carol
    And the stack resolves
    Then Alice does not have the city's blessing
    And Carol does not have the city's blessing
    When Alice plays "Forest"
    Then Alice has the city's blessing
    And Bob does not have the city's blessing
