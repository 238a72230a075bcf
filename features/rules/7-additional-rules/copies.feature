Feature: Copies of permanents, spells and abilities

  @cr:707.2a
  Scenario: A copy has the original's color and one set of its abilities
    Given Bob controls "Jeskai Student", "Grizzly Bears"
    And Alice controls 4 "Island"
    And Alice has "Clone", "Mox Ruby" in hand
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Jeskai Student"
    And Alice casts "Mox Ruby"
    And the stack resolves
    Then Alice's "Jeskai Student" is 2/4
    And Alice's "Jeskai Student" is white
    And Alice's "Jeskai Student" is not blue

  @cr:707.2b
  Scenario: A copy does not follow its original into a new shape
    Given Bob controls "Grizzly Bears" as "model", "Hill Giant"
    And Alice controls 10 "Island"
    And Alice has "Relm's Sketching", "True Polymorph" in hand
    When Alice casts "Relm's Sketching" targeting "model"
    And the stack resolves
    And Alice casts "True Polymorph" targeting "model", "Hill Giant"
    And the stack resolves
    Then "model" is 3/3
    And Alice's "Grizzly Bears" is 2/2

  @cr:707.3
  Scenario: A copy of a copy is the first original
    Given Alice controls "Llanowar Elves" as "elves", 10 "Island"
    And Bob controls "Air Elemental"
    And Alice has "True Polymorph", "Relm's Sketching" in hand
    When Alice casts "True Polymorph" targeting "elves", "Air Elemental"
    And the stack resolves
    And Alice casts "Relm's Sketching" targeting "elves"
    And the stack resolves
    Then Alice controls 2 "Air Elemental"

  @cr:707.4
  Scenario: Changing what is copied is neither leaving nor entering, and bonuses stay
    Given the card:
      """
      CARD Test Door
      COST 0
      TYPE Creature
      SUB Wall
      PT 0/4
      TRIGGERED enters(this) | leaves(this)
        gain-life you, 1
      END
      """
    And Alice controls "Grizzly Bears" as "bears", "Forest", 12 "Island"
    And Bob controls "Test Door", "Hill Giant"
    And Alice has "Giant Growth", 2 "True Polymorph" in hand
    When Alice casts "Giant Growth" targeting "bears"
    And the stack resolves
    And Alice casts "True Polymorph" targeting "bears", "Test Door"
    And the stack resolves
    Then "bears" is 3/7
    When Alice casts "True Polymorph" targeting "bears", "Hill Giant"
    And the stack resolves
    Then "bears" is 6/6
    And Alice has 20 life

  @cr:707.5
  Scenario: A copy gets the original's entry counters
    Given Bob controls "Clockwork Beast"
    And Alice controls 4 "Island"
    And Alice has "Clone" in hand
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Clockwork Beast" is 7/4

  @cr:707.5
  Scenario: A copy gets the original's entry trigger
    Given Bob controls "Savannah Sage"
    And Alice controls 4 "Island"
    And Alice has "Clone" in hand
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 22 life

  @cr:707.6
  Scenario: A copy makes its own entry choice
    Given the card:
      """
      CARD Test Banner
      COST 0
      TYPE Artifact
      STATIC
        as-enters this
          choose-trait you, @color, [red, green]
      STATIC
        affect creature & where(is(it, @color)), boost(1, 1)
      TRIGGERED casts(player, spell & where(is(it, @color)))
        gain-life you, 1
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant", 4 "Island"
    And Alice has "Test Banner", "Relm's Sketching" in hand
    When Alice casts "Test Banner"
    And the stack resolves
    And Alice answers "color" with red
    And Alice casts "Relm's Sketching" targeting "Test Banner"
    And the stack resolves
    And Alice answers "color" with green
    Then "Grizzly Bears" is 3/3
    And "Hill Giant" is 4/4

  @cr:707.8
  Scenario: A copy of a double-faced permanent is the face that is up
    Given Alice has "Birgi, God of Storytelling // Harnfel, Horn of Bounty" in hand
    And Alice controls 5 "Mountain"
    And Bob controls 4 "Island"
    And Bob has "Relm's Sketching" in hand
    When Alice casts "Harnfel, Horn of Bounty"
    And the stack resolves
    And the game advances to Bob's precombat main phase
    And Bob casts "Relm's Sketching" targeting "Harnfel, Horn of Bounty"
    And the stack resolves
    Then Bob's "Harnfel, Horn of Bounty" is an artifact
    And Bob's "Harnfel, Horn of Bounty" is not a creature

  @cr:707.9 @cr:707.9a
  Scenario: An ability added in copying is copied in turn
    Given Bob controls "Grizzly Bears"
    And Alice has "Clone" as "copy" in hand
    And Alice controls 4 "Island", 3 "Mountain"
    And Alice has "Heat Shimmer" in hand
    When Alice casts "Heat Shimmer" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with Alice's "Grizzly Bears"
    Then "copy" has haste

  @cr:707.9b
  Scenario: A size set in copying is copied in turn
    Given the card:
      """
      CARD Test Large Twin
      COST 0
      TYPE Sorcery
      SPELL
        target $t, creature
        create-copy you, $t, except: base-pt(7, 7)
      END
      """
    And Bob controls "Grizzly Bears"
    And Alice has "Clone" as "copy" in hand
    And Alice controls 4 "Island"
    And Alice has "Test Large Twin" in hand
    When Alice casts "Test Large Twin" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with Alice's "Grizzly Bears"
    Then "copy" is 7/7

  @cr:707.9c
  Scenario: A copy that leaves out color keeps its own
    Given Bob controls "Hill Giant"
    And Alice controls 5 "Island"
    And Alice has "Vesuvan Doppelganger" in hand
    When Alice casts "Vesuvan Doppelganger"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Hill Giant" is blue
    And Alice's "Hill Giant" is not red

  @cr:707.9d
  Scenario: A copy with a size of its own drops the ability that defines size
    Given the card:
      """
      CARD Test Large Twin
      COST 0
      TYPE Sorcery
      SPELL
        target $t, creature
        create-copy you, $t, except: base-pt(7, 7)
      END
      """
    And Bob controls "Nightmare", "Swamp"
    And Alice controls 2 "Swamp"
    And Alice has "Test Large Twin" in hand
    When Alice casts "Test Large Twin" targeting "Nightmare"
    And the stack resolves
    Then Alice's "Nightmare" is 7/7

  @cr:707.9d
  Scenario: A copy that leaves out color drops the ability that defines color
    Given Bob controls "Transguild Courier"
    And Alice controls 5 "Island"
    And Alice has "Vesuvan Doppelganger" in hand
    When Alice casts "Vesuvan Doppelganger"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Transguild Courier" is blue
    And Alice's "Transguild Courier" is not green

  @cr:707.10
  Scenario: A copy of a spell has its X, and is not cast
    Given Bob controls "Contemplation", 2 "Mountain"
    And Alice controls 4 "Mountain"
    And Alice has "Disintegrate" in hand
    And Bob has "Fork" in hand
    When Alice casts "Disintegrate" with X=3 targeting Bob
    And Bob casts "Fork" targeting "Disintegrate"
    And the stack resolves
    And Bob answers "may" with yes
    And Bob answers "target" with Alice
    Then Alice has 17 life
    And Bob has 18 life

  @cr:707.10
  Scenario: A copy uses what was sacrificed for the original
    Given Alice controls "Hill Giant", 2 "Mountain", 2 "Island"
    And Alice has "Fling", "Twincast" in hand
    And Alice will answer "may" with no
    When Alice casts "Fling" targeting Bob
    And Alice casts "Twincast" targeting "Fling"
    And the stack resolves
    Then Bob has 14 life

  @cr:707.10b
  Scenario: A copied ability has the same source
    Given the card:
      """
      CARD Test Pump
      COST 0
      TYPE Creature
      SUB Beast
      PT 2/2
      ACTIVATED {0}
        put-counters 1, +1/+1, this
      END
      """
    And the card:
      """
      CARD Test Resonate
      COST 0
      TYPE Instant
      SPELL
        target $t, ability-of(permanent)
        copy-spell $t
      END
      """
    And Alice controls "Test Pump" as "one", "Test Pump" as "two"
    And Bob has "Test Resonate" in hand
    When Alice activates "one"
    And Bob casts "Test Resonate" targeting "one"
    And the stack resolves
    Then "one" is 4/4
    And "two" is 2/2

  @cr:707.10b
  Scenario: A copied ability counts as the same one resolving again
    Given the card:
      """
      CARD Test Resonate
      COST 0
      TYPE Instant
      SPELL
        target $t, ability-of(permanent)
        copy-spell $t
      END
      """
    And the card:
      """
      CARD Test Counter
      COST 0
      TYPE Creature
      SUB Wizard
      PT 1/1
      ACTIVATED {0}
        if times(resolves(this-ability)) = 2
          gain-life you, 5
      END
      """
    And Alice controls "Test Counter"
    And Alice has "Test Resonate" in hand
    When Alice activates "Test Counter"
    And Alice casts "Test Resonate" targeting "Test Counter"
    And the stack resolves
    Then Alice has 25 life

  @cr:707.10c
  Scenario: A copy's new target must be legal
    Given Bob controls "Grizzly Bears", "Scathe Zombies", 2 "Mountain"
    And Alice controls "Hill Giant", 2 "Swamp"
    And Alice has "Terror" in hand
    And Bob has "Fork" in hand
    When Alice casts "Terror" targeting "Grizzly Bears"
    And Bob casts "Fork" targeting "Terror"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob cannot answer "target" with "Scathe Zombies"
    When Bob answers "target" with "Hill Giant"
    Then Alice has "Hill Giant" in graveyard
    And Bob has "Grizzly Bears" in graveyard

  @cr:707.10c
  Scenario: A copy may keep one illegal target and change the other
    Given the card:
      """
      CARD Test Double Tap
      COST 0
      TYPE Instant
      SPELL
        target $a, creature
        target $b, creature
        damage this, 1, $a
        damage this, 1, $b
      END
      """
    And Bob controls "Grizzly Bears", "Hill Giant", "Craw Wurm", 2 "Island"
    And Alice controls 2 "Mountain"
    And Alice has "Test Double Tap", "Fork" in hand
    And Bob has "Mage's Guile" in hand
    When Alice casts "Test Double Tap" targeting "Grizzly Bears" then "Hill Giant"
    And Alice casts "Fork" targeting "Test Double Tap"
    And Bob casts "Mage's Guile" targeting "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "target" with "Grizzly Bears"
    And Alice answers "target" with "Craw Wurm"
    Then "Grizzly Bears" has no damage
    And "Hill Giant" has 1 damage
    And "Craw Wurm" has 1 damage

  @cr:707.11
  Scenario: An effect on a permanent follows it under a new name
    Given Alice controls "Sledding Otter-Penguin" as "beast", 3 "Plains", 6 "Island"
    And Bob controls "Hill Giant"
    And Alice has "True Polymorph" in hand
    When Alice activates "beast"
    And Alice casts "True Polymorph" targeting "beast", "Hill Giant"
    And the stack resolves
    Then "beast" is 4/4

  @cr:707.2
  Scenario: A copy of an animated artifact is not a creature
    Given Bob controls "Sol Ring"
    And Alice controls 4 "Island", 3 "Island"
    And Alice has "Mind Transfer Protocol", "Clone" in hand
    When Alice casts "Mind Transfer Protocol" targeting "Sol Ring"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Sol Ring" is not a creature

  @cr:707.2
  Scenario: A card that copies a token is not a token
    Given Alice has "Clone" as "copy" in hand
    And Alice controls 4 "Island", "Forest"
    And Alice has "Sprout" in hand
    When Alice casts "Sprout"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then "copy" is not a token
    And "copy" is a green Saproling

  @cr:707.2
  Scenario: A copy of a creature cast with X enters with an X of 0
    Given Alice controls 4 "Mountain", 4 "Island"
    And Alice has "Rock Hydra", "Clone" in hand
    When Alice casts "Rock Hydra" with X=2
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Clone" in graveyard

  @cr:707.5
  Scenario: A copy cannot be of a creature that enters with it
    Given the card:
      """
      CARD Test Rally
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard, of: you), battlefield
      END
      """
    And Alice controls "Llanowar Elves", "Savannah Lions"
    And Alice has "Clone", "Grizzly Bears" in graveyard
    And Alice has "Test Rally" in hand
    When Alice casts "Test Rally"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose" with options "Llanowar Elves", "Savannah Lions"

  @cr:707.10
  Scenario: A copy keeps the original's division
    Given Alice has "Magma Opus" in hand
    And Bob controls "Craw Wurm", "Giant Spider"
    And Alice controls 7 "Island", "Mountain", 2 "Island"
    And Alice has "Twincast" in hand
    And Alice will answer "may" with no
    When Alice casts "Magma Opus" targeting "Craw Wurm", Bob then "Craw Wurm", "Giant Spider"
    And Alice answers "divide" with 1 to "Craw Wurm", 3 to Bob
    And Alice casts "Twincast" targeting "Magma Opus"
    And the stack resolves
    Then Bob has 14 life
    And "Craw Wurm" has 2 damage

  @cr:707.10
  Scenario: A copy does not take a color that an effect gave the original
    Given Bob controls "White Knight", 2 "Island"
    And Alice controls "Mountain", "Forest"
    And Alice has "Lightning Bolt", "Lifelace" in hand
    And Bob has "Twincast" in hand
    And Bob will answer "may" with no
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice casts "Lifelace" targeting "Lightning Bolt"
    And the top of the stack resolves
    And Bob casts "Twincast" targeting "Lightning Bolt"
    And the top of the stack resolves
    Then the stack is Bob's "Lightning Bolt", Alice's "Lightning Bolt"
    And Bob's "Lightning Bolt" is red

  @cr:707.10e
  Scenario: A copy for a named new target is aimed there, and is not made if that is illegal
    Given the card:
      """
      CARD Test Magnet
      COST 0
      TYPE Creature
      SUB Wizard
      PT 1/4
      ACTIVATED {0}
        target $s, spell
        copy-spell $s, for-each: this
      END
      """
    And Bob controls "Test Magnet", "Sol Ring"
    And Alice controls 3 "Mountain"
    And Alice has "Lightning Bolt", "Shatter" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob activates "Test Magnet" targeting "Lightning Bolt"
    And the stack resolves
    Then "Test Magnet" has 3 damage
    And Bob has 17 life
    When Alice casts "Shatter" targeting "Sol Ring"
    And Bob activates "Test Magnet" targeting "Shatter"
    And the top of the stack resolves
    Then the stack is "Shatter"

  @cr:707.10g
  Scenario: A copy of a back-face spell becomes a token with that face up
    Given the card:
      """
      CARD Test Replica
      COST 0
      TYPE Instant
      SPELL
        target $t, spell
        copy-spell $t
      END
      """
    And Alice has "Birgi, God of Storytelling // Harnfel, Horn of Bounty" in hand
    And Alice controls 5 "Mountain"
    And Bob has "Test Replica" in hand
    When Alice casts "Harnfel, Horn of Bounty"
    And Bob casts "Test Replica" targeting "Harnfel, Horn of Bounty"
    And the stack resolves
    Then Bob's "Harnfel, Horn of Bounty" is a token
    And Bob's "Harnfel, Horn of Bounty" is not a creature
