Feature: Phasing

  @cr:702.26 @cr:702.26a @cr:702.26c @cr:702.26d @cr:502.1
  Scenario: Phasing alternates in its controller's untap steps, and triggers nothing
    Given the card:
      """
      CARD Test Wisp
      TYPE Creature
      PT 2/2
      ORACLE Phasing
      ORACLE When this creature enters or leaves the battlefield, you gain 5 life.
      END
      """
    And Bob controls tapped "Test Wisp"
    And "Test Wisp" has 1 +1/+1 counter
    When the turn ends
    Then "Test Wisp" is phased out
    And Bob controls no permanents
    When the game advances to turn 6
    Then "Test Wisp" is 3/3
    And "Test Wisp" is untapped
    And Bob has 20 life
    And the game's invariants hold

  @cr:702.26b @cr:702.26e
  Scenario: A spell loses a target that phases out
    Given Alice controls "Hill Giant", "Haystack", 2 "Plains"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting "Hill Giant"
    And Alice activates "Haystack" targeting "Hill Giant"
    And the stack resolves
    And the game advances to turn 5
    Then "Hill Giant" is not phased out
    And "Hill Giant" has no damage
    And the game's invariants hold

  @cr:603.10b
  Scenario: An ability sees its own permanent phase out, and in
    Given Bob controls "Teferi's Imp"
    And Bob has "Forest" in hand
    When the turn ends
    And the stack resolves
    Then Bob has "Forest" in graveyard
    When the game advances to turn 6
    And the stack resolves
    Then "Teferi's Imp" triggered 2 times
    And Bob has 2 cards in hand
    And the game's invariants hold

  @cr:702.26b @cr:506.4
  Scenario: An attacker that phases out leaves combat
    Given Alice controls "Hill Giant", "Haystack", 2 "Plains"
    When Alice attacks with "Hill Giant"
    And Alice activates "Haystack" targeting "Hill Giant"
    And the stack resolves
    And combat ends
    Then Bob has 20 life
    And the game's invariants hold

  @cr:702.26g @cr:702.26f
  Scenario: An Aura goes and comes with what it enchants, and an effect ends meanwhile
    Given Alice controls 2 "Plains", "Hill Giant", "Haystack", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls "Holy Strength"
    And "Holy Strength" is attached to "Hill Giant"
    When Alice activates "Haystack" targeting "Hill Giant"
    And Alice casts "Giant Growth" targeting "Hill Giant"
    And the stack resolves
    And the turn ends
    Then "Holy Strength" is phased out
    When the turn ends
    Then "Hill Giant" is 4/5
    And the game's invariants hold

  @cr:702.26i
  Scenario: An Aura that phased out by itself finds that its creature has gone
    Given Alice controls "Grizzly Bears", "Mountain", "Holy Strength", 4 "Plains"
    And "Holy Strength" is attached to "Grizzly Bears"
    And Alice has "Lightning Bolt", "Clever Concealment" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And Alice casts "Clever Concealment" targeting "Holy Strength"
    And the stack resolves
    And the game advances to turn 5
    Then Alice has "Holy Strength", "Grizzly Bears" in graveyard
    And the game's invariants hold

  @cr:702.26d @cr:702.26f @cr:610.3
  Scenario: What lasts while a permanent is seen ends, and what waits for it to leave doesn't
    Given the card:
      """
      CARD Test Jailer
      COST {0}
      TYPE Creature
      PT 1/1
      ORACLE When this creature enters, exile target land until this creature leaves the battlefield.
      END

      CARD Test Tyrant
      TYPE Creature
      PT 1/1
      ORACLE {0}: Gain control of target land for as long as you control this creature.
      END

      CARD Test Veil
      TYPE Artifact
      ORACLE {0}: Target permanent phases out.
      END
      """
    And Alice controls "Test Tyrant", "Test Veil"
    And Alice has "Test Jailer" in hand
    And Bob controls "Island", "Swamp"
    When Alice casts "Test Jailer"
    And the top of the stack resolves
    And Alice answers "target" with "Swamp"
    And Alice activates "Test Tyrant" targeting "Island"
    And the stack resolves
    And Alice activates "Test Veil" targeting "Test Tyrant"
    And Alice activates "Test Veil" targeting "Test Jailer"
    And the stack resolves
    Then Bob controls "Island"
    When the game advances to turn 5
    Then Bob has "Swamp" in exile
    And the game's invariants hold

  @cr:702.26k @cr:702.26n
  Scenario: A player who leaves takes their own, and what else they controlled comes back later
    Given the players are Alice, Bob and Carol
    And the position:
      """
      players:
        Bob:
          battlefield: [{card: Hill Giant, phased-out: true}, {card: Craw Wurm, owner: Carol, phased-out: true}]
      """
    When Bob concedes
    Then Bob loses by concession
    And "Craw Wurm" is phased out
    When the turn ends
    Then Carol has "Craw Wurm" in exile
    And Bob does not have "Hill Giant" in exile
    And the game's invariants hold
