Feature: Wordings that few cards have

  @cr:702.16j
  Scenario: Protection from everything stops targets, damage, Equipment and blockers, and not Wrath of God
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      ORACLE Protection from everything
      END
      """
    And Alice controls "Test Unit", "Bonesplitter"
    And Alice controls 2 "Mountain", 4 "Plains"
    And Alice has "Pyroclasm", "Wrath of God" in hand
    And Bob controls "Wall of Stone", "Rod of Ruin", 3 "Forest"
    Then Alice cannot equip "Bonesplitter" to "Test Unit" because of target
    And Bob cannot activate "Rod of Ruin" targeting "Test Unit" because of target
    When Alice casts "Pyroclasm"
    And the stack resolves
    And Alice attacks with "Test Unit"
    Then "Test Unit" has no damage
    And Bob cannot block "Test Unit" with "Wall of Stone"
    When combat ends
    And Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has "Test Unit" in graveyard

  @cr:702.1a
  Scenario: A reduction of cycling costs spares the discard
    Given Alice controls "Fluctuator"
    And Alice has "Drifting Meadow" in hand
    When Alice uses cycling of "Drifting Meadow"
    And the stack resolves
    Then Alice has "Drifting Meadow" in graveyard
    And Alice has 1 card in hand

  @cr:702.44c
  Scenario: Modular with sunburst counts colors
    Given Alice has "Arcbound Wanderer" in hand
    And Alice controls 4 "Forest", "Island", "Swamp"
    When Alice casts "Arcbound Wanderer"
    And the stack resolves
    Then "Arcbound Wanderer" is 3/3

  @cr:702.82c
  Scenario: Caprichrome devours artifacts, and no other creature
    Given Alice controls 4 "Plains"
    And Alice has "Caprichrome" in hand
    And Alice controls "Grizzly Bears", "Sol Ring", "Bonesplitter"
    And Alice will answer "may" with yes
    When Alice casts "Caprichrome"
    And the stack resolves
    Then Alice is asked "sacrifice" with options "Sol Ring", "Bonesplitter"

  @cr:702.185c
  Scenario: A warped spell is enough for void
    Given Alice controls "Insatiable Skittermaw", 3 "Plains"
    And Alice has "Bygone Colossus" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Bygone Colossus" using warp
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then "Insatiable Skittermaw" has 1 +1/+1 counter

  @cr:701.23h
  Scenario: Looking for two things before one shuffle is one search
    Given the card:
      """
      CARD Test Quest
      COST 0
      TYPE Sorcery
      ORACLE Search your library for a Forest card and an Island card, put them into your hand, then shuffle.
      END
      """
    And Alice has "Test Quest" in hand
    And Alice has "Forest", "Island" on top of her library
    And Bob controls "Archivist of Oghma"
    And Alice will answer "search" with "Forest", "Island"
    When Alice casts "Test Quest"
    And the stack resolves
    Then Alice has "Forest", "Island" in hand
    And Bob has 21 life

  @cr:712.5c
  Scenario: Bruna and Gisela become Brisela
    Given Alice controls "Bruna, the Fading Light", "Gisela, the Broken Blade"
    When the game advances to Alice's end step
    And the stack resolves
    Then "Brisela, Voice of Nightmares" is 9/10

  @cr:102.4
  Scenario: Without teams, a player's team is that player
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Instant
      ORACLE You gain 1 life for each creature your team controls.
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Test Tally" in hand
    And Alice controls "Hill Giant"
    And Bob controls "Gray Ogre"
    And Carol controls "Grizzly Bears"
    When Alice casts "Test Tally"
    And the stack resolves
    Then Alice has 21 life

  @cr:122.7
  Scenario: An ability on the third counter triggers as the count jumps past three
    Given the card:
      """
      CARD Test Clock
      COST 0
      TYPE Artifact
      ORACLE When the third hour counter is put on this artifact, you gain 5 life.
      ORACLE {0}: Put two hour counters on this artifact.
      END
      """
    And Alice controls "Test Clock"
    When Alice activates "Test Clock"
    And the stack resolves
    Then Alice has 20 life
    When Alice activates "Test Clock"
    And the stack resolves
    And Alice activates "Test Clock"
    And the stack resolves
    Then Alice has 25 life

  @cr:113.11
  Scenario: A creature that can't have flying gains only the rest
    Given Bob controls "Archetype of Imagination"
    And Alice controls "Grizzly Bears"
    And Alice controls 2 "Plains"
    And Alice has "Mighty Leap" in hand
    When Alice casts "Mighty Leap" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" does not have flying

  @cr:118.7b @cr:118.7c
  Scenario: A colored reduction with nothing of its color left takes generic mana
    Given the card:
      """
      CARD Test Patron
      COST 0
      TYPE Enchantment
      ORACLE Creature spells you cast cost {G}{G} less to cast.
      END
      """
    And Alice controls "Test Patron", 2 "Mountain"
    And Alice has "Grizzly Bears", "Hill Giant" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then Alice controls "Grizzly Bears", "Hill Giant", 2 tapped "Mountain"

  @cr:120.4a
  Scenario: Excess damage counts what is already marked
    Given Bob controls "Hill Giant"
    And "Hill Giant" has 2 damage
    And Alice controls 3 "Mountain"
    And Alice has "Flame Spill" in hand
    When Alice casts "Flame Spill" targeting "Hill Giant"
    And the stack resolves
    Then Bob has 17 life

  @cr:401.7
  Scenario: Third from the top of a library of one is the bottom
    Given the card:
      """
      CARD Test Sink
      COST 0
      TYPE Instant
      ORACLE Put target creature into its owner's library third from the top.
      END
      """
    And Alice has "Test Sink" in hand
    And Bob controls "Hill Giant"
    And Bob's library is "Forest"
    When Alice casts "Test Sink"
    And the stack resolves
    Then Bob's library is "Forest", "Hill Giant"

  @cr:601.4
  Scenario: A second mode may be chosen because a kicker will be paid
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      ORACLE Kicker {G}
      ORACLE Choose one. If this spell was kicked, choose any number instead.
      ORACLE • You gain 1 life.
      ORACLE • Each opponent loses 1 life.
      END
      """
    And Alice has "Test Boon" in hand
    And Alice controls "Forest"
    When Alice casts "Test Boon" using kicker choosing modes 1 and 2
    And the stack resolves
    Then Alice has 21 life
    And Bob has 19 life

  @cr:603.2h
  Scenario: What is done only once each turn triggers until it has been done
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE Whenever you cast a spell, you may gain 1 life. Do this only once each turn.
      END
      """
    And Alice controls "Test Unit"
    And Alice has 3 "Ornithopter" in hand
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has 21 life
    And "Test Unit" triggered 2 times

  @cr:603.12a
  Scenario: Paying three times triggers the reflexive ability once
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE When this creature enters, you may pay {G} any number of times. When you pay this cost one or more times, put that many +1/+1 counters on this creature.
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls 3 "Forest"
    And Alice will answer "number" with 3
    When Alice casts "Test Unit"
    And the top of the stack resolves
    And the top of the stack resolves
    Then the stack has 1 object
    When the stack resolves
    Then "Test Unit" is 4/4

  @cr:607.2f @cr:607.2m @cr:614.12c
  Scenario: Each of two enchantments has the ability of its own anchor word
    Given the card:
      """
      CARD Test Siege
      COST 0
      TYPE Enchantment
      ORACLE As this enchantment enters, choose Khans or Dragons.
      ORACLE • Khans — Creatures you control get +1/+0.
      ORACLE • Dragons — Creatures you control get +0/+2.
      END
      """
    And Alice has 2 "Test Siege" in hand
    And Alice controls "Grizzly Bears"
    And Alice will answer "mode" with 1
    And Alice will answer "mode" with 2
    When Alice casts "Test Siege"
    And the stack resolves
    Then "Grizzly Bears" is 3/2
    When Alice casts "Test Siege"
    And the stack resolves
    Then "Grizzly Bears" is 3/4

  @cr:611.2e
  Scenario: A creature that is returned as a Zombie enters as one
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Enchantment
      ORACLE Whenever a Zombie enters, you gain 1 life.
      END
      """
    And Alice controls "Test Tally", 5 "Swamp"
    And Bob has "Hill Giant" in graveyard
    And Alice has "Rise from the Grave" in hand
    When Alice casts "Rise from the Grave"
    And the stack resolves
    Then "Hill Giant" is a Zombie
    And Alice has 21 life

  @cr:603.10c
  Scenario: Equipment that is destroyed sees itself come off
    Given Alice controls "Grafted Wargear", "Grizzly Bears"
    And "Grafted Wargear" is attached to "Grizzly Bears"
    And Bob controls 2 "Plains"
    And Bob has "Disenchant" in hand
    When Bob casts "Disenchant" targeting "Grafted Wargear"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard

  @cr:701.19b
  Scenario: A static regeneration works every time
    Given Bob controls "Clergy of the Holy Nimbus"
    And Alice controls "Mountain", 5 "Swamp"
    And Alice has "Shock", "Murder", "Terror" in hand
    When Alice casts "Shock" targeting "Clergy of the Holy Nimbus"
    And the stack resolves
    And Alice casts "Murder" targeting "Clergy of the Holy Nimbus"
    And the stack resolves
    Then "Clergy of the Holy Nimbus" is tapped
    And "Clergy of the Holy Nimbus" has no damage
    When Alice casts "Terror" targeting "Clergy of the Holy Nimbus"
    And the stack resolves
    Then Bob has "Clergy of the Holy Nimbus" in graveyard

  @cr:106.6a
  Scenario: Doubled mana keeps its limit
    Given Alice controls "Mana Reflection", "Ancient Ziggurat"
    And Alice has "Grizzly Bears", "Rampant Growth" in hand
    Then Alice can cast "Grizzly Bears"
    And Alice cannot cast "Rampant Growth" because of cost

  @cr:208.2b
  Scenario: Primal Clay has no size in the graveyard, and its chosen one in play
    Given Alice controls 4 "Plains", 3 "Swamp"
    And Alice has "Primal Clay", "Murder" in hand
    And Alice will answer "mode" with 1
    When Alice casts "Primal Clay"
    And the stack resolves
    Then "Primal Clay" is 3/3
    When Alice casts "Murder"
    And the stack resolves
    Then "Primal Clay" in graveyard is 0/0

  @cr:208.4b
  Scenario: A check of base power leaves out counters
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Instant
      ORACLE You gain 1 life for each creature you control with base power 2.
      END
      """
    And Alice controls "Grizzly Bears", "Llanowar Elves", "Gray Ogre"
    And "Grizzly Bears" has 1 +1/+1 counter
    And Alice has "Test Tally" in hand
    When Alice casts "Test Tally"
    And the stack resolves
    Then Alice has 22 life

  @cr:506.7f
  Scenario: Without attackers there is no time after blockers are declared
    Given Alice has "Chaotic Strike" in hand
    And Alice controls "Grizzly Bears", 2 "Mountain"
    When the game advances to Alice's end of combat step
    Then Alice cannot cast "Chaotic Strike" because of timing
    When the game advances to Alice's precombat main
    And Alice attacks with "Grizzly Bears"
    And the game advances to Alice's end of combat step
    Then Alice can cast "Chaotic Strike"

  @cr:715.2a
  Scenario: A creature spell has an Adventure without going on it
    Given Alice controls "Edgewall Innkeeper"
    And Alice controls 3 "Mountain"
    And Alice has "Bonecrusher Giant" in hand
    When Alice casts "Bonecrusher Giant"
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:614.11b @cr:121.6c
  Scenario: Sindbad discards nothing when its draw is replaced
    Given Alice controls "Sindbad"
    And Alice has "Stinkweed Imp" in graveyard
    And Alice will answer "may" with yes
    When Alice activates "Sindbad"
    And the stack resolves
    Then Alice has "Stinkweed Imp" in hand
