Feature: The costs, timing and reach of the keywords that cast

  @cr:702.34a @cr:702.127a @cr:702.138a @cr:702.180a @cr:702.133a @cr:702.81a
  Scenario: Only its owner casts a card from a graveyard by a keyword
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        gain-life you, 1
      KEYWORD flashback({0}), escape({0}), harmonize({0}), jump-start, retrace, aftermath
      END
      """
    And Alice has "Subject" in graveyard
    And Alice has "Forest" in hand
    And Bob has "Forest" in hand
    Then Alice can cast "Subject" in graveyard using jump-start
    And Bob cannot cast Alice's "Subject" in graveyard

  @cr:702.146a
  Scenario: Only its owner casts a card by disturb
    Given Bob has "Baithook Angler" in graveyard
    Then Alice cannot cast Bob's "Hook-Haunt Drifter" in graveyard

  @cr:702.34a @cr:702.133a
  Scenario: Flashback and jump-start don't cast a creature card
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD flashback({0}), jump-start
      END
      """
    And Alice has "Subject" in graveyard
    And Alice has "Forest" in hand
    Then Alice cannot cast "Subject" in graveyard

  @cr:702.180a
  Scenario: Harmonize taps a creature, and nothing else
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, 1
      KEYWORD harmonize({1})
      END
      """
    And Alice has "Subject" in graveyard
    And Alice controls "Forest", "Grizzly Bears", "Millstone"
    When Alice casts "Subject" using harmonize
    Then Alice cannot answer "cost" with "Millstone"
    When Alice answers "cost" with "Grizzly Bears"
    And the stack resolves
    Then "Forest" is untapped

  @cr:702.37a @cr:702.37b @cr:702.168a
  Scenario: A card is cast face down for exactly {3}
    Given Alice controls 2 "Forest"
    And Alice has "Scornful Egotist", "Sandstorm Charger", "Defenestrated Phantom", "Forest" in hand
    Then Alice cannot cast "Scornful Egotist" using morph because of cost
    And Alice cannot cast "Sandstorm Charger" using megamorph because of cost
    And Alice cannot cast "Defenestrated Phantom" using disguise because of cost
    When Alice plays "Forest"
    And Alice casts "Sandstorm Charger" using megamorph
    And the stack resolves
    Then "Sandstorm Charger" is face down

  @cr:702.37b @cr:702.168a
  Scenario: Only its controller turns a permanent face up, for the cost, and only while it is face down
    Given the card:
      """
      CARD Swollen
      COST 9
      TYPE Creature
      PT 1/1
      KEYWORD megamorph({1})
      END
      CARD Masked
      COST 9
      TYPE Creature
      PT 1/1
      KEYWORD disguise({1})
      END
      """
    And Alice controls "Swollen", "Masked", "Grizzly Bears", 3 "Forest"
    And Bob controls "Island"
    And "Swollen" is face down
    And "Masked" is face down
    Then Bob cannot turn Alice's "Swollen" face up
    And Bob cannot turn Alice's "Masked" face up
    When Alice turns "Swollen" face up
    And Alice turns "Masked" face up
    Then Alice controls 2 tapped "Forest"
    And "Grizzly Bears" has no counters
    And Alice cannot turn "Swollen" face up
    And Alice cannot turn "Masked" face up

  @cr:702.113a
  Scenario: Awaken makes a land of its player's a 0/0 creature for good
    Given Alice has "Coastal Discovery" in hand
    And Alice controls "Dryad Arbor", "Grizzly Bears", 6 "Snow-Covered Island"
    And Bob controls "Island"
    Then Alice cannot cast "Coastal Discovery" using awaken targeting "Island"
    And Alice cannot cast "Coastal Discovery" using awaken targeting "Grizzly Bears"
    When Alice casts "Coastal Discovery" using awaken targeting "Dryad Arbor"
    And the stack resolves
    And the turn ends
    Then "Dryad Arbor" is 4/4
    And "Dryad Arbor" is an Elemental

  @cr:702.103b
  Scenario: A spell is an Aura that enchants a creature only if it is bestowed
    Given Alice has "Nyxborn Triton" as "plain", "Nyxborn Triton" as "gift" in hand
    And Alice controls "Grizzly Bears", "Forest", 8 "Island", "Plains"
    And Alice has "Swift Reconfiguration" in hand
    Then Alice cannot cast "gift" using bestow targeting "Forest"
    When Alice casts "plain"
    Then "plain" is a creature
    When the stack resolves
    And Alice casts "gift" using bestow targeting "Grizzly Bears"
    Then "gift" is an Aura
    And "gift" has enchant
    When the stack resolves
    Then "gift" has enchant
    When Alice casts "Swift Reconfiguration" targeting "Grizzly Bears"
    And the stack resolves
    Then "gift" is not attached to "Grizzly Bears"

  @cr:702.152a
  Scenario: A blitzed creature is sacrificed at the next end step only, and only its controller draws
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD blitz({0}), flash
      END
      """
    And it is Bob's precombat main
    And Alice controls "Island", 3 "Swamp"
    And Alice has "Subject" in hand
    And Alice has "Stifle" in hand
    And Alice has "Murder" in hand
    When Alice casts "Subject" using blitz
    And the stack resolves
    And the game advances to Bob's end
    And Alice casts "Stifle" targeting "Subject"
    And the stack resolves
    And the game advances to Alice's end
    Then the stack is empty
    When Alice casts "Murder" targeting "Subject"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand

  @cr:702.109a
  Scenario: Only a dashed creature has haste, and it alone returns, at the next end step only
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD dash({0}), flash
      END
      """
    And it is Bob's precombat main
    And Alice controls "Grizzly Bears"
    And Alice has "Subject" as "slow", "Subject" as "quick" in hand
    When Alice casts "slow"
    And the stack resolves
    And Alice casts "quick" using dash
    And the stack resolves
    Then "slow" does not have haste
    When the game advances to Bob's end
    Then the stack has 1 object
    When the stack resolves
    Then Alice has "quick" in hand
    And Alice controls "Grizzly Bears"
    When the game advances to Alice's end
    Then the stack is empty

  @cr:702.119a
  Scenario: Emerge sacrifices a creature
    Given Alice controls "Millstone", 6 "Island"
    And Alice has "Wretched Gryff" in hand
    Then Alice cannot cast "Wretched Gryff" using emerge because of cost

  @cr:702.74a
  Scenario: An evoked creature is sacrificed by its controller, and another doesn't trigger
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD evoke({0})
      END
      CARD Steal
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        lasting forever
          affect $t, [controller(you), gain(haste)]
      END
      """
    And Alice has "Subject" as "kept", "Subject" as "brief" in hand
    And Bob has "Steal" in hand
    When Alice casts "kept"
    And the top of the stack resolves
    Then the stack is empty
    When Alice casts "brief" using evoke
    And the top of the stack resolves
    And Bob casts "Steal" targeting "brief"
    And the stack resolves
    Then Alice has "brief" in graveyard

  @cr:702.173a @cr:702.76a
  Scenario: Freerunning and prowl need combat damage to a player by such a creature of the caster's
    Given the card:
      """
      CARD Subject
      COST 9
      TYPE Kindred Instant
      SUB Assassin
      SPELL
        gain-life you, 1
      KEYWORD freerunning({0}), prowl({0})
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
    And Alice controls "Royal Assassin" as "mine", "Grizzly Bears"
    And Bob controls "Wall of Wood"
    And Alice has "Subject" as "a" in hand
    And Bob has "Subject" as "b" in hand
    And Alice has "Ping" in hand
    When Alice casts "Ping" targeting "mine" then Bob
    And the stack resolves
    And Alice attacks with "mine", "Grizzly Bears"
    And Bob blocks "mine" with "Wall of Wood"
    And combat ends
    Then Alice cannot cast "a" using freerunning
    And Alice cannot cast "a" using prowl

  @cr:702.173a @cr:702.76a
  Scenario: An opponent's creatures allow neither, and a commander allows freerunning
    Given the card:
      """
      CARD Subject
      COST 9
      TYPE Kindred Instant
      SUB Assassin
      SPELL
        gain-life you, 1
      KEYWORD freerunning({0}), prowl({0})
      END
      """
    And it is a Commander game
    And Alice controls "Grizzly Bears"
    And "Grizzly Bears" is Alice's commander
    And Bob controls "Royal Assassin"
    And Alice has "Subject" as "a" in hand
    And Bob has "Subject" as "b" in hand
    When Alice attacks with "Grizzly Bears"
    And combat ends
    Then Alice can cast "a" using freerunning
    And Bob cannot cast "b" using freerunning
    When the game advances to Bob's precombat main
    And Bob attacks with "Royal Assassin"
    And combat ends
    Then Alice cannot cast "a" using freerunning
    And Alice cannot cast "a" using prowl

  @cr:702.176a
  Scenario: Impending counts down one time counter in each of its controller's end steps, and only if it was paid
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Enchantment Creature
      PT 2/3
      KEYWORD impending(2, {0})
      END
      CARD Age
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent | in(exile)
        put-counters 1, time, $t
      END
      CARD Mark
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent | in(exile)
        put-counters 1, oil, $t
      END
      """
    And Alice has "Subject" as "late", "Subject" as "now" in hand
    And Alice has "Age" in hand
    And Alice has "Mark" in hand
    When Alice casts "late" using impending
    And the stack resolves
    And Alice casts "now"
    And the stack resolves
    Then "now" has no counters
    When Alice casts "Age" targeting "now"
    And the stack resolves
    And Alice casts "Mark" targeting "late"
    And the stack resolves
    Then "now" is a creature
    When the game advances to Alice's end
    Then the stack has 1 object
    When the stack resolves
    And the game advances to Bob's end
    Then the stack is empty
    And "late" has 1 time counter
    When the game advances to Alice's end
    And the stack resolves
    Then "late" is a creature
    And "late" has 1 oil counter
    When the game advances to Bob's end
    And the game advances to Alice's end
    Then the stack is empty

  @cr:702.94a
  Scenario: Only the first card that its own player draws is a miracle, and it is revealed
    Given the card:
      """
      CARD Subject
      COST 9
      TYPE Sorcery
      SPELL
        gain-life you, 1
      KEYWORD miracle({0})
      END
      CARD Peek
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        draw $p, 1
      END
      """
    And Alice's library is "Subject" as "first", "Subject" as "second"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice has "Peek" in hand
    And Alice has "Peek" in hand
    And Alice has "Peek" in hand
    When Alice casts "Peek" targeting Bob
    And the stack resolves
    And Alice casts "Peek" targeting Alice
    And the stack resolves
    Then "first" was revealed
    And Alice has 21 life
    And Bob has 20 life
    When Alice casts "Peek" targeting Alice
    And the stack resolves
    Then Alice has "second" in hand

  @cr:702.190a
  Scenario: Sneak is for its player's declare blockers step, and costs its mana and an unblocked creature
    Given the card:
      """
      CARD Subject
      COST 9
      TYPE Creature
      PT 2/3
      KEYWORD sneak({1})
      END
      """
    And Alice controls "Grizzly Bears", "Gray Ogre", "Forest"
    And Bob controls "Wall of Wood"
    And Alice has "Subject" in hand
    When Alice attacks with "Grizzly Bears", "Gray Ogre"
    And Bob blocks "Gray Ogre" with "Wall of Wood"
    And Alice casts "Subject" using sneak
    And the stack resolves
    Then "Forest" is tapped
    And Alice has "Grizzly Bears" in hand
    When combat ends
    Then Bob has 18 life

  @cr:702.137a
  Scenario: Spectacle needs any opponent to have lost life
    Given the players are Alice, Bob and Carol
    And it is Bob's upkeep
    And Alice controls 7 "Swamp"
    And Alice has "Body Count" in hand
    And Alice has "Blood Pact" in hand
    And Alice has "Blood Pact" in hand
    When Alice casts "Blood Pact" targeting Alice
    And the stack resolves
    Then Alice cannot cast "Body Count" using spectacle
    When Alice casts "Blood Pact" targeting Carol
    And the stack resolves
    Then Alice can cast "Body Count" using spectacle

  @cr:702.117a
  Scenario: Surge needs another spell of its own player's
    Given Alice controls 3 "Island"
    And Alice has "Comparative Analysis" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Blood Pact" in hand
    When Bob casts "Blood Pact" targeting Alice
    And the stack resolves
    Then Alice cannot cast "Comparative Analysis" using surge

  @cr:702.185a
  Scenario: A warped permanent is exiled at the next end step, and only its owner may cast it, on a later turn
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD warp({0}), flash
      END
      CARD Steal
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        lasting forever
          affect $t, [controller(you), gain(haste)]
      END
      """
    And the players are Alice, Bob and Carol
    And it is Bob's precombat main
    And Alice controls "Grizzly Bears"
    And Alice has "Subject" in hand
    And Carol has "Steal" in hand
    When Alice casts "Subject" using warp
    And the stack resolves
    And Carol casts "Steal" targeting "Subject"
    And the stack resolves
    And the game advances to Bob's end
    And the stack resolves
    Then Alice has "Subject" in exile
    And Alice controls "Grizzly Bears"
    And Alice cannot cast "Subject" in exile
    When the game advances to Carol's end
    Then the stack is empty
    And Alice has "Subject" in exile
    And Bob cannot cast Alice's "Subject" in exile
    And Carol cannot cast Alice's "Subject" in exile
    And Alice cannot cast "Subject" in exile using warp
    When Alice casts "Subject" in exile
    And the stack resolves
    And the game advances to Alice's end
    Then the stack is empty
    And Alice controls "Subject"

  @cr:702.188a
  Scenario: Web-slinging costs its mana and a tapped creature
    Given Alice controls tapped "Grizzly Bears", tapped "Island", "Plains"
    And Alice has "Spider-Man, Web-Slinger" in hand
    When Alice casts "Spider-Man, Web-Slinger" using web-slinging
    And the stack resolves
    Then "Plains" is tapped
    And Alice has "Grizzly Bears" in hand

  @cr:702.166a
  Scenario: An enchantment or a token is bargained
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, 1
      KEYWORD bargain
      END
      CARD Elf Call
      COST 0
      TYPE Instant
      ORACLE Create a 1/1 green Elf creature token.
      END
      """
    And Alice controls "Crusade"
    And Alice has 2 "Subject", "Elf Call" in hand
    When Alice casts "Subject" using bargain
    And the stack resolves
    And Alice casts "Elf Call"
    And the stack resolves
    And Alice casts "Subject" using bargain
    And the stack resolves
    Then Alice controls 0 permanents

  @cr:702.27a @cr:702.42a
  Scenario: Buyback and entwine cost their mana
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      KEYWORD buyback({1}), entwine({1})
      SPELL
        modes
          mode
            gain-life you, 1
          mode
            gain-life you, 2
      END
      """
    And Alice controls 2 "Forest"
    And Alice has "Subject" in hand
    When Alice casts "Subject" using buyback and entwine
    And the stack resolves
    Then Alice controls 2 tapped "Forest"

  @cr:702.153a
  Scenario: Casualty takes a creature of that power, and the copy may be aimed anew
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      KEYWORD casualty(2)
      SPELL
        target $p, player
        lose-life $p, 1
      END
      """
    And Alice controls "Savannah Lions", "Wall of Wood"
    And Alice has "Subject" in hand
    And Alice will answer "may" with yes
    And Alice will answer "target" with Alice
    When Alice casts "Subject" using casualty targeting Bob
    And the stack resolves
    Then Alice has 19 life
    And Bob has 19 life
    And Alice has "Savannah Lions" in graveyard

  @cr:702.78a
  Scenario: Conspire taps creatures, triggers only if it is paid, and the copy may be aimed anew
    Given the card:
      """
      CARD Subject
      COST G
      TYPE Sorcery
      KEYWORD conspire
      SPELL
        target $p, player
        lose-life $p, 1
      END
      """
    And Alice controls "Grizzly Bears", "Scryb Sprites", "Fastbond", 2 "Forest"
    And Alice has 2 "Subject" in hand
    And Alice will answer "may" with yes
    And Alice will answer "target" with Alice
    When Alice casts "Subject" targeting Bob
    Then the stack has 1 object
    When the stack resolves
    And Alice casts "Subject" using conspire targeting Bob
    And the stack resolves
    Then Alice has 19 life
    And Bob has 18 life
    And "Fastbond" is untapped

  @cr:702.56a @cr:702.157a @cr:702.175a @cr:702.174b
  Scenario: Replicate, squad, offspring and gift trigger only if they are paid
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD replicate({0}), squad({0}), offspring({0}), gift(@to, draw(@to, 1))
      END
      """
    And Alice has "Subject" in hand
    When Alice casts "Subject"
    Then the stack has 1 object
    When the top of the stack resolves
    Then the stack is empty

  @cr:702.157a @cr:702.175a
  Scenario: Only their controller gets the tokens of squad and offspring
    Given the card:
      """
      CARD Trooper
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD squad({0})
      END
      CARD Parent
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD offspring({0})
      END
      """
    And Alice has "Trooper", "Parent" in hand
    When Alice casts "Trooper" using squad
    And the stack resolves
    And Alice casts "Parent" using offspring
    And the stack resolves
    Then Alice controls 4 permanents
    And Bob controls 0 permanents

  @cr:702.174b @cr:702.174c
  Scenario: A sorcery gives its gift only if it was promised, a permanent only as it enters, and the caster gives it
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, 1
      KEYWORD gift(@to, draw(@to, 1))
      END
      CARD Otter
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD gift(@to, draw(@to, 1))
      END
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, give-gift)
        gain-life that-player, 1
      TRIGGERED gets-counters(permanent | in(exile), by: you)
        gain-life you, 10
      END
      """
    And Alice controls "Watcher"
    And Alice has 2 "Subject", "Otter" in hand
    When Alice casts "Subject"
    And the stack resolves
    And Alice casts "Subject" using gift
    And the stack resolves
    And Alice casts "Otter" using gift
    And the stack resolves
    Then Alice has 24 life
    And Bob has 20 life
    And Alice has 0 cards in hand
    And Bob has 2 cards in hand

  @cr:702.194a
  Scenario: Teamwork taps creatures of at least that power
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, 1
      KEYWORD teamwork(2)
      END
      CARD Cart
      COST 0
      TYPE Artifact
      SUB Vehicle
      PT 2/2
      END
      """
    And Alice controls "Scryb Sprites", "Cart"
    And Alice has "Subject", "Llanowar Elves" in hand
    And Alice controls "Forest"
    Then Alice cannot cast "Subject" using teamwork because of cost
    When Alice casts "Llanowar Elves"
    And the stack resolves
    Then Alice can cast "Subject" using teamwork

  @cr:702.143a
  Scenario: Only its owner foretells a card, for {2}, and casts it on a later turn
    Given the card:
      """
      CARD Subject
      COST 9
      TYPE Instant
      SPELL
        gain-life you, 1
      KEYWORD foretell({0})
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls 2 "Forest"
    And Alice has "Subject" in hand
    And Bob controls 2 "Island"
    And Bob has "Subject" as "theirs" in hand
    Then Alice cannot use foretell of Bob's "theirs"
    When Alice uses foretell of Alice's "Subject"
    Then Alice controls 2 tapped "Forest"
    When the turn ends
    Then Alice has "Subject" in exile
    And Bob cannot cast Alice's "Subject" in exile
    And Carol cannot cast Alice's "Subject" in exile
    And Alice can cast "Subject" in exile

  @cr:702.170a @cr:702.170d
  Scenario: Only its owner plots a card, for the cost, and casts it
    Given the card:
      """
      CARD Subject
      COST 9
      TYPE Sorcery
      SPELL
        gain-life you, 1
      KEYWORD plot({1})
      END
      CARD Plotter
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        move $t, exile, as: $card
        become-plotted $card
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Forest"
    And Alice has "Subject", 2 "Plotter" in hand
    And Bob controls "Grizzly Bears", "Taiga"
    And "Grizzly Bears" is owned by Carol
    And Bob has "Subject" as "theirs" in hand
    Then Alice cannot use plot of Bob's "theirs"
    When Alice uses plot of Alice's "Subject"
    Then "Forest" is tapped
    When Alice casts "Plotter" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Plotter" targeting "Taiga"
    And the stack resolves
    And the game advances to Bob's precombat main
    Then Bob cannot cast Carol's "Grizzly Bears" in exile
    And Bob cannot play "Taiga" in exile
    When the game advances to Carol's precombat main
    Then Carol can cast "Grizzly Bears" in exile
    When the game advances to Alice's precombat main
    Then Alice cannot cast Carol's "Grizzly Bears" in exile

  @cr:702.88a
  Scenario: Rebound offers the card once, to its controller
    Given Alice controls 4 "Plains"
    And Alice has "Great Teacher's Decree" in hand
    And Alice will answer "may" with no
    When Alice casts "Great Teacher's Decree"
    And the stack resolves
    And the game advances to Alice's upkeep
    And the stack resolves
    And the game advances to Bob's end
    And the game advances to Alice's upkeep
    Then the stack is empty
    And Alice has "Great Teacher's Decree" in exile

  @cr:702.88a
  Scenario: A spell whose control has changed doesn't rebound
    Given Alice controls 4 "Plains"
    And Alice has "Great Teacher's Decree" in hand
    And Bob controls 6 "Island"
    And Bob has "Aethersnatch" in hand
    When Alice casts "Great Teacher's Decree"
    And Bob casts "Aethersnatch" targeting "Great Teacher's Decree"
    And the stack resolves
    Then Alice has "Great Teacher's Decree" in graveyard

  @cr:702.62a
  Scenario: Only its owner suspends a card, for the cost, and only time counters count down
    Given the card:
      """
      CARD Subject
      COST 9
      TYPE Creature
      PT 2/3
      KEYWORD suspend(1, {1}), flash
      END
      CARD Mark
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent | in(exile)
        put-counters 1, oil, $t
      END
      """
    And Alice controls "Forest"
    And Bob controls "Island"
    And Alice has "Subject" in hand
    And Alice will answer "may" with no
    And Alice has "Mark" in hand
    Then Bob cannot use suspend of Alice's "Subject"
    When Alice uses suspend of "Subject"
    Then "Forest" is tapped
    When Alice casts "Mark" targeting "Subject" in exile
    And the stack resolves
    And the game advances to Alice's upkeep
    And the stack resolves
    Then "Subject" in exile has 1 oil counter
    When the game advances to Bob's end
    And the game advances to Alice's upkeep
    Then the stack is empty

  @cr:702.62a
  Scenario: A creature cast by suspend has haste only until its player loses control of it
    Given the card:
      """
      CARD Subject
      COST 9
      TYPE Creature
      PT 2/3
      KEYWORD suspend(1, {0})
      END
      CARD Borrow
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        lasting this-turn
          affect $t, controller(you)
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Subject" in hand
    And Bob has "Borrow" in hand
    And Alice will answer "may" with yes
    When Alice uses suspend of "Subject"
    And the game advances to Alice's upkeep
    And the stack resolves
    Then "Subject" has haste
    When Bob casts "Borrow" targeting "Subject"
    And the stack resolves
    Then "Subject" does not have haste

  @cr:702.62a
  Scenario: Only a creature gains haste by suspend, and losing another kind of counter casts nothing
    Given the card:
      """
      CARD Subject
      COST 9
      TYPE Artifact
      KEYWORD suspend(2, {0})
      END
      CARD Scour
      COST 0
      TYPE Instant
      SPELL
        remove-counters in(exile), kind: oil
      END
      CARD Mark
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent | in(exile)
        put-counters 1, oil, $t
      END
      CARD Strip
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent | in(exile)
        remove-counters $t
      END
      """
    And Alice has "Subject", "Scour" in hand
    And Alice will answer "may" with yes
    And Alice has "Mark" in hand
    And Alice has "Strip" in hand
    When Alice uses suspend of "Subject"
    And Alice casts "Mark" targeting "Subject" in exile
    And the stack resolves
    And Alice casts "Scour"
    And the top of the stack resolves
    Then the stack is empty
    When Alice casts "Strip" targeting "Subject" in exile
    And the stack resolves
    Then "Subject" does not have haste

  @cr:702.85a
  Scenario: Cascade is its controller's, and stops at the first nonland card that costs less
    Given Alice controls 3 "Forest", "Mountain"
    And Alice has "Bloodbraid Elf" in hand
    And Alice's library is "Forest", "Hill Giant", "Gray Ogre", "Island"
    And Bob's library is "Grizzly Bears"
    And Alice will answer "may" with no
    When Alice casts "Bloodbraid Elf"
    And the stack resolves
    Then Alice has "Island" on top of her library
    And Bob's library is "Grizzly Bears"
    And Bob has 0 cards in exile

  @cr:702.85a
  Scenario: Cascade doesn't cast a face that costs as much
    Given the card:
      """
      CARD Page // Tome
      LAYOUT modal-double-faced
      FACE Page
      COST 2
      TYPE Artifact
      FACE Tome
      COST 3
      TYPE Artifact
      END
      CARD Slab // Chip
      LAYOUT modal-double-faced
      FACE Slab
      COST 3
      TYPE Artifact
      FACE Chip
      COST 1
      TYPE Artifact
      END
      CARD Shore // Pebble
      LAYOUT modal-double-faced
      FACE Shore
      TYPE Land
      FACE Pebble
      COST 1
      TYPE Artifact
      END
      """
    And Alice controls 3 "Forest", "Island", "Forest"
    And Alice has "Shardless Agent" in hand
    And Alice's library is "Shore", "Slab", "Page"
    And Alice will answer "may" with yes
    When Alice casts "Shardless Agent"
    And the stack resolves
    Then Alice controls "Page"

  @cr:702.99a
  Scenario: A card is encoded last, on a creature of its player's, whose combat damage to a player casts a free copy
    Given the card:
      """
      CARD Subject
      COST 1
      TYPE Sorcery
      KEYWORD cipher
      SPELL
        gain-life you, 1 + count(in(exile))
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
    And Alice controls "Grizzly Bears", "Gray Ogre", "Forest"
    And Bob controls "Wall of Wood"
    And Alice has "Subject" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice has "Ping" in hand
    When Alice casts "Subject"
    And the stack resolves
    Then Alice cannot answer "choose" with "Forest"
    And Alice cannot answer "choose" with "Wall of Wood"
    When Alice answers "choose" with "Grizzly Bears"
    And Alice casts "Ping" targeting "Grizzly Bears" then Bob
    And the stack resolves
    Then Alice has 21 life
    When the game advances to Bob's end
    And the game advances to Alice's precombat main
    And Alice attacks with "Grizzly Bears"
    And the game advances to Alice's postcombat main
    Then Alice has 23 life
    And Alice has "Subject" in exile

  @cr:702.99c
  Scenario: Damage to a creature casts no copy, and the ability ends when the card leaves exile
    Given the card:
      """
      CARD Recall
      COST 0
      TYPE Instant
      SPELL
        target $t, in(exile) | in(graveyard)
        move $t, hand
      END
      """
    And Alice controls "Grizzly Bears", 4 "Island"
    And Bob controls "Wall of Wood"
    And Bob has "Lightning Bolt" in exile
    And Alice has "Last Thoughts" in hand
    And Alice will answer "may" with yes
    And Alice has "Recall" in hand
    When Alice casts "Last Thoughts"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Wall of Wood"
    And combat ends
    Then "Grizzly Bears" triggered 0 times
    When Alice casts "Recall" targeting "Last Thoughts" in exile
    And the stack resolves
    Then "Grizzly Bears" has no abilities

  @cr:702.144a
  Scenario: Each copy of demonstrate may be aimed anew, and any one opponent gets the second
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      KEYWORD demonstrate
      SPELL
        target $p, player
        lose-life $p, 1
      END
      """
    And the players are Alice, Bob, Carol and Dave
    And Alice has "Subject" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "target" with Carol
    And Carol will answer "may" with yes
    And Carol will answer "target" with Alice
    When Alice casts "Subject" targeting Bob
    And the stack resolves
    Then Alice can answer "choose" with Bob
    And Alice can answer "choose" with Dave
    When Alice answers "choose" with Carol
    Then Alice has 19 life
    And Bob has 19 life
    And Carol has 19 life

  @cr:702.69a @cr:702.40a
  Scenario: The copies of gravestorm and storm may be aimed anew
    Given the card:
      """
      CARD Wail
      COST 0
      TYPE Instant
      KEYWORD gravestorm
      SPELL
        target $p, player
        lose-life $p, 1
      END
      CARD Gale
      COST 0
      TYPE Instant
      KEYWORD storm
      SPELL
        target $p, player
        lose-life $p, 1
      END
      """
    And Alice controls "Grizzly Bears", 2 "Plains", "Swamp"
    And Alice has "Wail", "Gale" in hand
    And Alice will answer "may" with yes
    And Alice will answer "target" with Alice
    And Alice will answer "may" with yes
    And Alice will answer "target" with Alice
    And Alice will answer "may" with no
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Wail" targeting Bob
    And the stack resolves
    And Alice casts "Gale" targeting Bob
    And the stack resolves
    Then Alice has 18 life
    And Bob has 17 life

  @cr:702.60a
  Scenario: Ripple reveals just so many of its player's cards, and casts those of its name for free
    Given the card:
      """
      CARD Subject
      COST 1
      TYPE Sorcery
      SPELL
        gain-life you, 1
      KEYWORD ripple(2)
      END
      """
    And Alice controls "Forest"
    And Alice has "Subject" in hand
    And Alice's library is "Subject", "Lightning Bolt", "Island"
    And Bob's library is "Mountain"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When Alice casts "Subject" in hand
    And the stack resolves
    Then Alice has 22 life
    And Alice's library is "Island", "Lightning Bolt"
    And "Mountain" was not revealed

  @cr:702.61a
  Scenario: Split second binds its own player too
    Given Alice controls "Prodigal Sorcerer", "Mountain", 2 "Mountain"
    And Alice has "Sudden Shock", "Lightning Bolt" in hand
    When Alice casts "Sudden Shock" targeting Bob
    Then Alice cannot cast "Lightning Bolt"
    And Alice cannot activate "Prodigal Sorcerer"
    And the stack is "Sudden Shock"

  @cr:702.50a
  Scenario: The copy of an epic spell leaves no ability of its own behind
    Given Alice controls 7 "Plains"
    And Alice has "Enduring Ideal" in hand
    When Alice casts "Enduring Ideal"
    And the stack resolves
    And the game advances to Alice's draw
    And the game advances to Bob's end
    And the game advances to Alice's upkeep
    Then the stack has 1 object

  @cr:702.192a
  Scenario: A spell with paradigm is exiled after its own instructions, for good
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      KEYWORD paradigm
      SPELL
        gain-life you, 1 + count(in(exile))
      END
      """
    And Alice has "Subject" in hand
    When Alice casts "Subject"
    And the stack resolves
    And the turn ends
    Then Alice has 21 life
    And Alice has "Subject" in exile

  @cr:702.102a
  Scenario: Fuse is for the whole card, in its owner's hand
    Given Alice controls "Grizzly Bears", 5 "Tundra"
    And Bob controls 5 "Tundra"
    And Alice has "Protect // Serve" in hand
    Then Bob cannot cast Alice's "Protect // Serve"
    And Alice cannot cast "Protect" using fuse
