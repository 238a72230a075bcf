Feature: Attacking, blocking and leaving combat

  @cr:506.1 @cr:508.2 @cr:509.2 @cr:510.3
  Scenario: Combat has five steps, and the attacker has priority first in each
    Given it is Alice's beginning of combat
    And Alice controls "Hill Giant"
    And Bob controls "Wall of Ice"
    When Alice attacks with "Hill Giant"
    Then it is Alice's declare attackers
    And Alice has priority
    When Bob blocks "Hill Giant" with "Wall of Ice"
    Then it is Alice's declare blockers
    And Alice has priority
    When Alice passes priority
    And Bob passes priority
    Then it is Alice's combat damage
    And Alice has priority
    When Alice passes priority
    And Bob passes priority
    Then it is Alice's end of combat

  @cr:506.2
  Scenario: Only the active player's creatures attack, and only the other side
    Given Alice controls "Grizzly Bears", "Chandra, Torch of Defiance"
    And Bob controls "Hill Giant", "Nissa, Vital Force"
    Then Alice cannot attack with Bob's "Hill Giant"
    And Alice cannot attack Alice's "Chandra, Torch of Defiance" with "Grizzly Bears"
    And Alice can attack "Nissa, Vital Force" with "Grizzly Bears"

  @cr:506.3
  Scenario: Only creatures attack or block, and a creature can't be attacked
    Given Alice controls "Grizzly Bears", "Sky Skiff"
    And Bob controls "Hill Giant", "Jade Statue"
    Then Alice cannot attack with "Sky Skiff"
    And Alice cannot attack "Hill Giant" with "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    Then Bob cannot block "Grizzly Bears" with "Jade Statue"

  @cr:506.4
  Scenario: An attacker that changes sides leaves combat
    Given Alice controls "Grizzly Bears"
    And Bob controls 5 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice attacks with "Grizzly Bears"
    And Bob casts "Act of Aggression" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is not attacking
    When combat ends
    Then Alice has 20 life
    And Bob has 20 life

  @cr:506.4
  Scenario: An attacker that stops being a creature doesn't rejoin when it becomes one again
    Given the card:
      """
      CARD Test Petrify
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        lasting this-turn
          affect $chosen, set-types([artifact])
      END
      """
    And the card:
      """
      CARD Test Awaken
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        lasting this-turn
          affect $chosen, [add-types([creature]), base-pt(3, 3)]
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Test Awaken" in hand
    And Bob has "Test Petrify" in hand
    When Alice attacks with "Grizzly Bears"
    And Bob casts "Test Petrify" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Test Awaken" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is not attacking
    When combat ends
    Then Bob has 20 life

  @cr:506.4
  Scenario: An attacker that regenerates leaves combat
    Given Alice controls "Drudge Skeletons", "Swamp"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice attacks with "Drudge Skeletons"
    And Alice activates "Drudge Skeletons"
    And the stack resolves
    Then "Drudge Skeletons" is attacking
    When Bob casts "Lightning Bolt" targeting "Drudge Skeletons"
    And the stack resolves
    Then "Drudge Skeletons" is not attacking
    When combat ends
    Then Bob has 20 life

  @cr:506.4a
  Scenario: A ban that comes after the declaration removes nobody
    Given Alice controls "Hill Giant", "Plains"
    And Bob controls "Grizzly Bears", "Plains"
    And Alice has "Off Balance" in hand
    And Bob has "Off Balance" in hand
    When Alice attacks with "Hill Giant"
    And Bob casts "Off Balance" targeting "Hill Giant"
    And the stack resolves
    And Bob blocks "Hill Giant" with "Grizzly Bears"
    And Alice casts "Off Balance" targeting "Grizzly Bears"
    And the stack resolves
    And combat ends
    Then Bob has "Grizzly Bears" in graveyard
    And "Hill Giant" has 2 damage

  @cr:506.4b
  Scenario: Tapping a blocker or untapping an attacker changes nothing
    Given Alice controls "Hill Giant", 2 "Plains"
    And Bob controls "Grizzly Bears"
    And Alice has "Lead Astray" in hand
    And Bob controls "Island"
    And Bob has "Twiddle" in hand
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Grizzly Bears"
    And Alice casts "Lead Astray" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Twiddle" targeting "Hill Giant"
    And the stack resolves
    And Bob answers "may" with yes
    And Bob answers "mode" with 2
    Then "Hill Giant" is untapped
    And "Grizzly Bears" is tapped
    When combat ends
    Then Bob has "Grizzly Bears" in graveyard
    And "Hill Giant" has 2 damage

  @cr:506.4c @cr:510.1b
  Scenario: An attacker whose planeswalker is gone can be blocked, and otherwise hits nothing
    Given Alice controls "Hill Giant", "Grizzly Bears", 3 "Swamp"
    And Bob controls "Nissa, Vital Force", "Wall of Ice"
    And Alice has "Hero's Downfall" in hand
    When Alice attacks "Nissa, Vital Force" with "Hill Giant", "Grizzly Bears"
    And Alice casts "Hero's Downfall" targeting "Nissa, Vital Force"
    And the stack resolves
    Then "Hill Giant" is attacking
    When Bob blocks "Grizzly Bears" with "Wall of Ice"
    And combat ends
    Then Bob has 20 life
    And "Wall of Ice" has 2 damage

  @cr:506.4 @cr:506.4c
  Scenario: A planeswalker that changes sides is no longer attacked
    Given Alice controls "Hill Giant", 5 "Mountain"
    And Bob controls "Nissa, Vital Force"
    And Alice has "Word of Seizing" in hand
    When Alice attacks "Nissa, Vital Force" with "Hill Giant"
    And Alice casts "Word of Seizing" targeting "Nissa, Vital Force"
    And the stack resolves
    And combat ends
    Then "Nissa, Vital Force" has 5 loyalty counters
    And Bob has 20 life

  @cr:506.4d
  Scenario: An attacked planeswalker that blocks goes on blocking when it is only a creature
    Given the card:
      """
      CARD Test Awaken
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        lasting this-turn
          affect $chosen, [add-types([creature]), base-pt(3, 3)]
      END
      """
    And the card:
      """
      CARD Test Unspark
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        lasting this-turn
          affect $chosen, set-types([creature])
      END
      """
    And Alice controls "Hill Giant", "Grizzly Bears"
    And Bob controls "Nissa, Vital Force"
    And Alice has "Test Unspark" in hand
    And Bob has "Test Awaken" in hand
    When Alice attacks "Nissa, Vital Force" with "Hill Giant", "Grizzly Bears"
    And Bob casts "Test Awaken" targeting "Nissa, Vital Force"
    And the stack resolves
    And Bob blocks "Grizzly Bears" with "Nissa, Vital Force"
    And Alice casts "Test Unspark" targeting "Nissa, Vital Force"
    And the stack resolves
    Then "Nissa, Vital Force" is blocking
    When combat ends
    Then "Nissa, Vital Force" has 2 damage
    And Alice has "Grizzly Bears" in graveyard

  @cr:506.4d
  Scenario: An attacked planeswalker that blocks goes on being attacked when it is only a planeswalker
    Given the card:
      """
      CARD Test Awaken
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        lasting this-turn
          affect $chosen, [add-types([creature]), base-pt(3, 3)]
      END
      """
    And the card:
      """
      CARD Test Respark
      COST 0
      TYPE Instant
      SPELL
        target $chosen, permanent
        lasting this-turn
          affect $chosen, set-types([planeswalker])
      END
      """
    And Alice controls "Hill Giant", "Grizzly Bears"
    And Bob controls "Nissa, Vital Force"
    And Alice has "Test Respark" in hand
    And Bob has "Test Awaken" in hand
    When Alice attacks "Nissa, Vital Force" with "Hill Giant", "Grizzly Bears"
    And Bob casts "Test Awaken" targeting "Nissa, Vital Force"
    And the stack resolves
    And Bob blocks "Grizzly Bears" with "Nissa, Vital Force"
    And Alice casts "Test Respark" targeting "Nissa, Vital Force"
    And the stack resolves
    Then "Nissa, Vital Force" is not blocking
    When combat ends
    Then "Nissa, Vital Force" has 2 loyalty counters
    And Alice controls "Grizzly Bears"

  @cr:506.5 @cr:508.1c
  Scenario: A creature that can't attack alone needs company only at the declaration
    Given Alice controls "Mogg Flunkies", "Grizzly Bears"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    Then Alice cannot attack with "Mogg Flunkies" because of restriction
    When Alice attacks with "Mogg Flunkies", "Grizzly Bears"
    And Bob casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    And combat ends
    Then Bob has 17 life

  @cr:506.7e
  Scenario: With no attackers, the time before combat damage ends with the attack step
    Given Alice controls "Grizzly Bears"
    And Alice controls "Forest"
    And Alice has "Berserk" in hand
    When the game advances to Alice's declare attackers
    Then Alice can cast "Berserk" targeting "Grizzly Bears"
    When the game advances to Alice's end of combat
    Then Alice cannot cast "Berserk" targeting "Grizzly Bears"

  @cr:506.7e
  Scenario: With combat skipped, the time before combat damage ends with the first main phase
    Given the card:
      """
      CARD Test Peace
      COST 0
      TYPE Enchantment
      STATIC
        instead beginning-of(combat, of: player)
      END
      """
    And Alice controls "Grizzly Bears", "Test Peace"
    And Alice controls "Forest"
    And Alice has "Berserk" in hand
    Then Alice can cast "Berserk" targeting "Grizzly Bears"
    When Alice passes priority
    And Bob passes priority
    Then Alice cannot cast "Berserk" targeting "Grizzly Bears"

  @cr:506.7g
  Scenario: An ability limited to before attackers closes as their step begins
    Given Alice controls "Grizzly Bears"
    And Bob controls "Nettling Imp"
    When the game advances to Alice's beginning of combat
    Then Bob can activate "Nettling Imp" targeting "Grizzly Bears"
    When the game advances to Alice's declare attackers
    Then Bob cannot activate "Nettling Imp" targeting "Grizzly Bears"

  @cr:508.1d
  Scenario: A required attacker has to bring the company it needs
    Given the card:
      """
      CARD Test Eager Follower
      COST 0
      TYPE Creature
      SUB Ox
      PT 2/2
      STATIC
        cant-attack-alone this
        must-attack this
      END
      """
    And Alice controls "Test Eager Follower", "Grizzly Bears"
    Then Alice cannot decline to attack because of restriction
    And Alice cannot attack with "Grizzly Bears" because of restriction
    And Alice can attack with "Test Eager Follower", "Grizzly Bears"

  @cr:508.1e
  Scenario: A band is announced with the attack and is blocked as one
    Given Alice controls "Benalish Hero", "Scryb Sprites"
    And Bob controls "Wall of Wood"
    When Alice attacks with a band of "Benalish Hero", "Scryb Sprites"
    And Bob blocks "Benalish Hero" with "Wall of Wood"
    Then "Scryb Sprites" is blocked

  @cr:508.1f @cr:508.1k @cr:511.3
  Scenario: An attacker is tapped and attacks until combat is over
    Given Alice controls "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    Then "Grizzly Bears" is tapped
    And "Grizzly Bears" is attacking
    When the game advances to Alice's end of combat
    Then "Grizzly Bears" is attacking
    When Alice passes priority
    And Bob passes priority
    Then it is Alice's postcombat main phase
    And "Grizzly Bears" is not attacking

  @cr:508.1m @cr:508.2b @cr:508.3a
  Scenario: Triggers from tapping and from attacking are stacked together in any order
    Given Alice controls "Moonrise Cleric", "Quest for Renewal"
    When Alice attacks with "Moonrise Cleric"
    And Alice answers "order-triggers" with "Quest for Renewal", "Moonrise Cleric"
    Then the stack is "Quest for Renewal", "Moonrise Cleric"
    And Alice has priority

  @cr:508.2a @cr:508.3c
  Scenario: An attack trigger judges each creature as it is declared
    Given the card:
      """
      CARD Test Red Horn
      COST 0
      TYPE Enchantment
      TRIGGERED attacks(red & controlled-by(you))
        gain-life you, 1
      END
      """
    And Alice controls "Test Red Horn", "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And Alice controls "Mountain"
    And Alice has "Chaoslace" in hand
    When Alice attacks with "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And the stack resolves
    And Alice casts "Chaoslace" targeting "Grizzly Bears"
    And the stack resolves
    And combat ends
    Then Alice has 22 life

  @cr:508.3d
  Scenario: A trigger on a player attacking fires once for the whole attack
    Given the card:
      """
      CARD Test War Drum
      COST 0
      TYPE Enchantment
      TRIGGERED attacks(controlled-by(you)), one-or-more
        gain-life you, 1
      END
      """
    And Alice controls "Test War Drum", "Grizzly Bears", "Hill Giant"
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    And the stack resolves
    Then Alice has 21 life
    And it is Alice's declare attackers step

  @cr:508.5
  Scenario: The defending player is the attacked planeswalker's controller, even once the attacker is gone
    Given Alice controls "Agate-Blade Assassin"
    And Bob controls "Nissa, Vital Force"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice attacks "Nissa, Vital Force" with "Agate-Blade Assassin"
    And Bob casts "Lightning Bolt" targeting "Agate-Blade Assassin"
    And the stack resolves
    Then Bob has 19 life

  @cr:509.1a
  Scenario: A blocker can stop one of the creatures attacking a planeswalker
    Given Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Wall of Ice", "Nissa, Vital Force"
    When Alice attacks "Nissa, Vital Force" with "Grizzly Bears", "Hill Giant"
    And Bob blocks "Hill Giant" with "Wall of Ice"
    And combat ends
    Then "Nissa, Vital Force" has 3 loyalty counters

  @cr:509.1b
  Scenario: A block must satisfy every kind of evasion
    Given Alice controls "Serra Angel", "Fear"
    And "Fear" is attached to "Serra Angel"
    And Bob controls "Scryb Sprites", "Scathe Zombies", "Ornithopter"
    When Alice attacks with "Serra Angel"
    Then Bob cannot block "Serra Angel" with "Scryb Sprites" because of restriction
    And Bob cannot block "Serra Angel" with "Scathe Zombies" because of restriction
    And Bob can block "Serra Angel" with "Ornithopter"

  @cr:509.1c
  Scenario: Every able creature must obey a requirement to block
    Given Alice controls "Grizzly Bears", "Hill Giant", "Lure"
    And "Lure" is attached to "Grizzly Bears"
    And Bob controls "Gray Ogre", "Savannah Lions", "Ironclaw Orcs"
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    Then Bob cannot decline to block because of restriction
    And Bob cannot block "Grizzly Bears" with "Gray Ogre" because of restriction
    And Bob can block "Grizzly Bears" with "Gray Ogre", "Savannah Lions"

  @cr:509.1g
  Scenario: A blocker goes on blocking after its attacker is gone, until combat is over
    Given Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Hill Giant"
    And Bob casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's end of combat
    Then "Hill Giant" is blocking
    And "Hill Giant" is untapped
    When combat ends
    Then "Hill Giant" is not blocking

  @cr:509.1i @cr:509.2a
  Scenario: Block triggers are on the stack before the attacker can act
    Given the card:
      """
      CARD Test Lookout
      COST 0
      TYPE Creature
      SUB Wall
      PT 0/9
      STATIC
        extra-blocks this, count: 1
      TRIGGERED blocks(this)
        gain-life you, 1
      END
      """
    And Alice controls "Sacred Prey"
    And Bob controls "Test Lookout"
    When Alice attacks with "Sacred Prey"
    And Bob blocks "Sacred Prey" with "Test Lookout"
    Then the stack is "Test Lookout", "Sacred Prey"
    And Alice has priority

  @cr:509.3a
  Scenario: Blocking two attackers is blocking once
    Given the card:
      """
      CARD Test Lookout
      COST 0
      TYPE Creature
      SUB Wall
      PT 0/9
      STATIC
        extra-blocks this, count: 1
      TRIGGERED blocks(this)
        gain-life you, 1
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Test Lookout"
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    And Bob blocks "Grizzly Bears" with "Test Lookout"
    And Bob blocks "Hill Giant" with "Test Lookout"
    And the stack resolves
    Then Bob has 21 life
    And it is Alice's declare blockers step

  @cr:509.3a
  Scenario: An effect triggers a block only for a creature that wasn't blocking
    Given the card:
      """
      CARD Test Lookout
      COST 0
      TYPE Creature
      SUB Wall
      PT 0/9
      STATIC
        extra-blocks this, count: 1
      TRIGGERED blocks(this)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Intercept
      COST 0
      TYPE Instant
      SPELL
        target $blocker, creature
        target $attacker, attacking
        make-block $blocker, $attacker
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Test Lookout"
    And Bob has 2 "Test Intercept" in hand
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    And Bob declines to block
    And Bob casts "Test Intercept" targeting "Test Lookout" then "Grizzly Bears"
    And the stack resolves
    Then Bob has 21 life
    When Bob casts "Test Intercept" targeting "Test Lookout" then "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is blocked
    And Bob has 21 life
    And it is Alice's declare blockers step

  @cr:509.3c
  Scenario: Two blockers make an attacker blocked once
    Given the card:
      """
      CARD Test Intercept
      COST 0
      TYPE Instant
      SPELL
        target $blocker, creature
        target $attacker, attacking
        make-block $blocker, $attacker
      END
      """
    And Alice controls "Sacred Prey"
    And Bob controls "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And Bob has "Test Intercept" in hand
    When Alice attacks with "Sacred Prey"
    And Bob blocks "Sacred Prey" with "Grizzly Bears", "Hill Giant"
    And the stack resolves
    Then Alice has 21 life
    When Bob casts "Test Intercept" targeting "Gray Ogre" then "Sacred Prey"
    And the stack resolves
    Then Alice has 21 life
    And it is Alice's declare blockers step

  @cr:509.3d
  Scenario: A trigger for each blocker fires again when an effect adds one
    Given the card:
      """
      CARD Test Wrestler
      COST 0
      TYPE Creature
      SUB Ox
      PT 0/9
      TRIGGERED becomes-blocked(this, by: creature)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Intercept
      COST 0
      TYPE Instant
      SPELL
        target $blocker, creature
        target $attacker, attacking
        make-block $blocker, $attacker
      END
      """
    And Alice controls "Test Wrestler"
    And Bob controls "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And Bob has 2 "Test Intercept" in hand
    When Alice attacks with "Test Wrestler"
    And Bob blocks "Test Wrestler" with "Grizzly Bears", "Hill Giant"
    And the stack resolves
    Then Alice has 22 life
    When Bob casts "Test Intercept" targeting "Gray Ogre" then "Test Wrestler"
    And the stack resolves
    Then Alice has 23 life
    When Bob casts "Test Intercept" targeting "Gray Ogre" then "Test Wrestler"
    And the stack resolves
    Then Alice has 23 life
    And it is Alice's declare blockers step

  @cr:509.3f
  Scenario: A blocker's color counts only as it blocks
    Given the card:
      """
      CARD Test Red Foe
      COST 0
      TYPE Creature
      SUB Ox
      PT 0/9
      TRIGGERED becomes-blocked(this, by: red)
        gain-life you, 1
      END
      """
    And Alice controls "Test Red Foe"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls "Mountain"
    And Alice has "Chaoslace" in hand
    When Alice attacks with "Test Red Foe"
    And Bob blocks "Test Red Foe" with "Grizzly Bears", "Hill Giant"
    And the stack resolves
    And Alice casts "Chaoslace" targeting "Grizzly Bears"
    And the stack resolves
    And combat ends
    Then Alice has 21 life

  @cr:510.1 @cr:510.1d
  Scenario: The attacker divides damage first, and then a blocker of two divides its own
    Given Alice controls "Hill Giant", "Grizzly Bears"
    And Bob controls "Two-Headed Giant of Foriys", "Wall of Ice"
    When Alice attacks with "Hill Giant", "Grizzly Bears"
    And Bob blocks "Hill Giant" with "Two-Headed Giant of Foriys", "Wall of Ice"
    And Bob blocks "Grizzly Bears" with "Two-Headed Giant of Foriys"
    And combat ends
    Then Alice is asked "combat-damage"
    When Alice answers "combat-damage" with 3 to "Wall of Ice"
    And Bob answers "combat-damage" with 2 to "Hill Giant", 2 to "Grizzly Bears"
    Then "Hill Giant" has 2 damage
    And Alice has "Grizzly Bears" in graveyard

  @cr:510.1a
  Scenario: A creature with negative power deals nothing
    Given Alice controls "Hypnotic Specter"
    And Bob has "Grizzly Bears" in hand
    And Bob controls 3 "Island"
    And Bob has "Code of Constraint" in hand
    When Alice attacks with "Hypnotic Specter"
    And Bob casts "Code of Constraint" targeting "Hypnotic Specter"
    And the stack resolves
    And combat ends
    Then Bob has 20 life
    And "Hypnotic Specter" triggered 0 times

  @cr:510.1e
  Scenario: A division that leaves damage out or sends it elsewhere is refused
    Given Alice controls "Hill Giant"
    And Bob controls "Grizzly Bears", "Gray Ogre"
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Grizzly Bears", "Gray Ogre"
    And combat ends
    Then Alice cannot answer "combat-damage" with 1 to "Grizzly Bears", 1 to "Gray Ogre"
    And Alice cannot answer "combat-damage" with 2 to "Grizzly Bears", 1 to Bob
    And Alice can answer "combat-damage" with 2 to "Grizzly Bears", 1 to "Gray Ogre"

  @cr:510.3a
  Scenario: Triggers from combat damage and from the deaths it causes are stacked together
    Given Alice controls "Longtusk Cub", "Guardian Automaton"
    And Bob controls "Hill Giant"
    When Alice attacks with "Longtusk Cub", "Guardian Automaton"
    And Bob blocks "Guardian Automaton" with "Hill Giant"
    And the game advances to Alice's combat damage
    And Alice answers "order-triggers" with "Longtusk Cub", "Guardian Automaton"
    Then the stack is "Longtusk Cub", "Guardian Automaton"
    And Alice has priority

  @cr:510.4 @cr:506.1
  Scenario: First strike makes two damage steps, and gaining it between them costs no damage
    Given Alice controls "Elvish Archers", "Hill Giant", "Mountain"
    And Alice has "Kindled Fury" in hand
    When Alice attacks with "Elvish Archers", "Hill Giant"
    And the game advances to Alice's first-strike damage
    Then Bob has 18 life
    When Alice casts "Kindled Fury" targeting "Hill Giant"
    And the stack resolves
    And the game advances to Alice's combat damage
    Then Bob has 14 life

  @cr:510.4
  Scenario: Losing first strike after striking gives no second blow
    Given the card:
      """
      CARD Test Slow
      COST 0
      TYPE Instant
      SPELL
        target $chosen, creature
        lasting this-turn
          affect $chosen, lose(first-strike)
      END
      """
    And Alice controls "Elvish Archers"
    And Alice has "Test Slow" in hand
    When Alice attacks with "Elvish Archers"
    And the game advances to Alice's first-strike damage
    And Alice casts "Test Slow" targeting "Elvish Archers"
    And the stack resolves
    And combat ends
    Then Bob has 18 life

  @cr:511.2
  Scenario: An end-of-combat trigger fires as that step begins
    Given Alice controls "Craw Wurm"
    And Bob controls "Thicket Basilisk"
    When Alice attacks with "Craw Wurm"
    And Bob blocks "Craw Wurm" with "Thicket Basilisk"
    And the game advances to Alice's end of combat
    Then the stack is "Thicket Basilisk"
    And Alice controls "Craw Wurm"
    When the stack resolves
    Then Alice has "Craw Wurm" in graveyard
