Feature: Keywords of permanents

  @cr:702.64 @cr:702.64a @cr:702.64b @cr:702.64c
  Scenario: Each absorb prevents its amount from each source
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/9
      KEYWORD absorb(1), absorb(1)
      END
      """
    And Alice controls "Test Unit"
    And Bob controls "Hill Giant", "Craw Wurm"
    And Alice will answer "replacement" with ability 1 of "Test Unit"
    And Alice will answer "replacement" with ability 1 of "Test Unit"
    And Alice will answer "combat-damage" with 1 to "Hill Giant"
    When Alice attacks with "Test Unit"
    And Bob blocks "Test Unit" with "Hill Giant", "Craw Wurm"
    And combat ends
    Then "Test Unit" has 5 damage

  @cr:702.135 @cr:702.135a
  Scenario: Afterlife leaves fliers
    Given Alice controls "Ministrant of Obligation", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Ministrant of Obligation"
    And the stack resolves
    Then Alice controls 2 white black Spirit creatures
    And "Spirit" has flying

  @cr:702.165 @cr:702.165a
  Scenario: Backup lends its abilities to another creature for the turn
    Given Alice has "Golden-Scale Aeronaut" in hand
    And Alice controls "Grizzly Bears", 5 "Plains"
    And Alice will answer "target" with "Grizzly Bears"
    When Alice casts "Golden-Scale Aeronaut"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Grizzly Bears" has flying
    When the turn ends
    Then "Grizzly Bears" does not have flying
    And "Grizzly Bears" is 3/3

  @cr:702.54 @cr:702.54a @cr:702.54c
  Scenario: Bloodthirst needs damage to an opponent
    Given Alice has "Scab-Clan Mauler" as "early", "Scab-Clan Mauler" as "late" in hand
    And Alice controls "Grizzly Bears", 2 "Mountain", 2 "Forest"
    When Alice casts "early"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And combat ends
    And Alice casts "late"
    And the stack resolves
    Then "early" is 1/1
    And "late" is 3/3

  @cr:702.72 @cr:702.72a @cr:702.72b
  Scenario: A championed creature comes back
    Given Alice has "Changeling Hero", "Vindicate" in hand
    And Alice controls "Grizzly Bears", "Hill Giant", 7 "Plains", "Swamp"
    And Alice will answer "may" with yes
    And Alice will answer "cost" with "Grizzly Bears"
    When Alice casts "Changeling Hero"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile
    When Alice casts "Vindicate" targeting "Changeling Hero"
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  @cr:702.72a
  Scenario: With nothing to champion it is sacrificed
    Given Alice controls 5 "Plains"
    And Alice has "Changeling Hero" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Changeling Hero"
    And the stack resolves
    Then Alice has "Changeling Hero" in graveyard

  @cr:702.24 @cr:702.24a
  Scenario: Cumulative upkeep grows, and is paid whole or not at all
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD cumulative-upkeep([{G}, life(1)])
      END
      """
    And Alice controls "Test Unit", 2 "Forest"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When the game advances to turn 7
    And the stack resolves
    Then Alice has 17 life
    And Alice controls 2 tapped lands
    And "Test Unit" has 2 age counters
    When the game advances to turn 9
    And the stack resolves
    Then Alice has "Test Unit" in graveyard
    And Alice has 17 life

  @cr:702.24b
  Scenario: Two cumulative upkeeps share their counters
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD cumulative-upkeep(life(1)), cumulative-upkeep(life(1))
      END
      """
    And Alice controls "Test Unit"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "order-triggers" with any order
    When the game advances to turn 5
    And the stack resolves
    Then Alice has 17 life

  @cr:702.82 @cr:702.82a
  Scenario: Devour counts what was sacrificed
    Given Alice has "Thunder-Thrash Elder" in hand
    And Alice controls "Grizzly Bears", "Hill Giant", "Gray Ogre", 3 "Mountain"
    And Alice will answer "may" with yes
    And Alice will answer "sacrifice" with "Grizzly Bears", "Hill Giant"
    When Alice casts "Thunder-Thrash Elder"
    And the stack resolves
    Then "Thunder-Thrash Elder" is 7/7
    And Alice controls 2 creatures

  @cr:702.38 @cr:702.38a
  Scenario: Amplify reveals cards of its creature types
    Given Alice controls 6 "Forest"
    And Alice has "Feral Throwback", 2 "Leatherback Baloth", "Hill Giant" in hand
    When Alice casts "Feral Throwback"
    And the top of the stack resolves
    Then Alice cannot answer "choose" with "Hill Giant"
    When Alice answers "choose" with 2 "Leatherback Baloth"
    Then "Feral Throwback" is 7/7

  @cr:702.30 @cr:702.30a
  Scenario: Echo is owed once
    Given Alice has "Pouncing Jaguar" in hand
    And Alice controls "Forest", "Snow-Covered Forest"
    And Alice will answer "may" with yes
    When Alice casts "Pouncing Jaguar"
    And the stack resolves
    And the game advances to turn 5
    And the stack resolves
    Then "Forest" is tapped
    When the game advances to turn 7
    Then "Pouncing Jaguar" triggered 1 time
    And Alice controls "Pouncing Jaguar"

  @cr:702.30a
  Scenario: A new controller owes echo anew
    Given Alice controls "Pouncing Jaguar"
    And Bob controls 4 "Island"
    And Bob has "Dominate" in hand
    When Bob casts "Dominate" with X=1 targeting "Pouncing Jaguar"
    And the stack resolves
    And the game advances to turn 4
    And the stack resolves
    Then Alice has "Pouncing Jaguar" in graveyard

  @cr:702.30a
  Scenario: What arrives during an upkeep owes echo in the next
    Given it is Alice's upkeep
    And Alice controls 3 "Forest"
    And Alice has "Simian Grunts" in hand
    And Alice will answer "may" with no
    When Alice casts "Simian Grunts"
    And the stack resolves
    And the game advances to turn 5
    And the stack resolves
    Then Alice has "Simian Grunts" in graveyard

  @cr:702.100 @cr:702.100a @cr:702.100d @cr:603.4
  Scenario: Evolve compares again as it resolves
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD evolve, evolve
      END
      """
    And Alice controls "Test Unit"
    And Alice has "Ornithopter" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Ornithopter"
    And the stack resolves
    Then "Test Unit" triggered 2 times
    And "Test Unit" is 2/2

  @cr:702.101 @cr:702.101a
  Scenario: Extort gains what all opponents lose
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Syndic of Tithes", "Swamp"
    And Alice has "Mox Ruby" in hand
    And Alice will answer "may" with yes
    When Alice casts "Mox Ruby"
    And the stack resolves
    Then Alice has 23 life
    And Dave has 19 life

  @cr:702.110 @cr:702.110a @cr:702.110b
  Scenario: A creature can exploit itself
    Given Alice has "Qarsi Sadist" in hand
    And Alice controls "Grizzly Bears", 2 "Swamp"
    And Alice will answer "may" with yes
    And Alice will answer "sacrifice" with "Qarsi Sadist"
    When Alice casts "Qarsi Sadist"
    And the stack resolves
    Then Alice has 22 life
    And Alice has "Qarsi Sadist" in graveyard

  @cr:702.110b
  Scenario: A creature that has left exploits nothing
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/1
      KEYWORD exploit
      END
      """
    And the card:
      """
      CARD Test Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED exploits(creature)
        gain-life you, 1
      END
      """
    And Alice has "Test Unit", "Murder" in hand
    And Alice controls "Grizzly Bears", "Test Watcher", 3 "Swamp"
    And Alice will answer "may" with yes
    When Alice casts "Test Unit"
    And the top of the stack resolves
    And Alice casts "Murder" targeting "Test Unit"
    And the stack resolves
    Then Alice has 20 life
    And Alice has "Grizzly Bears" in graveyard

  @cr:702.32 @cr:702.32a
  Scenario: Fading outlasts its last counter by a turn
    Given Alice controls "Forest"
    And Alice has "Skyshroud Ridgeback" in hand
    When Alice casts "Skyshroud Ridgeback"
    And the stack resolves
    And the game advances to turn 7
    And the stack resolves
    Then "Skyshroud Ridgeback" has no counters
    When the game advances to turn 9
    And the stack resolves
    Then Alice has "Skyshroud Ridgeback" in graveyard

  @cr:702.63 @cr:702.63a
  Scenario: Vanishing ends with its last counter
    Given Alice controls 4 "Swamp"
    And Alice has "Waning Wurm" in hand
    When Alice casts "Waning Wurm"
    And the stack resolves
    And the game advances to turn 5
    And the stack resolves
    Then "Waning Wurm" has 1 time counter
    When the game advances to turn 7
    And the stack resolves
    Then Alice has "Waning Wurm" in graveyard

  @cr:702.92 @cr:702.92a
  Scenario: An Equipment brings its own Phyrexian Germ
    Given Alice controls "Plains"
    And Alice has "Flayer Husk" in hand
    When Alice casts "Flayer Husk"
    And the stack resolves
    Then "Flayer Husk" is attached to "Phyrexian Germ"
    And "Phyrexian Germ" is 1/1

  @cr:702.163 @cr:702.163a
  Scenario: An Equipment brings its own Rebel
    Given Alice controls 2 "Mountain"
    And Alice has "Barbed Batterfist" in hand
    When Alice casts "Barbed Batterfist"
    And the stack resolves
    Then Alice controls 1 red token
    And "Barbed Batterfist" is attached

  @cr:702.182 @cr:702.182a
  Scenario: An Equipment brings its own Hero
    Given Alice controls 2 "Plains"
    And Alice has "White Mage's Staff" in hand
    When Alice casts "White Mage's Staff"
    And the stack resolves
    Then "White Mage's Staff" is attached to "Hero"
    And "Hero" is 2/2

  @cr:702.92a @cr:301.5c
  Scenario: Of two Germs, one is equipped
    Given Alice has "Flayer Husk" in hand
    And Alice controls "Parallel Lives", "Plains"
    When Alice casts "Flayer Husk"
    And the stack resolves
    Then Alice controls 1 creature

  @cr:702.67 @cr:702.67a @cr:301.6
  Scenario: A Fortification goes on a land
    Given Alice controls "Darksteel Garrison", "Forest", "Grizzly Bears", 3 "Plains"
    Then Alice cannot use fortify of "Darksteel Garrison" targeting "Grizzly Bears" because of target
    When Alice uses fortify of "Darksteel Garrison" targeting "Forest"
    And the stack resolves
    Then "Darksteel Garrison" is attached to "Forest"

  @cr:702.58 @cr:702.58a
  Scenario: Graft moves one counter, to any creature
    Given Alice has "Helium Squirter", "Grizzly Bears" in hand
    And Alice controls 5 "Island", 2 "Forest"
    And Alice will answer "may" with yes
    When Alice casts "Helium Squirter"
    And the stack resolves
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Helium Squirter" is 2/2
    And "Grizzly Bears" is 3/3

  @cr:702.191 @cr:702.191a
  Scenario: Increment compares the mana spent with power or toughness
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/1
      KEYWORD increment
      END
      """
    And Alice controls "Test Unit", 3 "Forest"
    And Alice has "Llanowar Elves", "Grizzly Bears" in hand
    When Alice casts "Llanowar Elves"
    And the stack resolves
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Test Unit" is 4/2
    And "Test Unit" triggered 1 time

  @cr:702.43 @cr:702.43a
  Scenario: Modular passes on the counters that it had
    Given Alice has "Arcbound Prototype", "Vindicate" in hand
    And Alice controls "Obsianus Golem", "Grizzly Bears", 4 "Plains", "Swamp"
    And Alice will answer "may" with yes
    When Alice casts "Arcbound Prototype"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Arcbound Prototype"
    And the stack resolves
    Then "Obsianus Golem" has 2 +1/+1 counters

  @cr:702.107 @cr:702.107a
  Scenario: Outlast taps, as a sorcery
    Given Alice controls "Disowned Ancestor" as "a", "Disowned Ancestor" as "b", 4 "Swamp"
    When Alice uses outlast of "a"
    Then Alice cannot use outlast of "b" because of timing
    When the stack resolves
    Then "a" is 1/5
    And "a" is tapped

  @cr:702.79 @cr:702.79a
  Scenario: With persist it returns once, to its owner
    Given Alice controls "Safehold Elite", 4 "Plains", 2 "Swamp"
    And "Safehold Elite" is owned by Bob
    And Alice has 2 "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Safehold Elite"
    And the stack resolves
    Then Bob controls "Safehold Elite"
    And "Safehold Elite" is 1/1
    When Alice casts "Vindicate" targeting "Safehold Elite"
    And the stack resolves
    Then Bob has "Safehold Elite" in graveyard

  @cr:702.93 @cr:702.93a
  Scenario: With undying it returns once, to its owner
    Given Alice controls "Sightless Ghoul", 4 "Plains", 2 "Swamp"
    And "Sightless Ghoul" is owned by Bob
    And Alice has 2 "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Sightless Ghoul"
    And the stack resolves
    Then Bob controls "Sightless Ghoul"
    And "Sightless Ghoul" is 3/3
    When Alice casts "Vindicate" targeting "Sightless Ghoul"
    And the stack resolves
    Then Bob has "Sightless Ghoul" in graveyard

  @cr:702.93a @cr:704.8
  Scenario: Undying sees the counter that it had as counters killed it
    Given Alice controls "Young Wolf", 3 "Swamp"
    And "Young Wolf" has 1 +1/+1 counter
    And Alice has "Blight Rot" in hand
    When Alice casts "Blight Rot" targeting "Young Wolf"
    And the stack resolves
    Then Alice has "Young Wolf" in graveyard

  @cr:702.79a @cr:122.6
  Scenario: The counter of persist is there as it enters, and can be replaced
    Given the card:
      """
      CARD Test Scales
      COST 0
      TYPE Enchantment
      STATIC
        change-amount gets-counters(creature), that-much * 2
      TRIGGERED enters(creature & where(power(it) = 1))
        gain-life you, 1
      END
      """
    And Alice controls "Gravelgill Axeshark", "Test Scales", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Gravelgill Axeshark"
    And the stack resolves
    Then "Gravelgill Axeshark" is 1/1
    And Alice has 21 life

  @cr:702.156 @cr:702.156a
  Scenario: Ravenous draws from five up
    Given Alice has "Aberrant" as "a", "Aberrant" as "b" in hand
    And Alice controls 9 "Forest", 4 "Forest"
    When Alice casts "a" with X=4
    And the stack resolves
    And Alice casts "b" with X=5
    And the stack resolves
    Then "a" is 4/4
    And "b" is 5/5
    And Alice has 1 card in hand

  @cr:702.136 @cr:702.136a
  Scenario: Riot gives a counter or haste
    Given Alice controls 2 "Mountain", 2 "Forest"
    And Alice has "Zhur-Taa Goblin" as "a", "Zhur-Taa Goblin" as "b" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When Alice casts "a"
    And the stack resolves
    And Alice casts "b"
    And the stack resolves
    Then "a" is 3/3
    And Alice cannot attack with "a" because of restriction
    And "b" is 2/2
    And Alice can attack with "b"

  @cr:702.98 @cr:702.98a
  Scenario: An unleashed creature cannot block
    Given Alice controls "Swamp"
    And Alice has "Rakdos Cackler" in hand
    And Bob controls "Grizzly Bears"
    And Alice will answer "may" with yes
    When Alice casts "Rakdos Cackler"
    And the stack resolves
    And the turn ends
    And Bob attacks with "Grizzly Bears"
    Then "Rakdos Cackler" is 2/2
    And Alice cannot block "Grizzly Bears" with "Rakdos Cackler" because of restriction

  @cr:702.46 @cr:702.46a
  Scenario: Soulshift returns a small enough Spirit
    Given Alice controls "Hundred-Talon Kami", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Alice has "Kami of Old Stone", "Grizzly Bears" in graveyard
    And Alice will answer "may" with yes
    When Alice casts "Vindicate" targeting "Hundred-Talon Kami"
    And the stack resolves
    Then Alice has "Kami of Old Stone" in hand

  @cr:702.71 @cr:702.71a
  Scenario: Transfigure finds a creature of the same mana value
    Given Alice controls "Fleshwrither", 3 "Swamp"
    And Alice's library is "Grizzly Bears", "Hill Giant", "Wrath of God"
    When Alice uses transfigure of "Fleshwrither"
    And the top of the stack resolves
    Then Alice is asked "search" with options "Hill Giant"
    When Alice answers "search" with "Hill Giant"
    Then Alice controls "Hill Giant"

  @cr:702.89 @cr:702.89a
  Scenario: Umbra armor takes the place of lethal damage
    Given Alice controls "Hyena Umbra", "Grizzly Bears", "Mountain"
    And "Hyena Umbra" is attached to "Grizzly Bears"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has no damage
    And Alice has "Hyena Umbra" in graveyard

  @cr:702.95 @cr:702.95a @cr:702.95b @cr:702.95d @cr:702.95e
  Scenario: Soulbond pairs with one creature at a time
    Given Alice has "Druid's Familiar", "Memnite" as "a", "Memnite" as "b", "Vindicate" in hand
    And Alice controls "Grizzly Bears", 4 "Forest", 2 "Plains", "Swamp"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Druid's Familiar"
    And the stack resolves
    And Alice casts "a"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Druid's Familiar" is 4/4
    And "a" is 1/1
    When Alice casts "Vindicate" targeting "Grizzly Bears"
    And the stack resolves
    Then "Druid's Familiar" is 2/2
    When Alice casts "b"
    And the stack resolves
    Then "b" is 3/3
    And "a" is 1/1

  @cr:702.95e
  Scenario: A change of control ends a pair for good
    Given Alice has "Druid's Familiar" in hand
    And Alice controls "Grizzly Bears", 4 "Forest"
    And Bob controls 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    And Alice will answer "may" with yes
    When Alice casts "Druid's Familiar"
    And the stack resolves
    And Bob casts "Act of Aggression" targeting "Grizzly Bears"
    And the stack resolves
    And the turn ends
    Then Alice controls "Grizzly Bears"
    And "Grizzly Bears" is 2/2
    And "Druid's Familiar" is 2/2

  @cr:702.104 @cr:702.104a @cr:702.104b
  Scenario: An opponent decides on tribute
    Given Alice controls 10 "Forest"
    And Alice has "Snake of the Golden Grove" as "a", "Snake of the Golden Grove" as "b" in hand
    And Bob will answer "may" with yes
    And Bob will answer "may" with no
    When Alice casts "a"
    And the stack resolves
    And Alice casts "b"
    And the stack resolves
    Then "a" is 7/7
    And "b" is 4/4
    And Alice has 24 life

  @cr:702.75 @cr:702.75a
  Scenario: Hideaway hides one card, for a linked ability
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD hideaway(2, as: @hidden)
      ACTIVATED {0}
        move @hidden, hand
      END
      """
    And Alice has "Test Unit" in hand
    And Alice's library is "Terror", "Forest", "Island"
    And Alice will answer "choose" with "Terror"
    When Alice casts "Test Unit"
    And the stack resolves
    Then Alice can see "Terror"
    And Bob cannot see "Terror"
    And Alice's library is "Island", "Forest"
    When Alice activates "Test Unit"
    And the stack resolves
    Then Alice has "Terror" in hand

  @cr:702.151 @cr:702.151a @cr:702.151b @cr:301.5c
  Scenario: A reconfigured Equipment is no creature until it is unattached
    Given Alice controls "Rabbit Battery", "Grizzly Bears", 2 "Mountain"
    Then Alice can use reconfigure of "Rabbit Battery" targeting "Grizzly Bears"
    And Alice cannot activate ability 2 of "Rabbit Battery"
    When Alice activates ability 1 of "Rabbit Battery" targeting "Grizzly Bears"
    And the stack resolves
    Then "Rabbit Battery" is attached to "Grizzly Bears"
    And "Rabbit Battery" is not a creature
    When Alice activates ability 2 of "Rabbit Battery"
    And the stack resolves
    Then "Rabbit Battery" is a creature
    And "Rabbit Battery" is not attached

  @cr:702.11d @cr:702.11e
  Scenario: Hexproof from a color stops only opponents, and is lost with hexproof
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 4/4
      KEYWORD hexproof-from(red)
      END
      """
    And the card:
      """
      CARD Test Exposure
      COST 0
      TYPE Instant
      SPELL
        target $t, creature & has(hexproof)
        lasting this-turn
          affect $t, lose(hexproof)
      END
      """
    And Alice controls "Test Unit", "Mountain"
    And Bob controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob has "Lightning Bolt", "Test Exposure" in hand
    Then Alice can cast "Lightning Bolt" targeting "Test Unit"
    And Bob cannot cast "Lightning Bolt" targeting "Test Unit" because of target
    When Bob casts "Test Exposure" targeting "Test Unit"
    And the stack resolves
    Then Bob can cast "Lightning Bolt" targeting "Test Unit"

  @cr:702.6c
  Scenario: Equip with a quality targets only such creatures
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Artifact
      SUB Equipment
      KEYWORD equip({0}, what: Bear)
      END
      """
    And Alice controls "Test Unit", "Grizzly Bears", "Hill Giant"
    Then Alice cannot equip "Test Unit" to "Hill Giant" because of target
    And Alice can equip "Test Unit" to "Grizzly Bears"

  @cr:702.82b
  Scenario: A creature counts only what its own devour took
    Given Alice controls 5 "Forest", "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And Alice has "Skullmulcher" in hand
    And Alice will answer "may" with yes
    And Alice will answer "sacrifice" with "Grizzly Bears", "Hill Giant"
    When Alice casts "Skullmulcher"
    And the stack resolves
    Then Alice has 2 cards in hand
