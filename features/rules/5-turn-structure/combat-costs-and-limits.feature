Feature: Costs, limits and permissions in combat

  @cr:508.1h @cr:508.1i @cr:508.1j
  Scenario: Each attacker is paid for
    Given Alice controls "Grizzly Bears", "Hill Giant", 3 "Forest"
    And Bob controls "Propaganda"
    Then Alice cannot attack with "Grizzly Bears", "Hill Giant" because of cost
    When Alice attacks with "Hill Giant"
    And combat ends
    Then Bob has 17 life
    And Alice controls 2 tapped lands

  @cr:508.1f @cr:508.1i
  Scenario: An attacker is tapped before it could make mana
    Given Alice controls "Llanowar Elves", "Grizzly Bears", "Forest"
    And Bob controls "Propaganda"
    Then Alice cannot attack with "Llanowar Elves" because of cost
    And Alice can attack with "Grizzly Bears"

  @cr:508.1d
  Scenario: No requirement makes a player pay to attack
    Given Alice controls "Juggernaut", 2 "Forest"
    And Bob controls "Propaganda"
    Then Alice can decline to attack
    And Alice can attack with "Juggernaut"

  @cr:508.1d
  Scenario: A requirement still holds where another attack is free
    Given the players are Alice, Bob and Carol
    And Alice controls "Juggernaut", 2 "Forest"
    And Bob controls "Propaganda"
    Then Alice cannot decline to attack because of restriction
    And Alice can attack Bob with "Juggernaut"
    And Alice can attack Carol with "Juggernaut"

  @cr:508.1h
  Scenario: Costs of several sources make one total
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/3
      STATIC
        attack-cost this, [sacrifice(land), generic(power(it) - 2)]
      END
      """
    And Alice controls "Test Unit", 3 "Forest"
    And Bob controls "Propaganda"
    When Alice attacks with "Test Unit"
    And combat ends
    Then Bob has 17 life
    And Alice controls 2 tapped lands
    And Alice has "Forest" in graveyard

  @cr:509.1c @cr:509.1d @cr:509.1e @cr:509.1f
  Scenario: Each blocker is paid for, and none is forced
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/5
      KEYWORD menace
      STATIC
        block-cost creature, {1}, attacker: this
        must-be-blocked this
      END
      """
    And Alice controls "Test Unit"
    And Bob controls 3 "Grizzly Bears", 2 "Forest"
    And Alice will answer "combat-damage" with 3 to "Grizzly Bears"
    When Alice attacks with "Test Unit"
    Then Bob can decline to block
    And Bob cannot block "Test Unit" with 3 "Grizzly Bears" because of cost
    When Bob blocks "Test Unit" with 2 "Grizzly Bears"
    And combat ends
    Then "Test Unit" has 4 damage
    And Bob controls 2 tapped lands

  @cr:701.43 @cr:701.43a @cr:701.43d @cr:508.1g
  Scenario: An exerted attacker stays tapped for one untap step
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      STATIC
        as-attacks this
          may-pay you, exert
            reflexive
              gain-life you, 2
      END
      """
    And the card:
      """
      CARD Test Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, exert)
        gain-life you, 1
      END
      """
    And Alice controls "Test Unit", "Test Watcher"
    And Alice will answer "may" with yes
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Test Unit"
    And the game advances to turn 5
    Then Alice has 23 life
    And "Test Unit" is tapped
    When the game advances to turn 7
    Then "Test Unit" is untapped

  @cr:701.43b
  Scenario: Exerting twice skips one untap step
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      ACTIVATED exert
        tap this
      END
      """
    And Alice controls "Test Unit"
    When Alice activates "Test Unit"
    And the stack resolves
    And Alice activates "Test Unit"
    And the stack resolves
    And the game advances to turn 5
    Then "Test Unit" is tapped
    When the game advances to turn 7
    Then "Test Unit" is untapped

  @cr:509.1b
  Scenario: Least and most numbers of blockers
    Given Alice controls "Rampaging Ceratops", "Stalking Tiger"
    And Bob controls 3 "Grizzly Bears"
    When Alice attacks with "Rampaging Ceratops", "Stalking Tiger"
    Then Bob cannot block "Rampaging Ceratops" with 2 "Grizzly Bears" because of restriction
    And Bob can block "Rampaging Ceratops" with 3 "Grizzly Bears"
    And Bob cannot block "Stalking Tiger" with 2 "Grizzly Bears" because of restriction
    And Bob can block "Stalking Tiger" with "Grizzly Bears"

  @cr:509.1b @cr:509.1c
  Scenario: Menace with at most one blocker is never blocked, even under a lure
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD menace
      STATIC
        blocker-count this, at-most: 1
        must-block creature, attacker: this
      END
      """
    And Alice controls "Test Unit"
    And Bob controls 3 "Grizzly Bears"
    When Alice attacks with "Test Unit"
    And combat ends
    Then Bob has 19 life

  @cr:509.1c
  Scenario: One blocker is enough for a creature that must be blocked
    Given Alice controls "Gaea's Protector", "Gray Ogre"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice attacks with "Gaea's Protector", "Gray Ogre"
    Then Bob cannot decline to block because of restriction
    And Bob cannot block "Gray Ogre" with "Grizzly Bears", "Hill Giant" because of restriction
    And Bob can block "Gaea's Protector" with "Grizzly Bears"

  @cr:506.5 @cr:509.1b
  Scenario: A creature that cannot block alone needs any other blocker
    Given Alice controls "Hill Giant", "Gray Ogre"
    And Bob controls "Grizzly Bears", "Mogg Flunkies"
    When Alice attacks with "Hill Giant", "Gray Ogre"
    Then Bob cannot block "Hill Giant" with "Mogg Flunkies" because of restriction
    When Bob blocks "Hill Giant" with "Mogg Flunkies"
    And Bob blocks "Gray Ogre" with "Grizzly Bears"
    And combat ends
    Then Bob has 20 life

  @cr:510.1a
  Scenario: Damage can be assigned by toughness
    Given Alice controls "Doran, the Siege Tower"
    When Alice attacks with "Doran, the Siege Tower"
    And combat ends
    Then Bob has 15 life

  @cr:510.1c
  Scenario: Assigning as though unblocked: yes
    Given Alice controls "Rhox"
    And Bob controls "Grizzly Bears"
    And Alice will answer "may" with yes
    When Alice attacks with "Rhox"
    And Bob blocks "Rhox" with "Grizzly Bears"
    And combat ends
    Then Bob has 15 life
    And Bob controls "Grizzly Bears"
    And "Rhox" has 2 damage

  @cr:510.1c
  Scenario: Assigning as though unblocked: no
    Given Alice controls "Rhox"
    And Bob controls "Grizzly Bears"
    And Alice will answer "may" with no
    When Alice attacks with "Rhox"
    And Bob blocks "Rhox" with "Grizzly Bears"
    And combat ends
    Then Bob has 20 life
    And Bob has "Grizzly Bears" in graveyard
    And "Rhox" has 2 damage

  @cr:615.12
  Scenario: Unpreventable damage passes protection, and leaves a shield whole
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      COLOR black
      PT 3/3
      STATIC
        unpreventable source: this, combat
      ACTIVATED {0}
        damage this, 2, opponent
      END
      """
    And the card:
      """
      CARD Test Shield
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          prevent dealt-damage(you), next: 2
      END
      """
    And Alice controls "Test Unit"
    And Bob has "Test Shield" in hand
    When Bob casts "Test Shield"
    And the stack resolves
    And Alice attacks with "Test Unit"
    And combat ends
    And Alice activates "Test Unit"
    And the stack resolves
    Then Bob has 17 life

  @cr:615.12 @cr:702.16e
  Scenario: Unpreventable damage is dealt despite protection and a shield counter
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      COLOR black
      PT 1/5
      STATIC
        unpreventable
      END
      """
    And Alice controls "Test Unit"
    And Bob controls "White Knight"
    And "White Knight" has 1 shield counter
    When Alice attacks with "Test Unit"
    And Bob blocks "Test Unit" with "White Knight"
    And combat ends
    Then "White Knight" has 1 damage
    And "White Knight" has no counters

  @cr:502.3
  Scenario: A permanent may be left tapped
    Given Alice controls tapped "Willow Satyr"
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When the game advances to turn 5
    Then "Willow Satyr" is tapped
    When the game advances to turn 7
    Then "Willow Satyr" is untapped

  @cr:508.4 @cr:508.8 @cr:506.3b
  Scenario: A token can enter attacking though no attacker was declared, for the active player only
    Given the card:
      """
      CARD Test Raid
      COST 0
      TYPE Instant
      SPELL
        create-token player, 1, token([creature, Soldier], power: 1, toughness: 1), attacking
      END
      """
    And it is Alice's beginning of combat
    And Alice has "Test Raid" in hand
    When Alice casts "Test Raid"
    And the stack resolves
    And combat ends
    Then Bob has 19 life
    And Alice has 20 life

  @cr:508.4
  Scenario: Outside combat nothing enters attacking
    Given the card:
      """
      CARD Test Raid
      COST 0
      TYPE Instant
      SPELL
        create-token player, 1, token([creature, Soldier], power: 1, toughness: 1), attacking
      END
      """
    And Alice has "Test Raid" in hand
    When Alice casts "Test Raid"
    And the stack resolves
    Then Alice's "Soldier" is not attacking

  @cr:508.3a
  Scenario: An attack on a planeswalker is none on its controller
    Given the card:
      """
      CARD Test Thorns
      COST 0
      TYPE Enchantment
      TRIGGERED attacks(creature, defender: you)
        gain-life you, count(attacking(defender: you))
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Test Thorns", "Jace Beleren"
    When Alice attacks Bob with "Grizzly Bears"
    And Alice attacks "Jace Beleren" with "Hill Giant"
    And combat ends
    Then Bob has 19 life

  @cr:508.1d @cr:509.1c
  Scenario Outline: Random play under costs, limits and requirements keeps the invariants
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Toll
      COST 0
      TYPE Enchantment
      STATIC
        attack-cost creature & !token, {1}, defender: you
        block-cost creature & controlled-by(opponent), life(1)
      END
      """
    And the card:
      """
      CARD Test Brute
      COST 0
      TYPE Creature
      PT 1/6
      KEYWORD menace, myriad, enlist
      STATIC
        must-be-blocked this
        blocker-count this, at-most: 2
        assigns-as-unblocked this
      END
      """
    And the card:
      """
      CARD Test Escort
      COST 0
      TYPE Creature
      PT 1/6
      KEYWORD provoke, mobilize(1), undying
      STATIC
        cant-block-alone this
        must-attack this
        must-block this
        may-not-untap this
      END
      """
    And Alice controls "Test Brute", "Test Escort", "Llanowar Elves", "Forest"
    And Bob controls "Test Toll", "Test Brute", 2 "Test Escort", "Forest"
    And Carol controls "Test Toll", "Test Escort", "Llanowar Elves"
    And Alice has 200 life
    And Bob has 200 life
    And Carol has 200 life
    And the seed is <seed>
    When the game is played at random for 9 turns
    Then the game's invariants hold
    And the game is not over

    Examples:
      | seed |
      | 1    |
      | 2    |
      | 3    |
      | 4    |
      | 5    |
      | 6    |
