Feature: Keywords when the turn is cut short, control changes, or a card is somebody else's

  @cr:702.141a @cr:702.84a @cr:702.181a
  Scenario: What waits for the next end step takes the opponent's, if the turn is ended first
    Given the card:
      """
      CARD Singer
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD encore({0})
      END
      CARD Digger
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD unearth({0}), mobilize(1)
      END
      CARD Curfew
      COST 0
      TYPE Instant
      SPELL
        end-turn
      END
      """
    And Alice has "Singer", "Digger" in graveyard
    And Alice has "Curfew" in hand
    And Alice will answer "order-triggers" with any order
    When Alice uses encore of "Singer"
    And the stack resolves
    And Alice uses unearth of "Digger"
    And the stack resolves
    And Alice attacks with "Singer", "Digger"
    And the stack resolves
    And Alice casts "Curfew"
    And the stack resolves
    And the game advances to Bob's end
    And the stack resolves
    Then Alice controls 0 permanents
    And Bob controls 0 permanents
    And Alice has "Digger" in exile

  @cr:702.147a @cr:702.116a @cr:701.54c
  Scenario: What waits for the end of combat takes the opponent's, if the turn is ended first
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD decayed, myriad
      END
      CARD Curfew
      COST 0
      TYPE Instant
      SPELL
        end-turn
      END
      CARD Lure
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        ring-tempts $p
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Subject" as "first"
    And Alice has 3 "Lure", "Curfew" in hand
    And Bob controls "Wall of Wood", "Grizzly Bears"
    And Alice will answer "may" with yes
    And Alice will answer "order-triggers" with any order
    And Alice will answer "order-triggers" with any order
    And Alice will answer "discard" with "Filler"
    When Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice attacks Bob with "first"
    And the stack resolves
    And Bob blocks "first" with "Wall of Wood"
    And the stack resolves
    And Alice casts "Curfew"
    And the stack resolves
    And the game advances to Bob's precombat main
    And Bob attacks Carol with "Grizzly Bears"
    And the game advances to Bob's postcombat main
    Then Alice controls 0 permanents
    And Bob controls 1 permanent

  @cr:701.54c
  Scenario: The Ring is each player's own: another's temptations give no emblem and no level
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
    And the players are Alice, Bob and Carol
    And Alice has 4 "Lure" in hand
    And Alice controls "Scryb Sprites"
    And Bob controls "Wall of Wood"
    And Carol controls "Grizzly Bears"
    When Alice casts "Lure" targeting Bob
    And the stack resolves
    And Alice casts "Lure" targeting Carol
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And the game advances to Carol's precombat main
    And Carol attacks Alice with "Grizzly Bears"
    Then the stack is empty
    When combat ends
    And Alice casts "Lure" targeting Bob
    And the stack resolves
    And the game advances to Alice's precombat main
    And Alice attacks Bob with "Scryb Sprites"
    Then the stack is empty
    When combat ends
    Then Bob has 19 life

  @cr:701.54c
  Scenario: A player tempted twice in another's turn has one emblem, at the second level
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
    And the players are Alice, Bob and Carol
    And Alice has 4 "Lure" in hand
    And Bob controls "Gray Ogre"
    And Carol controls "Grizzly Bears"
    When Alice casts "Lure" targeting Carol
    And the stack resolves
    And Alice casts "Lure" targeting Bob
    And the stack resolves
    And Alice casts "Lure" targeting Bob
    And the stack resolves
    And Alice casts "Lure" targeting Carol
    And the stack resolves
    And the game advances to Bob's precombat main
    And Bob attacks Alice with "Gray Ogre"
    Then the stack has 1 object
    When combat ends
    And the game advances to Carol's precombat main
    And Carol attacks Alice with "Grizzly Bears"
    Then the stack has 1 object
    When combat ends
    Then Alice has 16 life

  @cr:701.54c
  Scenario: At the fourth level, combat damage to any player drains, and to a creature doesn't
    Given the card:
      """
      CARD Lure
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        ring-tempts $p
      END
      CARD Mirror
      COST 0
      TYPE Enchantment
      STATIC
        redirect dealt-damage(opponent, combat), you
      END
      """
    And Alice controls "Wishcoin Crab", "Mirror"
    And Bob controls "Wall of Wood"
    And Alice has 4 "Lure" in hand
    When Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice casts "Lure" targeting Alice
    And the stack resolves
    And Alice attacks with "Wishcoin Crab"
    And the stack resolves
    And Bob blocks "Wishcoin Crab" with "Wall of Wood"
    And the game advances to Alice's end
    Then Alice has 20 life
    And Bob has 20 life
    When the game advances to Bob's end
    And the game advances to Alice's precombat main
    And Alice attacks with "Wishcoin Crab"
    And the game advances to Alice's end
    Then Alice has 18 life
    And Bob has 17 life

  @cr:701.47a
  Scenario: Only the player who amasses gets an Army
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        amass $p, Orc, 2
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Subject" in hand
    And Alice controls "Castle"
    And Bob controls "Castle"
    When Alice casts "Subject" targeting Carol
    And the stack resolves
    Then Alice controls 1 permanent
    And Bob controls 1 permanent
    And Carol controls 1 permanent

  @cr:701.39a
  Scenario: What is no creature has no toughness to be the least
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        bolster $p, 2
      END
      """
    And Alice controls "Forest", "Grizzly Bears"
    And Alice has "Subject" in hand
    When Alice casts "Subject" targeting Alice
    And the stack resolves
    Then "Grizzly Bears" is 4/4

  @cr:701.56a
  Scenario: Each object that is chosen gets a time counter or loses one, and other counters stay
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        time-travel $p
      END
      """
    And Alice controls "Grizzly Bears", "Gray Ogre"
    And "Grizzly Bears" has 1 time counter
    And "Gray Ogre" has 1 time counter
    And Alice has "Subject" in hand
    And Alice will answer "choose" with "Grizzly Bears", "Gray Ogre"
    And Alice will answer "mode" with 1
    And Alice will answer "mode" with 1
    When Alice casts "Subject" targeting Alice
    And the stack resolves
    Then "Grizzly Bears" has 2 time counters
    And "Gray Ogre" has 2 time counters

  @cr:701.56a
  Scenario: The permanent whose ability it is gets none unless it is chosen
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        time-travel you
      END
      """
    And Alice controls "Subject", "Grizzly Bears"
    And "Grizzly Bears" has 1 time counter
    And Alice will answer "choose" with "Grizzly Bears"
    And Alice will answer "mode" with 2
    When Alice activates "Subject"
    And the stack resolves
    Then "Subject" has no counters
    And "Grizzly Bears" has no counters

  @cr:701.66a
  Scenario: An earthbent land returns once
    Given Alice has "Earthbending Lesson" in hand
    And Alice controls "Forest", 4 "Snow-Covered Forest", 4 "Plains", 2 "Swamp"
    And Alice has "Vindicate" in hand
    And Alice has "Vindicate" in hand
    When Alice casts "Earthbending Lesson" targeting "Forest"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Forest"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Forest"
    And the stack resolves
    Then Alice has "Forest" in graveyard

  @cr:702.55a
  Scenario: Only a spell with haunt that goes to the graveyard from resolving haunts
    Given Alice controls "Grizzly Bears", "Plains"
    And Alice has "Benediction of Moons" in hand
    And Alice has "Benediction of Moons" as "old" in graveyard
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Benediction of Moons" in hand
    And Bob casts "Counterspell" targeting "Benediction of Moons"
    And the stack resolves
    Then Alice has 0 cards in exile

  @cr:702.59a
  Scenario: A card whose recover isn't paid never reaches the hand
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, 1
      KEYWORD recover({1})
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED moves(card, to: hand)
        gain-life you, 1
      END
      """
    And Alice controls "Grizzly Bears", "Watcher", "Forest", 2 "Plains", "Swamp"
    And Alice has "Subject" in graveyard
    And Alice will answer "may" with yes
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Subject" in hand
    And Alice has 21 life

  @cr:702.103b
  Scenario: A spell that isn't bestowed has no target
    Given Alice controls 3 "Island"
    And Alice has "Nyxborn Triton" in hand
    When Alice casts "Nyxborn Triton"
    And the stack resolves
    Then "Nyxborn Triton" is 2/3

  @cr:702.94a @cr:702.35a @cr:702.60a
  Scenario: Nobody else is offered a card that its player declines to cast
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        gain-life you, 1
      KEYWORD miracle({0}), madness({0})
      END
      CARD Echoing
      COST 0
      TYPE Instant
      KEYWORD ripple(1)
      SPELL
        gain-life you, 1
      END
      CARD Peek
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        draw $p, 1
      END
      CARD Toss
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        discard $p, 1
      END
      """
    And Alice's library is "Subject", "Echoing"
    And Alice has "Echoing" as "first" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    And Alice will answer "may" with no
    And Alice has "Peek" in hand
    And Alice has "Toss" in hand
    When Alice casts "Peek" targeting Alice
    And the stack resolves
    And Alice casts "first"
    And the stack resolves
    And Alice casts "Toss" targeting Alice
    And the stack resolves
    Then Alice has "Subject" in graveyard
    And Bob was never asked "may"

  @cr:702.190a
  Scenario: Sneak isn't for another player's turn
    Given the card:
      """
      CARD Subject
      COST 9
      TYPE Instant
      SPELL
        gain-life you, 1
      KEYWORD sneak({0})
      END
      """
    And Alice controls "Grizzly Bears"
    And Bob has "Subject" in hand
    When Alice attacks with "Grizzly Bears"
    And the game advances to Alice's declare blockers
    Then Bob cannot cast "Subject" using sneak
    When combat ends
    Then Bob has 18 life

  @cr:702.185a @cr:702.88a
  Scenario: Warp and rebound are only for a card from its caster's own hand
    Given the card:
      """
      CARD Subject
      COST 9
      TYPE Creature
      PT 2/3
      KEYWORD warp({0})
      END
      CARD Bouncy
      COST 0
      TYPE Sorcery
      KEYWORD rebound
      SPELL
        gain-life you, 1
      END
      CARD Open Book
      COST 0
      TYPE Enchantment
      STATIC
        may-play you, in(hand, of: opponent)
      END
      """
    And Alice controls "Open Book"
    And Bob has "Subject", "Bouncy" in hand
    Then Alice cannot cast Bob's "Subject" using warp
    When Alice casts Bob's "Bouncy"
    And the stack resolves
    Then Bob has "Bouncy" in graveyard

  @cr:702.185a
  Scenario: A warped card is its owner's to cast, whoever controlled the spell, and not as a land; it is exiled in its caster's own end step too
    Given the card:
      """
      CARD Comet // Crater
      LAYOUT modal-double-faced
      FACE Comet
      COST 0
      TYPE Artifact
      KEYWORD warp({0})
      FACE Crater
      TYPE Land
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Comet" as "own", "Comet" as "taken" in hand
    And Bob controls 6 "Island"
    And Bob has "Aethersnatch" in hand
    When Alice casts "own" using warp
    And the stack resolves
    And Alice casts "taken" using warp
    And Bob casts "Aethersnatch" targeting "taken"
    And the stack resolves
    And the game advances to Bob's precombat main
    Then Alice has 2 cards in exile
    And Bob cannot cast Alice's "taken" in exile
    When the game advances to Carol's precombat main
    Then Carol cannot cast Alice's "taken" in exile
    When the game advances to Alice's precombat main
    Then Alice can cast "taken" in exile
    And Alice cannot play "Crater" in exile

  @cr:702.139a
  Scenario: Only its owner buys a companion
    Given it is Bob's precombat main
    And Bob controls 3 "Forest"
    And Alice has "Keruga, the Macrosage" in sideboard
    And "Keruga, the Macrosage" in sideboard is companion
    Then Bob cannot take the special action of Alice's "Keruga, the Macrosage" in sideboard

  @cr:702.62a
  Scenario: A time counter that is gone by then isn't removed, and a card that has left exile isn't cast
    Given the card:
      """
      CARD Subject
      COST 9
      TYPE Creature
      PT 2/3
      KEYWORD suspend(1, {0})
      END
      CARD Recall
      COST 0
      TYPE Instant
      SPELL
        target $t, in(exile) | in(graveyard)
        move $t, hand
      END
      """
    And it is Bob's end
    And Alice has "Subject" in exile
    And "Subject" in exile has 1 time counter
    And Alice has "Recall" in hand
    When the game advances to Alice's upkeep
    And the top of the stack resolves
    And Alice casts "Recall" targeting "Subject" in exile
    And the stack resolves
    Then Alice has "Subject" in hand
    And Alice was never asked "may"

  @cr:702.99a
  Scenario: The copy of an encoded card is free
    Given Alice controls "Grizzly Bears", "Forest", 3 "Island"
    And Alice has "Last Thoughts" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Last Thoughts"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And the game advances to Alice's postcombat main
    Then Alice has 2 cards in hand

  @cr:702.105a
  Scenario: Dethrone doesn't trigger on a planeswalker
    Given the card:
      """
      CARD Hold
      COST 0
      TYPE Enchantment
      STATIC
        cant loses-game(player)
      END
      """
    And Alice controls "Treasonous Ogre", "Hold"
    And Bob controls "Jace Beleren"
    And Alice has 0 life
    And Bob has 0 life
    When Alice attacks "Jace Beleren" with "Treasonous Ogre"
    Then the stack is empty
    When combat ends
    Then "Treasonous Ogre" is 2/3

  @cr:702.167a
  Scenario: A permanent is no material for its own craft
    Given Alice controls "Oteclan Landmark", 3 "Plains"
    Then Alice cannot use craft of "Oteclan Landmark" because of cost

  @cr:702.101a
  Scenario: Extort takes no life from its controller
    Given Alice controls "Syndic of Tithes", "Vilis, Broker of Blood", "Plains", "Mountain"
    And Alice will answer "may" with yes
    And Alice has "Free from Flesh" in hand
    When Alice casts "Free from Flesh" targeting "Syndic of Tithes"
    And the stack resolves
    Then Alice has 0 cards in hand

  @cr:702.100a
  Scenario: Evolve doesn't trigger on what is no creature
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT -1/3
      KEYWORD evolve
      END
      """
    And Alice controls "Subject"
    And Alice has "Forest" in hand
    When Alice plays "Forest"
    Then the stack is empty

  @cr:702.46a
  Scenario: The opponent has no say in soulshift
    Given Alice controls "Hundred-Talon Kami", 2 "Plains", "Swamp"
    And Alice has "Wandering Ones" in graveyard
    And Alice will answer "may" with no
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Hundred-Talon Kami"
    And the stack resolves
    Then Bob was never asked "may"

  @cr:702.95a @cr:702.95d
  Scenario: A creature with soulbond that is paired before its ability resolves pairs no further
    Given Alice controls "Wingcrafter", "Grizzly Bears", 3 "Forest"
    And Alice has "Trusted Forcemage" in hand
    And Alice will answer "order-triggers" with "Wingcrafter", "Trusted Forcemage"
    And Alice will answer "may" with yes
    When Alice casts "Trusted Forcemage"
    And the stack resolves
    Then "Wingcrafter" is 2/2
    And "Grizzly Bears" is 2/2

  @cr:701.30c @cr:701.30d
  Scenario: With two empty libraries nobody wins a clash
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
        gain-life that-player, 10 * that-much
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Judge"
    And Alice has 2 "Subject" in hand
    And Bob has 0 cards in library
    And Carol has 0 cards in library
    And Bob will answer "choose" with Carol
    And Alice will answer "order-triggers" with any order
    When Alice casts "Subject" targeting Bob
    And the stack resolves
    Then Alice has 20 life
    And Bob has 20 life
    And Carol has 20 life

  @cr:701.30c
  Scenario: The active player decides first about the card that they revealed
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
      """
    And Alice has "Subject" in hand
    When Alice casts "Subject" targeting Bob
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    And Bob answers "may" with no
    Then Alice has 20 cards in library
    And Bob has 20 cards in library

  @cr:701.39a
  Scenario: A land isn't bolstered beside a creature with no toughness
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        lasting this-turn
          affect creature, boost(0, -2)
        bolster $p, 2
      END
      """
    And Alice controls "Forest", "Grizzly Bears"
    And Alice has "Subject" in hand
    When Alice casts "Subject" targeting Alice
    And the stack resolves
    Then "Grizzly Bears" is 4/2

  @cr:701.44a @cr:701.50a @cr:701.63a
  Scenario: A card that is no permanent gets no counters by exploring, conniving or enduring
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        target $card, in(exile)
        explore $card
        connive $card
        endure $card, 1
      END
      """
    And Alice has "Grizzly Bears" in exile
    And Alice has "Subject" in hand
    And Alice will answer "may" with no
    When Alice casts "Subject" targeting "Grizzly Bears" in exile
    And the stack resolves
    Then "Grizzly Bears" in exile has no counters
    And Alice controls 1 permanent

  @cr:702.55a
  Scenario: A spell with haunt that found nothing to haunt doesn't try again when another spell is put in the graveyard
    Given Alice controls "Plains", 4 "Swamp"
    And Alice has "Benediction of Moons" in hand
    And Alice has "Grizzly Bears" in graveyard
    And Alice has "Zombify" in hand
    When Alice casts "Benediction of Moons"
    And the stack resolves
    And Alice casts "Zombify" targeting "Grizzly Bears" in graveyard
    And the stack resolves
    Then Alice has "Benediction of Moons" in graveyard

  @cr:702.55a
  Scenario: A creature with haunt triggers once, though an ability of it has resolved
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD haunt(@h)
      ACTIVATED {0}
        gain-life you, 1
      END
      """
    And Alice controls "Subject", "Grizzly Bears", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice activates "Subject"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Subject"
    And the top of the stack resolves
    Then the stack has 1 object

  @cr:702.84a @cr:702.109a @cr:702.185a
  Scenario: Unearth, dash and warp do nothing to a card that never became a permanent
    Given the card:
      """
      CARD Digger
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD unearth({0})
      END
      CARD Rider
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD dash({0})
      END
      CARD Comet
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD warp({0})
      END
      CARD Gate
      COST 0
      TYPE Enchantment
      STATIC
        reroute enters(creature), exile
      END
      """
    And Alice controls "Gate"
    And Alice has "Digger" in graveyard
    And Alice has "Rider", "Comet" in hand
    And Alice will answer "order-triggers" with any order
    When Alice uses unearth of "Digger"
    And the stack resolves
    And Alice casts "Rider" using dash
    And the stack resolves
    And Alice casts "Comet" using warp
    And the stack resolves
    And the game advances to Alice's end
    Then the stack has 2 objects
    When the stack resolves
    And the game advances to Bob's end
    And the game advances to Alice's precombat main
    Then Alice has "Rider" in exile
    And Alice cannot cast "Comet" in exile

  @cr:702.88a
  Scenario: A spell that another player cast from its owner's hand doesn't rebound for its owner
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, 1
      KEYWORD rebound
      END
      CARD Open Book
      COST 0
      TYPE Enchantment
      STATIC
        may-play you, in(hand, of: opponent)
      END
      """
    And Alice controls "Open Book"
    And Bob controls 6 "Island"
    And Bob has "Subject" in hand
    And Bob has "Aethersnatch" in hand
    When Alice casts Bob's "Subject"
    And Bob casts "Aethersnatch" targeting "Subject"
    And the stack resolves
    Then Bob has "Subject" in graveyard

  @cr:702.99a
  Scenario: A spell that has left the stack isn't encoded
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      KEYWORD cipher
      SPELL
        move this, hand
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Subject" in hand
    When Alice casts "Subject"
    And the stack resolves
    Then Alice was never asked "may"

  @cr:702.50b
  Scenario: An epic spell's own instructions may still cast a spell
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      KEYWORD epic
      SPELL
        cast you, in(hand, of: you), free
      END
      """
    And Alice has "Subject", "Grizzly Bears" in hand
    When Alice casts "Subject"
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  @cr:702.150a
  Scenario: Compleated replaces nothing when no life was paid
    Given Alice controls "Forest", "Doubling Season", 3 "Island"
    And Alice has "Jace, the Perfected Mind" in hand
    When Alice casts "Jace, the Perfected Mind"
    And the stack resolves
    Then "Jace, the Perfected Mind" has 10 loyalty

  @cr:702.100c
  Scenario: What is no longer a creature has no greater power than any
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT -1/3
      KEYWORD evolve
      END
      CARD Still
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        lasting forever
          affect $t, set-types(enchantment)
      END
      """
    And Alice controls "Subject", 4 "Swamp"
    And Alice has "Grizzly Bears" in graveyard
    And Alice has "Zombify" in hand
    And Alice has "Still" in hand
    When Alice casts "Zombify" targeting "Grizzly Bears" in graveyard
    And the top of the stack resolves
    And Alice casts "Still" targeting "Grizzly Bears"
    And the stack resolves
    Then "Subject" has no counters
