Feature: Resolving spells and abilities, and one-shot effects

  @cr:608.1
  Scenario: Only the top object resolves when both players pass
    Given Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls 3 "Island"
    And Bob has "Psionic Blast" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Psionic Blast" targeting Alice
    And Bob passes priority
    And Alice passes priority
    Then Alice has 16 life
    And the stack is "Lightning Bolt"

  @cr:608.2b
  Scenario: An illegal target gives no information, and the rest of the spell happens
    Given the card:
      """
      CARD Test Siphon
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        target $p, player
        gain-life $p, power($t)
        draw $p, 1
      END
      """
    And Alice controls "Hill Giant"
    And Alice has "Test Siphon" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Test Siphon" targeting "Hill Giant", Alice
    And Bob casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 20 life
    And Alice has 1 card in hand

  @cr:608.2b
  Scenario: A target that changes color in response is no longer legal
    Given Bob controls "Grizzly Bears", "Swamp"
    And Alice controls 2 "Swamp"
    And Alice has "Terror" in hand
    And Bob has "Deathlace" in hand
    When Alice casts "Terror" targeting "Grizzly Bears"
    And Bob casts "Deathlace" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob controls "Grizzly Bears"
    And Alice has "Terror" in graveyard

  @cr:608.2c
  Scenario: Instructions happen in their order, so the card just drawn can be discarded
    Given Alice has "Grizzly Bears" on top of her library
    And Alice has "Forest" in hand
    And Alice controls "Merfolk Looter"
    When Alice activates "Merfolk Looter"
    And the stack resolves
    Then Alice is asked "discard" with options "Grizzly Bears", "Forest"

  @cr:608.2e
  Scenario: The active player chooses first, and then both act together
    Given Alice controls "Grizzly Bears", "Llanowar Elves", "Swamp"
    And Bob controls "Hill Giant", "Ornithopter"
    And Alice has "Innocent Blood" in hand
    When Alice casts "Innocent Blood"
    And the stack resolves
    And Alice answers "sacrifice" with "Grizzly Bears"
    Then Bob is asked "sacrifice"
    And "Grizzly Bears" is on the battlefield
    When Bob answers "sacrifice" with "Hill Giant"
    Then Alice has "Grizzly Bears" in graveyard
    And Bob has "Hill Giant" in graveyard

  @cr:608.2f
  Scenario: An action on several objects happens to all at once
    Given the card:
      """
      CARD Test Mourner
      COST 0
      TYPE Creature
      SUB Cleric
      PT 1/1
      TRIGGERED dies(creature)
        gain-life you, 1
      END
      """
    And Alice controls "Test Mourner", "Swamp"
    And Bob controls "Test Mourner"
    And Alice has "Innocent Blood" in hand
    When Alice casts "Innocent Blood"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 22 life

  @cr:608.2h
  Scenario: An ability uses its source's power as it last was
    Given the card:
      """
      CARD Test Lasher
      COST 0
      TYPE Creature
      SUB Beast
      PT 2/2
      ACTIVATED {0}
        damage this, power(this), opponent
      END
      """
    And Alice controls "Test Lasher", "Island", "Forest"
    And Alice has "Unsummon", "Giant Growth" in hand
    When Alice activates "Test Lasher"
    And Alice casts "Unsummon" targeting "Test Lasher"
    And Alice casts "Giant Growth" targeting "Test Lasher"
    And the stack resolves
    Then Bob has 15 life

  @cr:608.2i
  Scenario: A count of past events includes objects that have since moved on
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, times(dies(creature))
      END
      """
    And Bob controls "Grizzly Bears"
    And Alice controls "Mountain", 2 "Plains"
    And Alice has "Lightning Bolt", "Morningtide", "Test Tally" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Morningtide"
    And the stack resolves
    And Alice casts "Test Tally"
    And the stack resolves
    Then Alice has 21 life

  @cr:608.2j
  Scenario: A creature that is black and something else is still black
    Given Bob controls "Halo Forager"
    And Alice controls 2 "Swamp", "Mountain"
    And Alice has "Doom Blade", "Red Elemental Blast" in hand
    Then Alice cannot cast "Doom Blade" targeting "Halo Forager" because of target
    And Alice can cast "Red Elemental Blast" choosing mode 2 targeting "Halo Forager"

  @cr:608.2k
  Scenario: A trigger still acts on its object after that has changed type
    Given the card:
      """
      CARD Test Gate
      COST 0
      TYPE Enchantment
      TRIGGERED enters(creature)
        tap that-object
      END
      """
    And Bob controls "Test Gate"
    And Alice controls 2 "Forest", "Plains"
    And Alice has "Grizzly Bears", "Swift Reconfiguration" in hand
    When Alice casts "Grizzly Bears"
    And the top of the stack resolves
    And Alice casts "Swift Reconfiguration" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is tapped
    And "Grizzly Bears" is not a creature

  @cr:608.2m
  Scenario: A spell that leaves the stack while resolving finishes its work
    Given the card:
      """
      CARD Test Slip
      COST 0
      TYPE Instant
      SPELL
        move this, exile
        gain-life you, 3
      END
      """
    And Alice has "Test Slip" in hand
    When Alice casts "Test Slip"
    And the stack resolves
    Then Alice has 23 life
    And Alice has "Test Slip" in exile

  @cr:608.2n
  Scenario: A spell reaches the graveyard last, so it does not affect itself there
    Given Alice has "Grizzly Bears" in graveyard
    And Alice controls 2 "Plains"
    And Alice has "Morningtide" in hand
    When Alice casts "Morningtide"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile
    And Alice has "Morningtide" in graveyard

  @cr:608.2p
  Scenario: A trigger on an ability's resolving comes after that ability's effect
    Given the card:
      """
      CARD Test Applause
      COST 0
      TYPE Enchantment
      TRIGGERED resolves(ability-of(creature))
        gain-life you, 1
      END
      """
    And Alice controls "Prodigal Sorcerer", "Test Applause"
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And the top of the stack resolves
    Then Bob has 19 life
    And the stack is "Test Applause"
    And Alice has 20 life

  @cr:608.3c
  Scenario: An Aura enters attached to its target, under its caster's control
    Given Bob controls "Grizzly Bears"
    And Alice controls "Plains"
    And Alice has "Holy Strength" in hand
    When Alice casts "Holy Strength" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Holy Strength"
    And "Holy Strength" is attached to "Grizzly Bears"

  @cr:608.3e @cr:614.17d
  Scenario: A creature spell that cannot enter goes to the graveyard
    Given the card:
      """
      CARD Test Barrier
      COST 0
      TYPE Enchantment
      STATIC
        cant enters(creature)
      END
      """
    And Bob controls "Test Barrier", "Soul Warden"
    And Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard
    And Bob has 20 life

  @cr:608.3f @cr:707.10f
  Scenario: A copied creature spell becomes one token, which was not created
    Given Alice controls "Doubling Season", 2 "Forest", "Island", "Forest"
    And Alice has "Grizzly Bears", "Double Major" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Grizzly Bears"
    And Alice casts "Double Major" targeting "Grizzly Bears"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice controls 1 "Grizzly Bears"
    And the stack is "Grizzly Bears"
    When Bob casts "Counterspell" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is a token

  @cr:609.2
  Scenario: An effect on creatures leaves creature cards alone
    Given the card:
      """
      CARD Test Bleach
      COST 0
      TYPE Sorcery
      SPELL
        lasting this-turn
          affect creature, set-colors(white)
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Hill Giant" in graveyard
    And Alice has "Test Bleach" in hand
    When Alice casts "Test Bleach"
    And the stack resolves
    Then "Grizzly Bears" is white
    And "Hill Giant" in graveyard is red

  @cr:609.3
  Scenario: A player told to discard more than they hold discards what they have
    Given Bob has "Grizzly Bears" in hand
    And Alice controls 4 "Swamp"
    And Alice has "Mind Twist" in hand
    When Alice casts "Mind Twist" with X=3 targeting Bob
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard
    And Bob has 0 cards in hand

  @cr:609.4
  Scenario: Attacking as though with haste is not haste for anything else
    Given Alice controls "Prodigal Sorcerer", "Instill Energy"
    And "Instill Energy" is attached to "Prodigal Sorcerer"
    And "Prodigal Sorcerer" is summoning sick
    Then Alice can attack with "Prodigal Sorcerer"
    And Alice cannot activate "Prodigal Sorcerer" targeting Bob
    And "Prodigal Sorcerer" does not have haste

  @cr:609.4a
  Scenario: Two permissions to attack add up
    Given Alice controls "Wall of Swords" as "wall", "Instill Energy", "Animate Wall"
    And "Instill Energy" is attached to "wall"
    And "Animate Wall" is attached to "wall"
    And "wall" is summoning sick
    Then Alice can attack with "wall"

  @cr:609.7a @cr:615.2
  Scenario: A shield against a creature spell covers the permanent that it becomes
    Given Bob controls "Pentagram of the Ages", 4 "Plains"
    And Alice controls "Mountain"
    And Alice has "Raging Goblin" in hand
    When Alice casts "Raging Goblin"
    And Bob activates "Pentagram of the Ages"
    And the top of the stack resolves
    And Bob answers "choose" with "Raging Goblin"
    And the stack resolves
    And Alice attacks with "Raging Goblin"
    And combat ends
    Then Bob has 20 life

  @cr:609.7b @cr:615.9
  Scenario: A shield lets through a source that has changed color, and is not used up
    Given the card:
      """
      CARD Test Moth
      COST 0
      TYPE Creature
      SUB Insect
      PT 1/1
      ACTIVATED {0}
        target $t, any-target
        damage this, 1, $t
      END
      """
    And Alice controls "Test Moth", 2 "Mountain", "Forest"
    And Bob controls "Circle of Protection: Red", "Plains"
    And Alice has 2 "Chaoslace", "Lifelace" in hand
    When Alice casts "Chaoslace" targeting "Test Moth"
    And the stack resolves
    And Bob activates "Circle of Protection: Red"
    And the stack resolves
    And Alice casts "Lifelace" targeting "Test Moth"
    And the stack resolves
    And Alice activates "Test Moth" targeting Bob
    And the stack resolves
    Then Bob has 19 life
    When Alice casts "Chaoslace" targeting "Test Moth"
    And the stack resolves
    And Alice activates "Test Moth" targeting Bob
    And the stack resolves
    Then Bob has 19 life

  @cr:609.7c
  Scenario: A static shield against a color covers spells and permanents alike
    Given the card:
      """
      CARD Test Fire Screen
      COST 0
      TYPE Enchantment
      STATIC
        prevent deals-damage(red, to: you)
      END
      """
    And Alice controls "Hill Giant", "Grizzly Bears", "Mountain"
    And Bob controls "Test Fire Screen"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    And Alice attacks with "Hill Giant", "Grizzly Bears"
    And combat ends
    Then Bob has 18 life

  @cr:610.3
  Scenario: What was exiled until a permanent leaves comes back at once, with no trigger
    Given Bob controls "Grizzly Bears", "Mountain"
    And Alice controls 3 "Plains"
    And Alice has "Fairgrounds Warden" in hand
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Fairgrounds Warden"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting "Fairgrounds Warden"
    And the top of the stack resolves
    Then the stack is empty
    And Bob controls "Grizzly Bears"

  @cr:610.3a
  Scenario: An activated exile does nothing if its source has already left
    Given the card:
      """
      CARD Test Banish
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $t, creature
        move $t, exile, lasting: as-long-as(is(this, permanent))
      END
      """
    And Alice controls "Test Banish"
    And Bob controls tapped "Grizzly Bears", 2 "Mountain"
    And Bob has "Shatter" in hand
    When Alice activates "Test Banish" targeting "Grizzly Bears"
    And Bob casts "Shatter" targeting "Test Banish"
    And the stack resolves
    Then "Grizzly Bears" is tapped

  @cr:610.3b
  Scenario: A triggered exile does nothing if its source has already left
    Given Bob controls tapped "Grizzly Bears", "Mountain"
    And Alice controls 3 "Plains"
    And Alice has "Fairgrounds Warden" in hand
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Fairgrounds Warden"
    And the top of the stack resolves
    And Bob casts "Lightning Bolt" targeting "Fairgrounds Warden"
    And the stack resolves
    Then "Grizzly Bears" is tapped

  @cr:610.3c
  Scenario: The exiled card returns to its owner
    Given Bob controls "Grizzly Bears", "Mountain"
    And "Grizzly Bears" is owned by Alice
    And Alice controls 3 "Plains"
    And Alice has "Fairgrounds Warden" in hand
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Fairgrounds Warden"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting "Fairgrounds Warden"
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  @cr:610.3d
  Scenario: Cards freed by one event return together
    Given the card:
      """
      CARD Test Greeter
      COST 0
      TYPE Creature
      SUB Cleric
      PT 1/1
      TRIGGERED enters(creature)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Prison
      COST 0
      TYPE Enchantment
      TRIGGERED enters(this)
        target $t, creature
        move $t, exile, lasting: as-long-as(is(this, permanent))
      END
      """
    And Alice controls "Test Greeter" as "one", "Test Greeter" as "two", 3 "Forest"
    And Alice has 2 "Test Prison", "Tranquility" in hand
    When Alice casts "Test Prison"
    And the stack resolves
    And Alice answers "target" with "one"
    And Alice casts "Test Prison"
    And the stack resolves
    And Alice casts "Tranquility"
    And the stack resolves
    Then Alice has 24 life
