Feature: Drawing cards, and counters

  @cr:121.2
  Scenario: Three cards are three draws
    Given Alice controls "Horizon Chimera"
    And Alice controls "Island"
    And Alice has "Ancestral Recall" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    And the stack resolves
    Then "Horizon Chimera" triggered 3 times

  @cr:121.2c
  Scenario: The active player draws first, whoever cast the spell
    Given Alice controls "Laboratory Maniac"
    And Bob controls "Laboratory Maniac", 2 "Island"
    And Alice's library is empty
    And Bob's library is empty
    And Bob has "Vision Skeins" in hand
    When Bob casts "Vision Skeins"
    And the stack resolves
    Then Alice wins

  @cr:121.2b
  Scenario: A limit of one draw lets the first of three through
    Given Alice controls "Spirit of the Labyrinth"
    And Alice controls "Island"
    And Alice has "Ancestral Recall" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:121.2b
  Scenario: A player limited to one draw can't accept an offer of two
    Given the card:
      """
      CARD Test Big Offer
      COST 0
      TYPE Sorcery
      SPELL
        may you
          draw you, 2
      END
      """
    And Alice controls "Spirit of the Labyrinth"
    And Alice has "Test Big Offer" in hand
    When Alice casts "Test Big Offer"
    And the stack resolves
    Then Alice was never asked "may"
    And Alice has 0 cards in hand

  @cr:121.3
  Scenario: An optional draw from an empty library can be accepted
    Given the card:
      """
      CARD Test Offer
      COST 0
      TYPE Sorcery
      SPELL
        may you
          draw you, 1
      END
      """
    And Alice's library is empty
    And Alice has "Test Offer" in hand
    When Alice casts "Test Offer"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice loses by empty library

  @cr:121.3 @cr:121.3a
  Scenario: A forbidden draw can't be accepted by either player
    Given the card:
      """
      CARD Test Offer
      COST 0
      TYPE Sorcery
      SPELL
        may you
          draw you, 1
      END
      """
    And the card:
      """
      CARD Test Gift
      COST 0
      TYPE Sorcery
      SPELL
        may you
          draw opponent, 1
      END
      """
    And Alice controls "Maralen of the Mornsong"
    And Alice has "Test Offer", "Test Gift" in hand
    When Alice casts "Test Offer"
    And the stack resolves
    And Alice casts "Test Gift"
    And the stack resolves
    Then Alice was never asked "may"
    And Alice has 0 cards in hand
    And Bob has 0 cards in hand

  @cr:121.3a
  Scenario: A player may have the other draw from an empty library
    Given the card:
      """
      CARD Test Gift
      COST 0
      TYPE Sorcery
      SPELL
        may you
          draw opponent, 1
      END
      """
    And Bob's library is empty
    And Alice has "Test Gift" in hand
    When Alice casts "Test Gift"
    And the stack resolves
    And Alice answers "may" with yes
    Then Bob loses by empty library

  @cr:121.5
  Scenario: Cards put into a hand are not drawn
    Given the card:
      """
      CARD Test Grab
      COST 0
      TYPE Sorcery
      SPELL
        move top(2, you), hand
      END
      """
    And Alice controls "Horizon Chimera"
    And Alice's library is "Grizzly Bears"
    And Alice has "Test Grab" in hand
    When Alice casts "Test Grab"
    And the stack resolves
    Then Alice has "Grizzly Bears" in hand
    And Alice has 20 life
    And the game is not over

  @cr:121.6a
  Scenario: A draw is replaced even with nothing to draw
    Given Alice controls "Laboratory Maniac"
    And Alice's library is empty
    And Alice controls "Island"
    And Alice has "Ancestral Recall" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    And the stack resolves
    Then Alice wins

  @cr:121.6b
  Scenario: Each replaced draw is finished before the next
    Given the card:
      """
      CARD Test Sieve
      COST 0
      TYPE Enchantment
      STATIC
        instead draws(you)
          mill you, 1
          move top(1, you), hand
      END
      """
    And Alice controls "Test Sieve"
    And Alice has "Plains", "Grizzly Bears", "Swamp", "Hill Giant" on top of her library
    And Alice controls 4 "Island"
    And Alice has "Braingeyser" in hand
    When Alice casts "Braingeyser" with X=2 targeting Alice
    And the stack resolves
    Then Alice has "Grizzly Bears", "Hill Giant" in hand
    And Alice has "Plains", "Swamp" in graveyard

  @cr:122.1a
  Scenario: Counters change size by their numbers
    Given Alice controls "Grizzly Bears", "Hill Giant"
    And "Grizzly Bears" has 2 +1/+0 counters
    And "Hill Giant" has 1 -1/-1 counter
    Then "Grizzly Bears" is 4/2
    And "Hill Giant" is 2/2

  @cr:122.1e @cr:306.8 @cr:306.9
  Scenario: Damage takes loyalty away, and a planeswalker with none goes to the graveyard
    Given Bob controls "Chandra, Torch of Defiance"
    And Alice controls "Prodigal Sorcerer"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Chandra, Torch of Defiance"
    And the stack resolves
    Then "Chandra, Torch of Defiance" has 1 loyalty counter
    When Alice activates "Prodigal Sorcerer" targeting "Chandra, Torch of Defiance"
    And the stack resolves
    Then Bob has "Chandra, Torch of Defiance" in graveyard

  @cr:122.2 @cr:403.4
  Scenario: Counters don't follow a card out of a zone, and nobody removed them
    Given the card:
      """
      CARD Test Counter Watch
      COST 0
      TYPE Enchantment
      TRIGGERED loses-counters(permanent)
        gain-life you, 1
      END
      """
    And Alice controls "Grizzly Bears", "Test Counter Watch"
    And "Grizzly Bears" has 2 +1/+1 counters
    And Alice controls "Plains"
    And Alice has "Cloudshift" in hand
    When Alice casts "Cloudshift" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Grizzly Bears" is summoning sick
    And Alice has 20 life

  @cr:122.3
  Scenario: Opposite counters cancel in pairs
    Given Alice controls "Grizzly Bears", "Swamp"
    And "Grizzly Bears" has 3 +1/+1 counters
    And Alice has "Scar" in hand
    When Alice casts "Scar" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has 2 +1/+1 counters
    And "Grizzly Bears" has no -1/-1 counters

  @cr:122.6
  Scenario: Entering with counters is having them put on
    Given Alice controls "Hardened Scales"
    And Alice controls 4 "Mountain"
    And Alice has "Rock Hydra" in hand
    When Alice casts "Rock Hydra" with X=2
    And the stack resolves
    Then "Rock Hydra" has 3 +1/+1 counters

  @cr:122.8
  Scenario: A dead creature passes on as many counters as it had
    Given Alice controls "Servant of the Scale", "Grizzly Bears"
    And "Servant of the Scale" has 2 +1/+1 counters
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Servant of the Scale"
    And the stack resolves
    Then "Grizzly Bears" has 2 +1/+1 counters

  @cr:122.9
  Scenario: A creature sacrificed as a cost passes on as many counters as it had
    Given the card:
      """
      CARD Test Donor
      COST 0
      TYPE Creature
      SUB Ox
      PT 1/1
      ACTIVATED sacrifice(this)
        target $chosen, creature
        put-counters counters(this, kind: +1/+1), +1/+1, $chosen
      END
      """
    And Alice controls "Test Donor", "Grizzly Bears"
    And "Test Donor" has 2 +1/+1 counters
    When Alice activates "Test Donor" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has 2 +1/+1 counters

  @cr:122.1b
  Scenario: A keyword counter gives its keyword
    Given Alice controls "Grizzly Bears", "Hill Giant", 3 "Plains"
    And Alice has "Spontaneous Flight" in hand
    When Alice casts "Spontaneous Flight" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has flying
    And "Hill Giant" does not have flying

  @cr:122.5
  Scenario: A counter moves only if it can arrive
    Given the card:
      """
      CARD Test Siphon
      COST 0
      TYPE Instant
      SPELL
        target $from, creature
        target $to, creature
        move-counters you, +1/+1, $from, $to
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant", "Melira's Keepers"
    And "Grizzly Bears" has 2 +1/+1 counters
    And Alice has 2 "Test Siphon" in hand
    When Alice casts "Test Siphon" targeting "Grizzly Bears" then "Hill Giant"
    And the stack resolves
    And Alice answers "number" with 1
    Then "Hill Giant" has 1 +1/+1 counter
    When Alice casts "Test Siphon" targeting "Grizzly Bears" then "Melira's Keepers"
    And the stack resolves
    Then "Grizzly Bears" has 1 +1/+1 counter

  @cr:121.7
  Scenario: A draw that prevention brings comes after the rest of the damage
    Given the card:
      """
      CARD Test Parry
      COST 0
      TYPE Enchantment
      STATIC
        prevent dealt-damage(you), amount: 1
          draw you, 1
      END
      """
    And the card:
      """
      CARD Test Grit
      COST 0
      TYPE Enchantment
      TRIGGERED draws(you), when: life(you) < 20
        get-energy you, 1
      END
      """
    And Alice controls "Test Parry", "Test Grit"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Alice
    And the stack resolves
    Then Alice has 18 life
    And Alice has 1 card in hand
    And Alice has 1 energy
