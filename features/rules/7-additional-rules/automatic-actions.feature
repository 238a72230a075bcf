Feature: Turn-based and state-based actions

  @cr:703.1 @cr:703.3 @cr:703.4d
  Scenario: The turn's draw uses no stack, and comes before the step's triggers
    Given the card:
      """
      CARD Test Draw Watch
      COST 0
      TYPE Enchantment
      TRIGGERED beginning-of(draw, you)
        gain-life you, count(in(hand, of: you))
      END
      """
    And Bob controls "Test Draw Watch"
    When the game advances to Bob's draw step
    Then Bob has 1 card in hand
    And the stack is "Test Draw Watch"
    When the stack resolves
    Then Bob has 21 life

  @cr:703.4c
  Scenario: Only the active player's permanents untap
    Given Alice controls tapped "Grizzly Bears"
    And Bob controls tapped "Hill Giant", tapped "Mountain"
    When the turn ends
    Then "Hill Giant" is untapped
    And "Mountain" is untapped
    And "Grizzly Bears" is tapped

  @cr:703.4i
  Scenario: Attackers are declared before anyone has priority in that step
    Given Alice controls "Grizzly Bears"
    When the game advances to Alice's beginning of combat step
    And Alice passes priority
    And Bob passes priority
    Then Alice is asked "attackers"
    And it is Alice's declare attackers step

  @cr:703.4j
  Scenario: Blockers are declared before anyone has priority in that step
    Given Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice attacks with "Grizzly Bears"
    And Alice passes priority
    And Bob passes priority
    Then Bob is asked "blockers"
    And it is Alice's declare blockers step

  @cr:703.4k
  Scenario: The attacker assigns combat damage first, then the defender, before any is dealt
    Given Alice controls "Hill Giant", "Grizzly Bears"
    And Bob controls "Two-Headed Giant of Foriys" as "giant", "Ornithopter"
    When Alice attacks with "Hill Giant", "Grizzly Bears"
    And Bob blocks "Hill Giant" with "giant", "Ornithopter"
    And Bob blocks "Grizzly Bears" with "giant"
    And combat ends
    And Alice answers "combat-damage" with 3 to "Ornithopter"
    Then Bob is asked "combat-damage"
    And "Ornithopter" has no damage

  @cr:703.4m
  Scenario: Combat damage is dealt at once, so two creatures kill each other
    Given Alice controls "Grizzly Bears"
    And Bob controls "Scathe Zombies"
    When Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Scathe Zombies"
    And the game advances to Alice's combat damage step
    Then Alice has "Grizzly Bears" in graveyard
    And Bob has "Scathe Zombies" in graveyard
    And the stack is empty

  @cr:703.4n
  Scenario: Only the active player discards down to seven
    Given Alice has 9 cards in hand
    And Bob has 9 cards in hand
    When the turn ends
    Then Alice has 7 cards in hand
    And Bob has 9 cards in hand

  @cr:703.4p
  Scenario: Damage and a bonus end together, so the creature lives
    Given Alice controls "Grizzly Bears", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    And the turn ends
    Then "Grizzly Bears" is 2/2
    And "Grizzly Bears" has no damage

  @cr:703.4q
  Scenario: Mana is lost as a phase ends
    Given Alice has {G} in her mana pool
    And Bob has {R} in his mana pool
    When the game advances to Alice's beginning of combat step
    Then Alice has no mana in her mana pool
    And Bob has no mana in his mana pool

  @cr:704.1 @cr:704.3
  Scenario: One state-based action leads to the next before anyone can act
    Given Bob controls "Goblin King", "Mons's Goblin Raiders" as "raiders"
    And "raiders" has 1 damage
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Goblin King"
    And the top of the stack resolves
    Then the stack is empty
    And Bob has "Goblin King", "Mons's Goblin Raiders" in graveyard

  @cr:704.1a
  Scenario: An ability that watches a state uses the stack
    Given Bob controls "Sea Serpent", "Island"
    And Alice controls 3 "Mountain"
    And Alice has "Stone Rain" in hand
    When Alice casts "Stone Rain" targeting "Island"
    And the top of the stack resolves
    Then the stack is "Sea Serpent"
    And "Sea Serpent" is on the battlefield

  @cr:704.3
  Scenario: Both players lose at once
    Given Alice has 2 life
    And Bob has 1 life
    And Alice controls 3 "Mountain"
    And Alice has "Earthquake" in hand
    When Alice casts "Earthquake" with X=2
    And the stack resolves
    Then the game is a draw

  @cr:704.4
  Scenario: A total that is fatal only in the middle of a spell does no harm
    Given the card:
      """
      CARD Test Dip
      COST 0
      TYPE Sorcery
      SPELL
        lose-life you, 20
        gain-life you, 5
      END
      """
    And Alice has "Test Dip" in hand
    When Alice casts "Test Dip"
    And the stack resolves
    Then Alice has 5 life
    And the game is not over

  @cr:704.5e @cr:707.10a
  Scenario: A copy of a spell that is sent to a hand is gone
    Given the card:
      """
      CARD Test Charm
      COST 0
      TYPE Instant
      SPELL
        modes count: 2
          mode
            gain-life you, 1
          mode
            draw you, 1
          mode
            get-energy you, 1
      END
      """
    And Alice controls 2 "Island"
    And Alice has "Test Charm", "Unsubstantiate" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Fork" in hand
    When Alice casts "Test Charm" choosing modes 1 and 3
    And Bob casts "Fork" targeting "Test Charm"
    And the top of the stack resolves
    And Alice casts "Unsubstantiate" targeting Bob's "Test Charm"
    And the stack resolves
    Then Bob has 0 cards in hand
    And Bob has 20 life

  @cr:704.5k
  Scenario: The newer world permanent puts the older one away
    Given Bob controls "Concordant Crossroads"
    And Alice controls 3 "Mountain"
    And Alice has "Gravity Sphere" in hand
    When Alice casts "Gravity Sphere"
    And the stack resolves
    Then Bob has "Concordant Crossroads" in graveyard
    And Alice controls "Gravity Sphere"

  @cr:704.5k
  Scenario: World permanents that arrive together both go
    Given Alice has "Concordant Crossroads", "Gravity Sphere" in graveyard
    And Alice controls 4 "Plains"
    And Alice has "Replenish" in hand
    When Alice casts "Replenish"
    And the stack resolves
    Then Alice has "Concordant Crossroads", "Gravity Sphere" in graveyard

  @cr:704.5k
  Scenario: An old permanent that has just become a world is the newer world
    Given the card:
      """
      CARD Test Worldly
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        lasting forever
          affect $t, add-types(world)
      END
      """
    And Alice controls "Crusade", "Concordant Crossroads"
    And Alice has "Test Worldly" in hand
    When Alice casts "Test Worldly" targeting "Crusade"
    And the stack resolves
    Then Alice has "Concordant Crossroads" in graveyard
    And Alice controls "Crusade"

  @cr:704.5p
  Scenario: Equipment that becomes a creature comes off
    Given Alice controls "Grizzly Bears", "Torch Gauntlet", 2 "Island"
    And "Torch Gauntlet" is attached to "Grizzly Bears"
    And Alice has "Ensoul Artifact" in hand
    When Alice casts "Ensoul Artifact" targeting "Torch Gauntlet"
    And the stack resolves
    Then "Torch Gauntlet" is not attached
    And "Grizzly Bears" is 2/2

  @cr:704.5p
  Scenario: A permanent that stops being Equipment comes off
    Given Alice controls "Grizzly Bears", "Torch Gauntlet", 3 "Forest"
    And "Torch Gauntlet" is attached to "Grizzly Bears"
    And Alice has "Song of the Dryads" in hand
    When Alice casts "Song of the Dryads" targeting "Torch Gauntlet"
    And the stack resolves
    Then "Torch Gauntlet" is not attached
    And "Grizzly Bears" is 2/2

  @cr:704.7
  Scenario: Two reasons to lose are replaced as one
    Given the card:
      """
      CARD Test Lifeline
      COST 0
      TYPE Artifact
      STATIC
        instead loses-game(you)
          gain-life you, 10
          get-energy you, 1
      END
      """
    And the card:
      """
      CARD Test Ruin
      COST 0
      TYPE Sorcery
      SPELL
        draw you, 1
        lose-life you, 20
      END
      """
    And Alice controls "Test Lifeline"
    And Alice's library is empty
    And Alice has "Test Ruin" in hand
    When Alice casts "Test Ruin"
    And the stack resolves
    Then Alice has 10 life
    And Alice has 1 energy
    And the game is not over

  @cr:704.8
  Scenario: A creature that dies as its counters cancel is remembered with all of them
    Given the card:
      """
      CARD Test Wither
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        put-counters 3, -1/-1, $t
      END
      """
    And the card:
      """
      CARD Test Hoarder
      COST 0
      TYPE Creature
      SUB Beast
      PT 1/1
      TRIGGERED dies(this)
        gain-life you, counters(this, kind: +1/+1)
      END
      """
    And Alice controls "Test Hoarder"
    And "Test Hoarder" has 2 +1/+1 counters
    And Bob has "Test Wither" in hand
    When Bob casts "Test Wither" targeting "Test Hoarder"
    And the stack resolves
    Then Alice has 22 life

  @cr:704.5m
  Scenario: An Aura falls off a permanent that stops being what it enchants
    Given Alice controls "Grizzly Bears", "Holy Strength"
    And "Holy Strength" is attached to "Grizzly Bears"
    And Bob controls "Plains"
    And Bob has "Swift Reconfiguration" in hand
    When Bob casts "Swift Reconfiguration" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Holy Strength" in graveyard

  @cr:704.5j
  Scenario: Taking control of a namesake legend applies the legend rule
    Given Alice controls "Urborg, Tomb of Yawgmoth" as "mine", 5 "Mountain"
    And Bob controls "Urborg, Tomb of Yawgmoth" as "his"
    And Alice has "Word of Seizing" in hand
    When Alice casts "Word of Seizing" targeting "his"
    And the stack resolves
    And Alice answers "choose" with "mine"
    Then Bob has "Urborg, Tomb of Yawgmoth" in graveyard

  @cr:704.5q
  Scenario: Opposite counters cancel in pairs
    Given Alice controls "Craw Wurm"
    And "Craw Wurm" has 3 +1/+1 counters
    And Bob controls 3 "Swamp"
    And Bob has "Blight Rot" in hand
    When Bob casts "Blight Rot" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" has no +1/+1 counters
    And "Craw Wurm" has 1 -1/-1 counter

  @cr:704.5b
  Scenario: An empty draw that could not lose the game is forgotten
    Given Alice controls "Platinum Angel", "Island"
    And Alice's library is empty
    And Alice has "Ancestral Recall" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Shatter" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    And the stack resolves
    And Bob casts "Shatter" targeting "Platinum Angel"
    And the stack resolves
    Then the game is not over

  @cr:704.5h
  Scenario: Deathtouch damage is forgotten after one check
    Given the card:
      """
      CARD Test Venom
      COST 0
      TYPE Instant
      KEYWORD deathtouch, lifelink
      SPELL
        target $t, creature
        damage this, 1, $t
      END
      """
    And the card:
      """
      CARD Test Blank
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        lasting this-turn
          affect $t, lose-all-abilities
      END
      """
    And the card:
      """
      CARD Test Monolith
      COST 0
      TYPE Creature
      SUB Golem
      PT 2/2
      KEYWORD indestructible
      END
      """
    And Bob controls "Test Monolith"
    And Alice has "Test Venom", "Test Blank" in hand
    When Alice casts "Test Venom" targeting "Test Monolith"
    And the stack resolves
    And Alice casts "Test Blank" targeting "Test Monolith"
    And the stack resolves
    Then "Test Monolith" has 1 damage

  @cr:704.7
  Scenario: One shield answers lethal damage and deathtouch together
    Given the card:
      """
      CARD Test Venom
      COST 0
      TYPE Instant
      KEYWORD deathtouch, lifelink
      SPELL
        target $t, creature
        damage this, 1, $t
      END
      """
    And Bob controls "Drudge Skeletons", "Swamp"
    And Alice has "Test Venom" in hand
    When Alice casts "Test Venom" targeting "Drudge Skeletons"
    And Bob activates "Drudge Skeletons"
    And the stack resolves
    Then "Drudge Skeletons" is tapped
