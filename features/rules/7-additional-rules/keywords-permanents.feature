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
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD afterlife(2)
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
    And Alice has "Test Doom" in hand
    When Alice casts "Test Doom" targeting "Test Unit"
    And the stack resolves
    Then Alice controls 2 white black Spirit creatures
    And "Spirit" has flying

  @cr:702.165 @cr:702.165a
  Scenario: Backup lends its abilities to another creature for the turn
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD backup(2, [flying]), flying
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Grizzly Bears"
    And Alice will answer "target" with "Grizzly Bears"
    When Alice casts "Test Unit"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" has flying
    When the turn ends
    Then "Grizzly Bears" does not have flying
    And "Grizzly Bears" is 4/4

  @cr:702.54 @cr:702.54a @cr:702.54c
  Scenario: Bloodthirst needs damage to an opponent
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD bloodthirst(2)
      END
      """
    And Alice has "Test Unit" as "early", "Test Unit" as "late" in hand
    And Alice controls "Grizzly Bears"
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
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 4/4
      KEYWORD champion(Bear)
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
    And Alice has "Test Unit", "Test Doom" in hand
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Alice will answer "may" with yes
    When Alice casts "Test Unit"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile
    When Alice casts "Test Doom" targeting "Test Unit"
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  @cr:702.72a
  Scenario: With nothing to champion it is sacrificed
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      SUB Bear
      PT 4/4
      KEYWORD champion(Bear)
      END
      """
    And Alice has "Test Unit" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Test Unit"
    And the stack resolves
    Then Alice has "Test Unit" in graveyard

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
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 0/0
      KEYWORD devour(2)
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And Alice will answer "may" with yes
    And Alice will answer "sacrifice" with "Grizzly Bears", "Hill Giant"
    When Alice casts "Test Unit"
    And the stack resolves
    Then "Test Unit" is 4/4
    And Alice controls 2 creatures

  @cr:702.38 @cr:702.38a
  Scenario: Amplify reveals cards of its creature types
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      SUB Bear
      PT 1/1
      KEYWORD amplify(2)
      END
      """
    And Alice has "Test Unit", 2 "Grizzly Bears", "Hill Giant" in hand
    When Alice casts "Test Unit"
    And the top of the stack resolves
    Then Alice cannot answer "choose" with "Hill Giant"
    When Alice answers "choose" with 2 "Grizzly Bears"
    Then "Test Unit" is 5/5

  @cr:702.30 @cr:702.30a
  Scenario: Echo is owed once
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD echo({G})
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Forest"
    And Alice will answer "may" with yes
    When Alice casts "Test Unit"
    And the stack resolves
    And the game advances to turn 5
    And the stack resolves
    Then "Forest" is tapped
    When the game advances to turn 7
    Then "Test Unit" triggered 1 time
    And Alice controls "Test Unit"

  @cr:702.30a
  Scenario: A new controller owes echo anew
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD echo({G})
      END
      """
    And the card:
      """
      CARD Test Theft
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        lasting forever
          affect $t, controller(you)
      END
      """
    And Alice controls "Test Unit"
    And Bob has "Test Theft" in hand
    When Bob casts "Test Theft" targeting "Test Unit"
    And the stack resolves
    And the game advances to turn 4
    And the stack resolves
    Then Alice has "Test Unit" in graveyard

  @cr:702.30a
  Scenario: What arrives during an upkeep owes echo in the next
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD flash, echo({G})
      END
      """
    And it is Alice's upkeep
    And Alice has "Test Unit" in hand
    When Alice casts "Test Unit"
    And the stack resolves
    And the game advances to turn 5
    And the stack resolves
    Then Alice has "Test Unit" in graveyard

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
    And the card:
      """
      CARD Test Wall
      COST 0
      TYPE Creature
      PT 0/2
      END
      """
    And Alice controls "Test Unit"
    And Alice has "Test Wall" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Test Wall"
    And the stack resolves
    Then "Test Unit" triggered 2 times
    And "Test Unit" is 2/2

  @cr:702.101 @cr:702.101a
  Scenario: Extort gains what all opponents lose
    Given the players are Alice, Bob, Carol and Dave
    And the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD extort
      END
      """
    And Alice controls "Test Unit", "Swamp"
    And Alice has "Mox Ruby" in hand
    And Alice will answer "may" with yes
    When Alice casts "Mox Ruby"
    And the stack resolves
    Then Alice has 23 life
    And Dave has 19 life

  @cr:702.110 @cr:702.110a @cr:702.110b
  Scenario: A creature can exploit itself
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/1
      KEYWORD exploit
      TRIGGERED exploits(this)
        gain-life you, power(that-object)
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Grizzly Bears"
    And Alice will answer "may" with yes
    And Alice will answer "sacrifice" with "Test Unit"
    When Alice casts "Test Unit"
    And the stack resolves
    Then Alice has 23 life
    And Alice has "Test Unit" in graveyard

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
    And Alice has "Test Unit", "Test Doom" in hand
    And Alice controls "Grizzly Bears", "Test Watcher"
    And Alice will answer "may" with yes
    When Alice casts "Test Unit"
    And the top of the stack resolves
    And Alice casts "Test Doom" targeting "Test Unit"
    And the stack resolves
    Then Alice has 20 life
    And Alice has "Grizzly Bears" in graveyard

  @cr:702.32 @cr:702.32a
  Scenario: Fading outlasts its last counter by a turn
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD fading(1)
      END
      """
    And Alice has "Test Unit" in hand
    When Alice casts "Test Unit"
    And the stack resolves
    And the game advances to turn 5
    And the stack resolves
    Then "Test Unit" has no counters
    When the game advances to turn 7
    And the stack resolves
    Then Alice has "Test Unit" in graveyard

  @cr:702.63 @cr:702.63a
  Scenario: Vanishing ends with its last counter
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD vanishing(2)
      END
      """
    And Alice has "Test Unit" in hand
    When Alice casts "Test Unit"
    And the stack resolves
    And the game advances to turn 5
    And the stack resolves
    Then "Test Unit" has 1 time counter
    When the game advances to turn 7
    And the stack resolves
    Then Alice has "Test Unit" in graveyard

  @cr:702.92 @cr:702.92a
  Scenario: An Equipment brings its own Phyrexian Germ
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Artifact
      SUB Equipment
      KEYWORD living-weapon
      STATIC
        affect attached, boost(1, 1)
      END
      """
    And Alice has "Test Unit" in hand
    When Alice casts "Test Unit"
    And the stack resolves
    Then "Test Unit" is attached to "Phyrexian Germ"
    And "Phyrexian Germ" is 1/1

  @cr:702.163 @cr:702.163a
  Scenario: An Equipment brings its own Rebel
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Artifact
      SUB Equipment
      KEYWORD for-mirrodin
      STATIC
        affect attached, boost(1, 1)
      END
      """
    And Alice has "Test Unit" in hand
    When Alice casts "Test Unit"
    And the stack resolves
    Then Alice controls 1 red token
    And "Test Unit" is attached

  @cr:702.182 @cr:702.182a
  Scenario: An Equipment brings its own Hero
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Artifact
      SUB Equipment
      KEYWORD job-select
      STATIC
        affect attached, boost(1, 1)
      END
      """
    And Alice has "Test Unit" in hand
    When Alice casts "Test Unit"
    And the stack resolves
    Then "Test Unit" is attached to "Hero"
    And "Hero" is 2/2

  @cr:702.92a @cr:301.5c
  Scenario: Of two Germs, one is equipped
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Artifact
      SUB Equipment
      KEYWORD living-weapon
      STATIC
        affect attached, boost(1, 1)
      END
      """
    And the card:
      """
      CARD Test Doubling
      COST 0
      TYPE Enchantment
      STATIC
        change-amount creates-tokens(you), that-much * 2
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Test Doubling"
    When Alice casts "Test Unit"
    And the stack resolves
    Then Alice controls 1 creature

  @cr:702.67 @cr:702.67a @cr:301.6
  Scenario: A Fortification goes on a land
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Artifact
      SUB Fortification
      KEYWORD fortify({0})
      END
      """
    And Alice controls "Test Unit", "Forest", "Grizzly Bears"
    Then Alice cannot use fortify of "Test Unit" targeting "Grizzly Bears" because of target
    When Alice uses fortify of "Test Unit" targeting "Forest"
    And the stack resolves
    Then "Test Unit" is attached to "Forest"

  @cr:702.58 @cr:702.58a
  Scenario: Graft moves one counter, to any creature
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 0/0
      KEYWORD graft(3)
      END
      """
    And Alice has "Test Unit", "Grizzly Bears" in hand
    And Alice controls 2 "Forest"
    And Alice will answer "may" with yes
    When Alice casts "Test Unit"
    And the stack resolves
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Test Unit" is 2/2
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
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Artifact Creature
      PT 0/0
      KEYWORD modular(2)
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
    And Alice has "Test Unit", "Test Doom" in hand
    And Alice controls "Obsianus Golem", "Grizzly Bears"
    And Alice will answer "may" with yes
    When Alice casts "Test Unit"
    And the stack resolves
    And Alice casts "Test Doom" targeting "Test Unit"
    And the stack resolves
    Then "Obsianus Golem" has 2 +1/+1 counters

  @cr:702.107 @cr:702.107a
  Scenario: Outlast taps, as a sorcery
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD outlast({0})
      END
      """
    And Alice controls "Test Unit" as "a", "Test Unit" as "b"
    When Alice uses outlast of "a"
    Then Alice cannot use outlast of "b" because of timing
    When the stack resolves
    Then "a" is 2/2
    And "a" is tapped

  @cr:702.79 @cr:702.79a
  Scenario: With persist it returns once, to its owner
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD persist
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
    And "Test Unit" is owned by Bob
    And Alice has 2 "Test Doom" in hand
    When Alice casts "Test Doom" targeting "Test Unit"
    And the stack resolves
    Then Bob controls "Test Unit"
    And "Test Unit" is 1/1
    When Alice casts "Test Doom" targeting "Test Unit"
    And the stack resolves
    Then Bob has "Test Unit" in graveyard

  @cr:702.93 @cr:702.93a
  Scenario: With undying it returns once, to its owner
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD undying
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
    And "Test Unit" is owned by Bob
    And Alice has 2 "Test Doom" in hand
    When Alice casts "Test Doom" targeting "Test Unit"
    And the stack resolves
    Then Bob controls "Test Unit"
    And "Test Unit" is 3/3
    When Alice casts "Test Doom" targeting "Test Unit"
    And the stack resolves
    Then Bob has "Test Unit" in graveyard

  @cr:702.93a @cr:704.8
  Scenario: Undying sees the counter that it had as counters killed it
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD undying
      END
      """
    And the card:
      """
      CARD Test Blight
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        put-counters 2, -1/-1, $t
      END
      """
    And Alice controls "Test Unit"
    And "Test Unit" has 1 +1/+1 counter
    And Alice has "Test Blight" in hand
    When Alice casts "Test Blight" targeting "Test Unit"
    And the stack resolves
    Then Alice has "Test Unit" in graveyard

  @cr:702.79a @cr:122.6
  Scenario: The counter of persist is there as it enters, and can be replaced
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/3
      KEYWORD persist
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
    And the card:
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
    And Alice controls "Test Unit", "Test Scales"
    And Alice has "Test Doom" in hand
    When Alice casts "Test Doom" targeting "Test Unit"
    And the stack resolves
    Then "Test Unit" is 1/1
    And Alice has 21 life

  @cr:702.156 @cr:702.156a
  Scenario: Ravenous draws from five up
    Given the card:
      """
      CARD Test Unit
      COST X
      TYPE Creature
      PT 0/0
      KEYWORD ravenous
      END
      """
    And Alice has "Test Unit" as "a", "Test Unit" as "b" in hand
    And Alice controls 9 "Forest"
    When Alice casts "a" with X=4
    And the stack resolves
    And Alice casts "b" with X=5
    And the stack resolves
    Then "a" is 4/4
    And "b" is 5/5
    And Alice has 1 card in hand

  @cr:702.136 @cr:702.136a
  Scenario: Riot gives a counter or haste
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD riot
      END
      """
    And Alice has "Test Unit" as "a", "Test Unit" as "b" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When Alice casts "a"
    And the stack resolves
    And Alice casts "b"
    And the stack resolves
    Then "a" is 2/2
    And Alice cannot attack with "a" because of restriction
    And "b" is 1/1
    And Alice can attack with "b"

  @cr:702.98 @cr:702.98a
  Scenario: An unleashed creature cannot block
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD unleash
      END
      """
    And Alice has "Test Unit" in hand
    And Bob controls "Grizzly Bears"
    And Alice will answer "may" with yes
    When Alice casts "Test Unit"
    And the stack resolves
    And the turn ends
    And Bob attacks with "Grizzly Bears"
    Then "Test Unit" is 2/2
    And Alice cannot block "Grizzly Bears" with "Test Unit" because of restriction

  @cr:702.46 @cr:702.46a
  Scenario: Soulshift returns a small enough Spirit
    Given the card:
      """
      CARD Test Unit
      COST 3
      TYPE Creature
      SUB Spirit
      PT 1/1
      KEYWORD soulshift(2)
      END
      """
    And the card:
      """
      CARD Test Wisp
      COST 2
      TYPE Creature
      SUB Spirit
      PT 1/1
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
    And Alice has "Test Doom" in hand
    And Alice has "Test Wisp", "Grizzly Bears" in graveyard
    And Alice will answer "may" with yes
    When Alice casts "Test Doom" targeting "Test Unit"
    And the stack resolves
    Then Alice has "Test Wisp" in hand

  @cr:702.71 @cr:702.71a
  Scenario: Transfigure finds a creature of the same mana value
    Given the card:
      """
      CARD Test Unit
      COST 2
      TYPE Creature
      PT 1/1
      KEYWORD transfigure({0})
      END
      """
    And Alice controls "Test Unit"
    And Alice's library is "Hill Giant", "Grizzly Bears", "Terror"
    When Alice uses transfigure of "Test Unit"
    And the top of the stack resolves
    Then Alice is asked "search" with options "Grizzly Bears"
    When Alice answers "search" with "Grizzly Bears"
    Then Alice controls "Grizzly Bears"

  @cr:702.89 @cr:702.89a
  Scenario: Umbra armor takes the place of lethal damage
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Enchantment
      SUB Aura
      ENCHANT creature
      KEYWORD umbra-armor
      END
      """
    And Alice controls "Test Unit", "Grizzly Bears", "Mountain"
    And "Test Unit" is attached to "Grizzly Bears"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has no damage
    And Alice has "Test Unit" in graveyard

  @cr:702.95 @cr:702.95a @cr:702.95b @cr:702.95d @cr:702.95e
  Scenario: Soulbond pairs with one creature at a time
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD soulbond
      STATIC
        while exists(paired-with(this))
          affect this | paired-with(this), boost(2, 2)
      END
      """
    And the card:
      """
      CARD Test Friend
      COST 0
      TYPE Creature
      PT 1/1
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
    And Alice has "Test Unit", "Test Friend" as "a", "Test Friend" as "b", "Test Doom" in hand
    And Alice controls "Grizzly Bears"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Test Unit"
    And the stack resolves
    And Alice casts "a"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Test Unit" is 3/3
    And "a" is 1/1
    When Alice casts "Test Doom" targeting "Grizzly Bears"
    And the stack resolves
    Then "Test Unit" is 1/1
    When Alice casts "b"
    And the stack resolves
    Then "b" is 3/3
    And "a" is 1/1

  @cr:702.95e
  Scenario: A change of control ends a pair for good
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD soulbond
      STATIC
        while exists(paired-with(this))
          affect this | paired-with(this), boost(2, 2)
      END
      """
    And the card:
      """
      CARD Test Loan
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        lasting this-turn
          affect $t, controller(you)
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls "Grizzly Bears"
    And Bob has "Test Loan" in hand
    And Alice will answer "may" with yes
    When Alice casts "Test Unit"
    And the stack resolves
    And Bob casts "Test Loan" targeting "Grizzly Bears"
    And the stack resolves
    And the turn ends
    Then Alice controls "Grizzly Bears"
    And "Grizzly Bears" is 2/2
    And "Test Unit" is 1/1

  @cr:702.104 @cr:702.104a @cr:702.104b
  Scenario: An opponent decides on tribute
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD tribute(2, @tribute)
      TRIGGERED enters(this), if: @tribute = 0
        gain-life you, 3
      END
      """
    And Alice has "Test Unit" as "a", "Test Unit" as "b" in hand
    And Bob will answer "may" with yes
    And Bob will answer "may" with no
    When Alice casts "a"
    And the stack resolves
    And Alice casts "b"
    And the stack resolves
    Then "a" is 3/3
    And "b" is 1/1
    And Alice has 23 life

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
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Artifact Creature
      SUB Equipment
      PT 1/1
      KEYWORD reconfigure({0})
      END
      """
    And Alice controls "Test Unit", "Grizzly Bears"
    Then Alice can use reconfigure of "Test Unit" targeting "Grizzly Bears"
    And Alice cannot activate ability 2 of "Test Unit"
    When Alice activates ability 1 of "Test Unit" targeting "Grizzly Bears"
    And the stack resolves
    Then "Test Unit" is attached to "Grizzly Bears"
    And "Test Unit" is not a creature
    When Alice activates ability 2 of "Test Unit"
    And the stack resolves
    Then "Test Unit" is a creature
    And "Test Unit" is not attached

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
