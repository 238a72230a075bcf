Feature: Levelers, station cards, prototypes and flip cards

  @cr:702.87 @cr:702.87a @cr:711.2a @cr:711.4 @cr:711.5
  Scenario: Level up is a sorcery, and the first counter brings the first band
    Given Alice controls "Skywatcher Adept", 6 "Island"
    Then "Skywatcher Adept" is 1/1
    When Alice uses level up of "Skywatcher Adept"
    Then Alice cannot use level up of "Skywatcher Adept" because of timing
    When the stack resolves
    Then "Skywatcher Adept" is 2/2
    And "Skywatcher Adept" has flying
    And the game's invariants hold

  @cr:711.2a @cr:711.2b
  Scenario: The last band replaces the one before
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
      """
    And Alice controls "Test Cadet", "Hill Giant"
    And "Test Cadet" has 3 level counters
    And "Test Cadet" has 1 +1/+1 counter
    Then "Test Cadet" is 6/6
    And "Test Cadet" does not have flying
    And "Hill Giant" is 4/4
    And the game's invariants hold

  @cr:702.184 @cr:702.184a @cr:721.2a @cr:721.4
  Scenario: Station counts the power that the tapped creature has on resolution
    Given the card:
      """
      CARD Test Ship
      TYPE Artifact - Spacecraft
      PT 4/5
      ORACLE Station
      ORACLE 2+ | {0}: You gain 1 life.
      ORACLE 5+ | Flying
      END
      """
    And Alice controls "Test Ship", "Forest", "Scryb Sprites"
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
    Given Alice controls "Wurmwall Sweeper"
    And "Wurmwall Sweeper" has 4 charge counters
    Then "Wurmwall Sweeper" is 2/2
    And "Wurmwall Sweeper" has flying
    And Alice cannot use station of "Wurmwall Sweeper"
    And the game's invariants hold

  @cr:702.160 @cr:702.160a @cr:718.3 @cr:718.3a @cr:718.3b @cr:718.4 @cr:718.5
  Scenario: A prototyped spell has its other cost, color and size until it leaves the battlefield
    Given Alice controls 4 "Mountain"
    And Alice has "Blitz Automaton", "Lightning Bolt" in hand
    When Alice casts "Blitz Automaton" using prototype
    Then "Blitz Automaton" has mana value 3
    When the stack resolves
    Then "Blitz Automaton" is 3/2
    And "Blitz Automaton" is red
    And "Blitz Automaton" has haste
    When Alice casts "Lightning Bolt" targeting "Blitz Automaton"
    And the stack resolves
    Then "Blitz Automaton" in graveyard has mana value 7
    And the game's invariants hold

  @cr:718.3 @cr:718.4
  Scenario: Without prototype it is cast as printed
    Given Alice controls 7 "Mountain"
    And Alice has "Blitz Automaton" in hand
    When Alice casts "Blitz Automaton"
    And the stack resolves
    Then "Blitz Automaton" is 6/4
    And "Blitz Automaton" is colorless
    And the game's invariants hold

  @cr:718.2a @cr:718.3d
  Scenario: A copy of a prototyped permanent is prototyped
    Given Alice controls 3 "Mountain", 4 "Island"
    And Alice has "Blitz Automaton", "Clone" as "copy" in hand
    When Alice casts "Blitz Automaton" using prototype paying with 3 "Mountain"
    And the stack resolves
    And Alice casts "copy"
    And the stack resolves
    And Alice answers "may" with yes
    Then "copy" is 3/2
    And the game's invariants hold

  @cr:710.1b @cr:710.1c @cr:710.2 @cr:707.2
  Scenario: A flipped permanent keeps its cost and color, and a copy starts unflipped
    Given the card:
      """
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
      """
    And Alice controls "Test Pupil", 4 "Island"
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
    Given the card:
      """
      CARD Test Rover
      TYPE Artifact - Vehicle
      PT 3/2
      ORACLE Living metal
      END
      """
    And Alice controls "Test Rover"
    Then "Test Rover" is 3/2
    When the turn ends
    Then "Test Rover" is not a creature
    And the game's invariants hold
