Feature: Numbers, X and other symbols

  @cr:107.1a
  Scenario: Halves are rounded the way the card says
    Given Alice controls 3 "Forest", "Grizzly Bears", "Aspect of Wolf"
    And "Aspect of Wolf" is attached to "Grizzly Bears"
    Then "Grizzly Bears" is 3/4

  @cr:107.1b
  Scenario: Power can fall below zero, but no negative life is gained from it
    Given Bob controls "Grizzly Bears"
    And Alice controls 3 "Island", "Plains"
    And Alice has "Code of Constraint", "Swords to Plowshares" in hand
    When Alice casts "Code of Constraint" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is -2/2
    When Alice casts "Swords to Plowshares" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 20 life

  @cr:107.1b
  Scenario: A card that is put beneath fewer than no cards is on top
    Given the card:
      """
      CARD Test Burial
      COST 0
      TYPE Instant
      SPELL
        sink in(library) & creature, life(you) - 21
      END
      """
    And Alice's library is "Forest", "Island", "Hill Giant"
    And Alice has "Test Burial" in hand
    When Alice casts "Test Burial"
    And the stack resolves
    Then Alice's library is "Hill Giant", "Forest", "Island"

  @cr:107.1c
  Scenario: Any number includes none
    Given Alice has 1 energy
    And Bob controls "Grizzly Bears"
    And Alice controls 2 "Mountain"
    And Alice has "Harnessed Lightning" in hand
    When Alice casts "Harnessed Lightning" targeting "Grizzly Bears"
    And the stack resolves
    And Alice answers "number" with 0
    Then Alice has 4 energy
    And "Grizzly Bears" has no damage

  @cr:107.2 @cr:208.3 @cr:301.7a @cr:302.4
  Scenario: An uncrewed Vehicle's power counts as zero
    Given the card:
      """
      CARD Test Scale
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        gain-life you, power($chosen) + 1
      END
      """
    And Alice controls "Sky Skiff"
    And Alice has "Test Scale" in hand
    When Alice casts "Test Scale" targeting "Sky Skiff"
    And the stack resolves
    Then Alice has 21 life

  @cr:107.3a
  Scenario: X is announced on casting and has to be paid
    Given Alice controls 3 "Forest"
    And Alice has "Stream of Life" in hand
    Then Alice cannot cast "Stream of Life" with X=3 targeting Alice because of cost
    When Alice casts "Stream of Life" with X=2 targeting Alice
    And the stack resolves
    Then Alice has 22 life
    And Alice controls 3 tapped "Forest"

  @cr:107.3b
  Scenario: X is zero for a spell cast for free
    Given the card:
      """
      CARD Test Free Cast
      COST 0
      TYPE Instant
      SPELL
        cast you, in(hand, of: you), free
      END
      """
    And Alice has "Stream of Life" in hand
    And Alice controls 3 "Forest"
    And Alice has "Test Free Cast" in hand
    When Alice casts "Test Free Cast"
    And the stack resolves
    And Alice answers "target" with Alice
    Then Alice has "Stream of Life" in graveyard
    And Alice has 20 life
    And Alice was never asked "x-value"

  @cr:107.3c
  Scenario: An X that the text defines is worked out on resolution
    Given Alice controls "Chameleon Colossus", 4 "Forest"
    And Alice controls "Forest"
    And Alice has "Giant Growth" in hand
    When Alice activates "Chameleon Colossus"
    And Alice casts "Giant Growth" targeting "Chameleon Colossus"
    And the stack resolves
    Then "Chameleon Colossus" is 14/14
    And Alice was never asked "x-value"

  @cr:107.3g @cr:202.3e
  Scenario: X counts on the stack and is zero in the graveyard
    Given the card:
      """
      CARD Test Gauge
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent | spell | in(graveyard)
        gain-life you, mana-value($chosen)
      END
      """
    And Alice controls 4 "Mountain"
    And Alice has "Disintegrate", 2 "Test Gauge" in hand
    When Alice casts "Disintegrate" with X=3 targeting Bob
    And Alice casts "Test Gauge" targeting "Disintegrate"
    And the stack resolves
    Then Alice has 24 life
    When Alice casts "Test Gauge" targeting "Disintegrate"
    And the stack resolves
    Then Alice has 25 life

  @cr:107.3h
  Scenario: Paying a permanent's mana cost leaves out its X
    Given the card:
      """
      CARD Test Upkeep Fee
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent | spell
        may-pay you, [mana-cost-of($chosen)]
          gain-life you, 1
      END
      """
    And Alice controls "Rock Hydra", 3 "Mountain"
    And "Rock Hydra" has 3 +1/+1 counters
    And Alice has "Test Upkeep Fee" in hand
    When Alice casts "Test Upkeep Fee" targeting "Rock Hydra"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 21 life
    And Alice controls 2 tapped "Mountain"
    And Alice was never asked "x-value"

  @cr:107.3h
  Scenario: Paying a spell's mana cost includes its X
    Given the card:
      """
      CARD Test Upkeep Fee
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent | spell
        may-pay you, [mana-cost-of($chosen)]
          gain-life you, 1
      END
      """
    And Alice controls 7 "Forest"
    And Alice has "Stream of Life" in hand
    And Alice has "Test Upkeep Fee" in hand
    When Alice casts "Stream of Life" with X=2 targeting Bob
    And Alice casts "Test Upkeep Fee" targeting "Stream of Life"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 21 life
    And Alice controls 6 tapped "Forest"

  @cr:107.3i
  Scenario: Every X on a spell is the same number
    Given the card:
      """
      CARD Test Twin
      COST XX
      TYPE Sorcery
      SPELL
        gain-life you, X
        lose-life opponent, X
      END
      """
    And Alice controls 5 "Forest"
    And Alice has "Test Twin" in hand
    When Alice casts "Test Twin" with X=2
    And the stack resolves
    Then Alice controls 4 tapped "Forest"
    And Alice has 22 life
    And Bob has 18 life

  @cr:107.3k
  Scenario: Each activation has an X of its own
    Given the card:
      """
      CARD Test Well
      COST X
      TYPE Artifact
      ACTIVATED {X}
        gain-life you, X
      END
      """
    And Alice controls 7 "Forest"
    And Alice has "Test Well" in hand
    When Alice casts "Test Well" with X=4
    And the stack resolves
    And Alice activates "Test Well" with X=1
    And Alice activates "Test Well" with X=2
    And the top of the stack resolves
    Then Alice has 22 life
    When the top of the stack resolves
    Then Alice has 23 life

  @cr:107.3j
  Scenario: An X in a gained ability doesn't borrow the X its creature was cast with
    Given the card:
      """
      CARD Test Blank X
      COST X
      TYPE Creature
      SUB Ooze
      PT 1/1
      END
      """
    And the card:
      """
      CARD Test Teach
      COST 0
      TYPE Instant
      SPELL
        target $chosen, creature
        lasting this-turn
          affect $chosen
            gain
              activated {T}
                gain-life you, X + 1
      END
      """
    And Alice controls 3 "Forest"
    And Alice has "Test Blank X" in hand
    And Alice has "Test Teach" in hand
    When Alice casts "Test Blank X" with X=3
    And the stack resolves
    And the turn ends
    And the game advances to Alice's upkeep
    And Alice casts "Test Teach" targeting "Test Blank X"
    And the stack resolves
    And Alice activates "Test Blank X"
    And the stack resolves
    Then Alice has 21 life

  @cr:107.3m @cr:400.7d
  Scenario: An arrival trigger knows the X of the spell
    Given Alice controls 5 "Island"
    And Alice has "Gadwick, the Wizened" in hand
    When Alice casts "Gadwick, the Wizened" with X=2
    And the stack resolves
    Then Alice has 2 cards in hand

  @cr:107.3n @cr:405.6a
  Scenario: A delayed trigger keeps the X of its spell and goes on the stack later
    Given the card:
      """
      CARD Test Promise
      COST X
      TYPE Sorcery
      SPELL
        delayed beginning-of(end, of: player)
          gain-life you, X
      END
      """
    And Alice controls 3 "Plains"
    And Alice has "Test Promise" in hand
    When Alice casts "Test Promise" with X=3
    And the stack resolves
    Then the stack is empty
    And Alice has 20 life
    When the game advances to Alice's end step
    And the top of the stack resolves
    Then Alice has 23 life

  @cr:107.5 @cr:118.3
  Scenario: The tap symbol needs an untapped permanent, and a creature that has settled in
    Given Alice controls "Prodigal Sorcerer", "Llanowar Elves"
    And "Llanowar Elves" is summoning sick
    Then Alice cannot tap "Llanowar Elves" for {G}
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then "Prodigal Sorcerer" is tapped
    And Alice cannot activate "Prodigal Sorcerer" targeting Bob because of cost

  @cr:107.7 @cr:306.5c
  Scenario: Loyalty symbols add and remove counters as a cost
    Given Alice controls "Chandra, Torch of Defiance", "Nissa, Vital Force", "Forest"
    And Bob controls "Craw Wurm"
    When Alice activates ability 3 of "Chandra, Torch of Defiance" targeting "Craw Wurm"
    Then "Chandra, Torch of Defiance" has 1 loyalty counter
    When the stack resolves
    And Alice activates ability 1 of "Nissa, Vital Force" targeting "Forest"
    Then "Nissa, Vital Force" has 6 loyalty counters
    And the stack is "Nissa, Vital Force"
