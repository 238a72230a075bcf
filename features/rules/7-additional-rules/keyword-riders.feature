Feature: What is said after a keyword, and about what it has done

  @cr:702.193a @cr:702.193b
  Scenario: A power-up ability costs the permanent's mana cost less in the turn it enters, and is used once
    Given the card:
      """
      CARD Young Hero
      COST {1}{R}{G}
      TYPE Creature
      PT 1/1
      ORACLE Power-up — {4}{R}: Put two +1/+1 counters on this creature.
      END
      """
    And Alice controls 8 "Mountain", "Forest"
    And Alice has "Young Hero" in hand
    When Alice casts "Young Hero"
    And the stack resolves
    And Alice uses power-up of "Young Hero"
    And the stack resolves
    Then "Young Hero" is 3/3
    And Alice controls 4 tapped "Mountain"
    And Alice cannot use power-up of "Young Hero"

  @cr:702.193a
  Scenario: Later it costs all of its cost, though something else has entered
    Given the card:
      """
      CARD Young Hero
      COST {1}{R}{G}
      TYPE Creature
      PT 1/1
      ORACLE Power-up — {4}{R}: Put two +1/+1 counters on this creature.
      END
      """
    And Alice controls "Young Hero", 6 "Mountain"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice uses power-up of "Young Hero"
    And the stack resolves
    Then Alice controls 5 tapped "Mountain"
    And "Young Hero" is 3/3

  @cr:702.193a
  Scenario: An effect makes power-up abilities cheaper, and no others
    Given the card:
      """
      CARD Young Hero
      COST {1}{R}{G}
      TYPE Creature
      PT 1/1
      ORACLE Power-up — {4}{R}: Put two +1/+1 counters on this creature.
      END
      CARD Trainer
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE Power-up abilities of other creatures you control cost {3} less to activate.
      END
      """
    And Alice controls "Young Hero", "Trainer", "Jayemdae Tome", 2 "Mountain"
    Then Alice cannot activate "Jayemdae Tome" because of cost
    When Alice uses power-up of "Young Hero"
    And the stack resolves
    Then "Young Hero" is 3/3

  @cr:107.3a
  Scenario: An ability whose X can't be 0
    Given the card:
      """
      CARD Lair
      COST 0
      TYPE Artifact
      ORACLE {X}: You gain X life. X can't be 0.
      END
      """
    And Alice controls "Lair", "Forest"
    And Bob controls "Lair" as "theirs"
    Then Alice cannot activate Alice's "Lair" with X=0 because of cost
    When Alice activates Alice's "Lair" with X=1
    And the stack resolves
    Then Alice has 21 life
    And Alice cannot activate Alice's "Lair"

  @cr:107.3a @cr:107.3b
  Scenario: A spell whose X can't be 0 can't be cast for free
    Given the card:
      """
      CARD Grind
      COST {X}
      TYPE Sorcery
      ORACLE You gain X life. X can't be 0.
      END
      CARD Free Hand
      COST 0
      TYPE Enchantment
      ORACLE You may cast spells from your hand without paying their mana costs.
      END
      """
    And Alice controls "Free Hand"
    And Alice has "Grind", "Forest" in hand
    Then Alice cannot cast "Grind"
    When Alice plays "Forest"
    And Alice casts "Grind" with X=1
    And the stack resolves
    Then Alice has 21 life

  @cr:107.3a @cr:702.33a
  Scenario: A kicker whose X can't be 0
    Given the card:
      """
      CARD Diver
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE Kicker {X}. X can't be 0.
      ORACLE When this creature enters, if it was kicked, you gain X life.
      END
      """
    And Alice has "Diver", "Forest" in hand
    Then Alice cannot cast "Diver" using kicker
    And Alice can cast "Diver"
    When Alice plays "Forest"
    Then Alice cannot cast "Diver" using kicker with X=0
    When Alice casts "Diver" using kicker with X=1
    And the stack resolves
    Then Alice has 21 life

  @cr:702.62a @cr:107.3d
  Scenario: Suspend X, which can't be 0
    Given the card:
      """
      CARD Chronicler
      COST 9
      TYPE Creature
      PT 1/1
      ORACLE Suspend X—{X}. X can't be 0.
      ORACLE Whenever a time counter is removed from this card while it's exiled, you gain 1 life.
      END
      """
    And Alice has "Chronicler", "Forest" in hand
    And Alice controls "Island"
    And "Island" is tapped
    Then Alice cannot use suspend of "Chronicler"
    When Alice plays "Forest"
    And the game advances to Bob's end
    And the game advances to Alice's precombat main
    Then Alice cannot use suspend of "Chronicler" with X=0
    When Alice uses suspend of "Chronicler" with X=2
    Then "Chronicler" in exile has 2 time counters
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has 21 life
    And "Chronicler" in exile has 1 time counter

  @cr:702.148a
  Scenario: Cleave widens a target
    Given the card:
      """
      CARD Fierce Blow
      COST 0
      TYPE Instant
      ORACLE Cleave {1}
      ORACLE Destroy target [attacking] creature.
      END
      """
    And Alice controls "Forest"
    And Alice has "Fierce Blow" in hand
    And Bob controls "Grizzly Bears"
    Then Alice can cast "Fierce Blow" targeting "Grizzly Bears"
    When Alice casts "Fierce Blow" using cleave targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  @cr:702.148a
  Scenario: Without the cleave cost the words in brackets stand
    Given the card:
      """
      CARD Fierce Blow
      COST 0
      TYPE Instant
      ORACLE Cleave {1}
      ORACLE Destroy target [attacking] creature.
      END
      CARD Narrow Path
      COST 0
      TYPE Sorcery
      ORACLE Cleave {1}
      ORACLE Destroy all creatures [with mana value 2 or less].
      END
      """
    And Alice has "Fierce Blow", 2 "Narrow Path", "Forest" in hand
    And Bob controls "Grizzly Bears", "Hill Giant"
    Then Alice cannot cast "Fierce Blow" targeting "Grizzly Bears"
    When Alice casts "Narrow Path"
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard
    And Bob controls "Hill Giant"
    When Alice plays "Forest"
    And Alice casts "Narrow Path" using cleave
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard

  @cr:702.51c
  Scenario: The creatures that convoked a spell
    Given the card:
      """
      CARD Herd Elder
      COST 3
      TYPE Creature
      PT 1/1
      ORACLE Convoke
      ORACLE When this creature enters, put a +1/+1 counter on each creature that convoked it.
      END
      """
    And Alice controls "Grizzly Bears", "Gray Ogre", "Hill Giant", "Forest"
    And Alice has "Herd Elder" in hand
    When Alice casts "Herd Elder" paying with "Grizzly Bears", "Gray Ogre", "Forest"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Gray Ogre" is 3/3
    And "Hill Giant" has no counters
    And "Herd Elder" is 1/1

  @cr:702.51c
  Scenario: One that has died since still convoked it
    Given the card:
      """
      CARD Big Lizard
      COST 2
      TYPE Creature
      PT 1/1
      ORACLE Convoke
      ORACLE This creature enters with two +1/+1 counters on it for each creature that convoked it.
      END
      CARD Zap
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        destroy $t
      END
      """
    And Alice controls "Grizzly Bears", "Gray Ogre", "Hill Giant"
    And Alice has "Big Lizard" in hand
    And Alice has "Zap" in hand
    When Alice casts "Big Lizard" paying with "Grizzly Bears", "Gray Ogre"
    And Alice casts "Zap" targeting "Grizzly Bears"
    And the stack resolves
    Then "Big Lizard" is 5/5

  @cr:607.2q @cr:702.66a
  Scenario: The cards that were delved for a permanent spell are exiled with it
    Given the card:
      """
      CARD Murk Drake
      COST 3
      TYPE Creature
      PT 1/1
      ORACLE Delve
      ORACLE This creature enters with a +1/+1 counter on it for each instant and sorcery card exiled with it.
      END
      """
    And Alice has "Lightning Bolt", "Giant Growth", "Grizzly Bears" in graveyard
    And Alice has "Terror" in exile
    And Alice has "Murk Drake" in hand
    When Alice casts "Murk Drake" paying with "Lightning Bolt", "Giant Growth", "Grizzly Bears"
    And the stack resolves
    Then "Murk Drake" is 3/3

  @cr:702.143c
  Scenario: A spell that was foretold
    Given the card:
      """
      CARD Cup
      COST 0
      TYPE Instant
      ORACLE You gain 1 life. If this spell was foretold, you gain 10 life.
      ORACLE Foretell {0}
      END
      """
    And Alice controls 2 "Forest"
    And Alice has "Cup" as "plain", "Cup" as "told" in hand
    When Alice casts "plain"
    And the stack resolves
    Then Alice has 21 life
    When Alice uses foretell of "told"
    And the turn ends
    And Alice casts "told"
    And the stack resolves
    Then Alice has 32 life

  @cr:701.4b
  Scenario: A spell asks whether something was beheld
    Given the card:
      """
      CARD Exhale
      COST 0
      TYPE Instant
      ORACLE As an additional cost to cast this spell, you may behold a Bear.
      ORACLE You gain 1 life. If a Bear was beheld, you gain 10 life.
      END
      """
    And Alice has 2 "Exhale", "Grizzly Bears" in hand
    When Alice casts "Exhale"
    And the stack resolves
    Then Alice has 21 life
    When Alice casts "Exhale" using its additional cost
    And the stack resolves
    Then Alice has 32 life

  @cr:701.4a @cr:607.2q
  Scenario: What is beheld and exiled comes back when the permanent leaves
    Given the card:
      """
      CARD Bear Lord
      COST 0
      TYPE Creature
      PT 4/4
      ORACLE As an additional cost to cast this spell, behold a Bear and exile it.
      ORACLE When this creature leaves the battlefield, return the exiled card to its owner's hand.
      END
      CARD Zap
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        destroy $t
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Bear Lord" in hand
    And Alice has "Zap" in hand
    When Alice casts "Bear Lord"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile
    When Alice casts "Zap" targeting "Bear Lord"
    And the stack resolves
    Then Alice has "Grizzly Bears" in hand

  @cr:702.72c
  Scenario: An ability triggers when a creature is championed, and not otherwise
    Given the card:
      """
      CARD Clique
      COST 0
      TYPE Creature
      PT 4/4
      ORACLE Champion a Bear
      ORACLE When a Bear is championed with this creature, you gain 5 life.
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has 2 "Clique" in hand
    And Alice will answer "may" with yes
    When Alice casts "Clique"
    And the stack resolves
    Then Alice has 25 life
    When Alice casts "Clique"
    And the stack resolves
    Then Alice has 25 life
    And Alice has "Clique" in graveyard

  @cr:701.38a
  Scenario: The permanents with the most votes
    Given the card:
      """
      CARD Judgment
      COST 0
      TYPE Sorcery
      ORACLE Starting with you, each player votes for a nonland permanent you don't control. Exile each permanent with the most votes or tied for most votes.
      END
      """
    And Alice has "Judgment" in hand
    And Alice controls "Llanowar Elves"
    And Bob controls "Grizzly Bears", "Gray Ogre", "Hill Giant"
    And Alice will answer "choose" with "Grizzly Bears"
    And Bob will answer "choose" with "Gray Ogre"
    When Alice casts "Judgment"
    And the stack resolves
    Then Bob has "Grizzly Bears", "Gray Ogre" in exile
    And Bob controls "Hill Giant"
    And Alice controls "Llanowar Elves"

  @cr:701.36a
  Scenario: Populating X times
    Given the card:
      """
      CARD Bloom
      COST {X}
      TYPE Sorcery
      ORACLE Create a 1/1 green Saproling creature token. Populate X times.
      END
      """
    And Alice controls 2 "Forest"
    And Alice has "Bloom" in hand
    When Alice casts "Bloom" with X=1
    And the stack resolves
    Then Alice controls 2 creatures

  @cr:702.6a @cr:702.122a
  Scenario: Equip and crew only once each turn
    Given the card:
      """
      CARD Jerkin
      COST 0
      TYPE Artifact
      SUB Equipment
      ORACLE Equip {0}. Activate only once each turn.
      END
      CARD Train
      COST 0
      TYPE Artifact
      SUB Vehicle
      PT 3/3
      ORACLE Crew 1. Activate only once each turn.
      END
      """
    And Alice controls "Jerkin", "Train", "Grizzly Bears", "Gray Ogre"
    And Alice will answer "cost" with "Gray Ogre"
    When Alice uses equip of "Jerkin" targeting "Grizzly Bears"
    And the stack resolves
    And Alice uses crew of "Train"
    And the stack resolves
    Then Alice cannot use equip of "Jerkin"
    And Alice cannot use crew of "Train"

  @cr:702.6a
  Scenario: An equip ability that makes itself cheaper
    Given the card:
      """
      CARD Plate
      COST 0
      TYPE Artifact
      SUB Equipment
      ORACLE Equip {3}. This ability costs {1} less to activate for each creature you control.
      END
      """
    And Alice controls "Plate", "Grizzly Bears", "Gray Ogre", 3 "Forest"
    When Alice uses equip of "Plate" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 tapped "Forest"

  @cr:702.174m
  Scenario: A gift changes how many targets a spell has
    Given the card:
      """
      CARD Wear
      COST 0
      TYPE Sorcery
      ORACLE Gift a card
      ORACLE Destroy target creature. If the gift was promised, instead destroy two target creatures.
      END
      """
    And Alice has 2 "Wear" in hand
    And Bob controls "Grizzly Bears", "Gray Ogre", "Hill Giant"
    When Alice casts "Wear" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob controls 2 creatures
    When Alice casts "Wear" using gift targeting "Gray Ogre", "Hill Giant"
    And the stack resolves
    Then Bob controls 0 creatures

  @cr:701.66a
  Scenario: The land that was earthbent
    Given the card:
      """
      CARD Tremor Call
      COST 0
      TYPE Sorcery
      ORACLE Earthbend 2, then untap that land.
      END
      """
    And Alice controls "Forest", "Island"
    And "Forest" is tapped
    And "Island" is tapped
    And Alice has "Tremor Call" in hand
    When Alice casts "Tremor Call" targeting "Forest"
    And the stack resolves
    Then "Forest" is untapped
    And "Forest" is 2/2
    And "Island" is tapped

  @cr:702.167c
  Scenario: The cards used to craft a permanent
    Given the card:
      """
      CARD Clay // Urn
      LAYOUT transforming
      FACE Clay
      TYPE Artifact
      KEYWORD craft({0}, creature, 1, as: @crafted)
      FACE Urn
      TYPE Artifact
      ACTIVATED {0}
        gain-life you, mana-value(@crafted & in(exile))
      END
      CARD Recall
      COST 0
      TYPE Instant
      SPELL
        target $t, in(exile) | in(graveyard)
        move $t, hand
      END
      """
    And Alice controls "Clay", "Hill Giant"
    And Alice has "Recall" in hand
    When Alice uses craft of "Clay"
    And the stack resolves
    And Alice activates "Urn"
    And the stack resolves
    Then Alice has 24 life
    When Alice casts "Recall" targeting "Hill Giant" in exile
    And the stack resolves
    And Alice activates "Urn"
    And the stack resolves
    Then Alice has 24 life

  @cr:702.167a @cr:702.167c
  Scenario: Craft with two or more is a sorcery, of its player's other permanents and graveyard cards
    Given the card:
      """
      CARD Lattice // Raptor
      LAYOUT transforming
      FACE Lattice
      TYPE Artifact
      KEYWORD craft-many({1}, artifact, 2, as: @crafted)
      FACE Raptor
      TYPE Artifact
      ACTIVATED {0}
        gain-life you, count(@crafted & in(exile))
      END
      """
    And it is Alice's upkeep
    And Alice controls "Lattice", "Millstone", "Ornithopter", "Jayemdae Tome", "Grizzly Bears", "Forest"
    And Alice has "Juggernaut" in graveyard
    And Alice has "Black Vise" in hand
    And Bob has "The Hive" in graveyard
    And Bob controls "Icy Manipulator"
    And "Lattice" is owned by Bob
    Then Alice cannot use craft of "Lattice" because of timing
    When the game advances to Alice's precombat main
    And Alice uses craft of "Lattice"
    Then Alice cannot answer "cost" with "Millstone"
    And Alice cannot answer "cost" with "Millstone", "Grizzly Bears"
    And Alice cannot answer "cost" with "Millstone", "Lattice"
    And Alice cannot answer "cost" with "Millstone", "Black Vise" in hand
    And Alice cannot answer "cost" with "Millstone", "The Hive" in graveyard
    And Alice cannot answer "cost" with "Millstone", "Icy Manipulator"
    And Alice can answer "cost" with "Millstone", "Ornithopter"
    When Alice answers "cost" with "Millstone", "Ornithopter", "Juggernaut"
    Then Bob has "Lattice" in exile
    And "Forest" is tapped
    When the stack resolves
    And Bob activates "Raptor"
    And the stack resolves
    Then Bob has 23 life

  @cr:208.4b
  Scenario: A base size leaves out what modifies it, and follows what sets it
    Given the card:
      """
      CARD Shrink
      COST 0
      TYPE Instant
      ORACLE Target creature has base power and toughness 1/4 until end of turn.
      END
      """
    And Alice controls "Grizzly Bears", "Forest"
    And Alice has "Giant Growth", "Shrink" in hand
    When Alice casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has base size 2/2
    And "Grizzly Bears" does not have base size 5/5
    When Alice casts "Shrink" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has base size 1/4
    And "Grizzly Bears" does not have base size 1/2
    And "Grizzly Bears" is 4/7
