Feature: Levelers, station cards, prototypes and flip cards

  Background:
    Given the card:
      """
      CARD Test Cadet
      TYPE Creature
      PT 1/1
      ORACLE Level up {0}
      ORACLE LEVEL 1-2
      ORACLE 2/3
      ORACLE Flying
      ORACLE LEVEL 3+
      ORACLE 5/5
      ORACLE Other creatures you control get +1/+1.
      END
      CARD Test Ship
      TYPE Artifact - Spacecraft
      PT 4/5
      ORACLE Station
      ORACLE 2+ | {0}: You gain 1 life.
      ORACLE 5+ | Flying
      END
      CARD Test Golem
      COST {7}
      TYPE Artifact Creature
      PT 6/6
      ORACLE Prototype {1}{R} — 2/1
      ORACLE Haste
      END
      CARD Test Pupil // Test Master
      LAYOUT flip
      FACE Test Pupil
      COST {1}{G}
      TYPE Creature
      PT 1/1
      ORACLE {0}: Flip this creature.
      FACE Test Master
      TYPE Legendary Creature
      PT 4/4
      END
      CARD Test Rover
      TYPE Artifact - Vehicle
      PT 3/2
      ORACLE Living metal
      END
      """

  @cr:702.87 @cr:702.87a @cr:711.2a @cr:711.4 @cr:711.5
  Scenario: Level up is a sorcery, and the first counter brings the first band
    Given Alice controls "Test Cadet"
    Then "Test Cadet" is 1/1
    When Alice uses level up of "Test Cadet"
    Then Alice cannot use level up of "Test Cadet" because of timing
    When the stack resolves
    Then "Test Cadet" is 2/3
    And "Test Cadet" has flying
    And the game's invariants hold

  @cr:711.2a @cr:711.2b
  Scenario: The last band replaces the one before
    Given Alice controls "Test Cadet", "Hill Giant"
    And "Test Cadet" has 3 level counters
    And "Test Cadet" has 1 +1/+1 counter
    Then "Test Cadet" is 6/6
    And "Test Cadet" does not have flying
    And "Hill Giant" is 4/4
    And the game's invariants hold

  @cr:702.184 @cr:702.184a @cr:721.2a @cr:721.4
  Scenario: Station counts the power that the tapped creature has on resolution
    Given Alice controls "Test Ship", "Forest", "Scryb Sprites"
    And Alice has "Giant Growth" in hand
    Then Alice cannot activate ability 2 of "Test Ship"
    When Alice uses station of "Test Ship"
    And Alice casts "Giant Growth" targeting "Scryb Sprites"
    And the stack resolves
    Then "Test Ship" has 4 charge counters
    And "Scryb Sprites" is tapped
    And "Test Ship" is not a creature
    And Alice can activate ability 2 of "Test Ship"
    And the game's invariants hold

  @cr:721.2b @cr:702.184a
  Scenario: The last symbol makes it a creature, which can't station itself
    Given Alice controls "Test Ship"
    And "Test Ship" has 5 charge counters
    Then "Test Ship" is 4/5
    And "Test Ship" has flying
    And Alice cannot use station of "Test Ship"
    And the game's invariants hold

  @cr:702.160 @cr:702.160a @cr:718.3 @cr:718.3a @cr:718.3b @cr:718.4 @cr:718.5
  Scenario: A prototyped spell has its other cost, color and size until it leaves the battlefield
    Given Alice controls 3 "Mountain"
    And Alice has "Test Golem", "Lightning Bolt" in hand
    When Alice casts "Test Golem" using prototype
    Then "Test Golem" has mana value 2
    When the stack resolves
    Then "Test Golem" is 2/1
    And "Test Golem" is red
    And "Test Golem" has haste
    When Alice casts "Lightning Bolt" targeting "Test Golem"
    And the stack resolves
    Then "Test Golem" in graveyard has mana value 7
    And the game's invariants hold

  @cr:718.3 @cr:718.4
  Scenario: Without prototype it is cast as printed
    Given Alice controls 7 "Mountain"
    And Alice has "Test Golem" in hand
    When Alice casts "Test Golem"
    And the stack resolves
    Then "Test Golem" is 6/6
    And "Test Golem" is colorless
    And the game's invariants hold

  @cr:718.2a @cr:718.3d
  Scenario: A copy of a prototyped permanent is prototyped
    Given Alice controls 2 "Mountain", 4 "Island"
    And Alice has "Test Golem", "Clone" as "copy" in hand
    When Alice casts "Test Golem" using prototype paying with 2 "Mountain"
    And the stack resolves
    And Alice casts "copy"
    And the stack resolves
    And Alice answers "may" with yes
    Then "copy" is 2/1
    And the game's invariants hold

  @cr:710.1b @cr:710.1c @cr:710.2 @cr:707.2
  Scenario: A flipped permanent keeps its cost and color, and a copy starts unflipped
    Given Alice controls "Test Pupil", 4 "Island"
    And Alice has "Clone" as "copy" in hand
    When Alice activates "Test Pupil"
    And the stack resolves
    Then "Test Master" is a flipped green legendary creature
    And "Test Master" has mana value 2
    When Alice casts "copy"
    And the stack resolves
    And Alice answers "may" with yes
    Then "copy" is 1/1
    And the game's invariants hold

  @cr:702.161 @cr:702.161a
  Scenario: Living metal works only in its controller's turn
    Given Alice controls "Test Rover"
    Then "Test Rover" is 3/2
    When the turn ends
    Then "Test Rover" is not a creature
    And the game's invariants hold
