Feature: What is said after a keyword, and about what it has done

  @cr:702.193a @cr:702.193b
  Scenario: A power-up ability costs the permanent's mana cost less in the turn it enters, and is used once
    Given Alice controls 9 "Plains"
    And Alice has "Brave Brawler" in hand
    When Alice casts "Brave Brawler"
    And the stack resolves
    And Alice uses power-up of "Brave Brawler"
    And the stack resolves
    Then "Brave Brawler" is 4/3
    And Alice controls 5 tapped "Plains"
    And Alice cannot use power-up of "Brave Brawler"

  @cr:702.193a
  Scenario: Later it costs all of its cost, though something else has entered
    Given Alice controls "Serpent Specialist", 6 "Forest"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice uses power-up of "Serpent Specialist"
    And the stack resolves
    Then Alice controls 4 tapped "Forest"
    And "Serpent Specialist" is 3/3

  @cr:702.193a
  Scenario: An effect makes power-up abilities cheaper, and no others
    Given Alice controls "Serpent Specialist", "Hulk, Gamma Goliath", "Jayemdae Tome", "Forest"
    Then Alice cannot activate "Jayemdae Tome" because of cost
    When Alice uses power-up of "Serpent Specialist"
    And the stack resolves
    Then "Serpent Specialist" is 3/3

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
      """
    And Alice controls "Omniscience"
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
    Given Alice controls 6 "Plains"
    And Alice has "Fierce Retribution" in hand
    And Bob controls "Grizzly Bears"
    Then Alice can cast "Fierce Retribution" targeting "Grizzly Bears"
    When Alice casts "Fierce Retribution" using cleave targeting "Grizzly Bears"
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
    Given Alice controls "Grizzly Bears", "Gray Ogre", "Hill Giant", 3 "Plains"
    And Alice has "Venerated Loxodon" in hand
    When Alice casts "Venerated Loxodon" paying with "Grizzly Bears", "Gray Ogre", 3 "Plains"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Gray Ogre" is 3/3
    And "Hill Giant" has no counters
    And "Venerated Loxodon" is 4/4

  @cr:702.51c
  Scenario: One that has died since still convoked it
    Given Alice controls "Grizzly Bears", "Gray Ogre", "Hill Giant", 5 "Forest", 3 "Swamp"
    And Alice has "Ancient Imperiosaur" in hand
    And Alice has "Murder" in hand
    When Alice casts "Ancient Imperiosaur" paying with "Grizzly Bears", "Gray Ogre", 5 "Forest"
    And Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then "Ancient Imperiosaur" is 10/10

  @cr:607.2q @cr:702.66a
  Scenario: The cards that were delved for a permanent spell are exiled with it
    Given Alice has "Lightning Bolt", "Giant Growth", "Grizzly Bears" in graveyard
    And Alice has "Terror" in exile
    And Alice controls 4 "Island"
    And Alice has "Murktide Regent" in hand
    When Alice casts "Murktide Regent" paying with "Lightning Bolt", "Giant Growth", "Grizzly Bears", 4 "Island"
    And the stack resolves
    Then "Murktide Regent" is 5/5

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
    Given Alice controls "Llanowar Elves", 4 "Forest", 2 "Plains", "Swamp"
    And Alice has "Champions of the Perfect" in hand
    And Alice has "Vindicate" in hand
    When Alice casts "Champions of the Perfect"
    And the stack resolves
    Then Alice has "Llanowar Elves" in exile
    When Alice casts "Vindicate" targeting "Champions of the Perfect"
    And the stack resolves
    Then Alice has "Llanowar Elves" in hand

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
    Given Alice has "Council's Judgment" in hand
    And Alice controls "Llanowar Elves", 3 "Plains"
    And Bob controls "Grizzly Bears", "Gray Ogre", "Hill Giant"
    And Alice will answer "choose" with "Grizzly Bears"
    And Bob will answer "choose" with "Gray Ogre"
    When Alice casts "Council's Judgment"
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
    Given Alice controls "Leather Armor", "Luxurious Locomotive", "Grizzly Bears", "Gray Ogre"
    And Alice will answer "cost" with "Gray Ogre"
    When Alice uses equip of "Leather Armor" targeting "Grizzly Bears"
    And the stack resolves
    And Alice uses crew of "Luxurious Locomotive"
    And the stack resolves
    Then Alice cannot use equip of "Leather Armor"
    And Alice cannot use crew of "Luxurious Locomotive"

  @cr:702.6a
  Scenario: An equip ability that makes itself cheaper
    Given Alice controls "Plate Armor", "Grizzly Bears", 2 "Bonesplitter", 3 "Forest"
    When Alice uses equip of "Plate Armor" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 tapped "Forest"

  @cr:702.174m
  Scenario: A gift changes how many targets a spell has
    Given Alice controls 4 "Forest"
    And Alice has 2 "Wear Down" in hand
    And Bob controls "Sol Ring", "Millstone", "Crusade"
    When Alice casts "Wear Down" targeting "Sol Ring"
    And the stack resolves
    Then Bob controls 2 permanents
    When Alice casts "Wear Down" using gift targeting "Millstone", "Crusade"
    And the stack resolves
    Then Bob controls 0 permanents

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
