Feature: Life and damage

  @cr:119.2 @cr:120.3a
  Scenario: Damage to a player is a loss of life
    Given Alice controls "Exquisite Blood"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 17 life
    And Bob has 0 poison counters
    And Alice has 23 life

  @cr:119.4
  Scenario: Paying life is losing life
    Given Alice controls "Arco-Flagellant", "Vilis, Broker of Blood"
    When Alice activates "Arco-Flagellant"
    And the stack resolves
    Then Alice has 17 life
    And Alice has 3 cards in hand
    And "Arco-Flagellant" has indestructible

  @cr:119.4b
  Scenario: No life can be paid even from below zero
    Given the card:
      """
      CARD Test Free Altar
      COST 0
      TYPE Artifact
      ACTIVATED life(0)
        get-energy you, 1
      END
      """
    And Alice controls "Platinum Angel", "Test Free Altar"
    And Alice has 1 life
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Alice
    And the stack resolves
    And Alice activates "Test Free Altar"
    And the stack resolves
    Then Alice has 1 energy

  @cr:119.4b @cr:119.8
  Scenario: A player who can't lose life can pay none but no more
    Given the card:
      """
      CARD Test Stasis Field
      COST 0
      TYPE Enchantment
      STATIC
        cant loses-life(player)
      END
      """
    And the card:
      """
      CARD Test Altar
      COST 0
      TYPE Artifact
      ACTIVATED life(3)
        get-energy you, 1
      END
      """
    And the card:
      """
      CARD Test Free Altar
      COST 0
      TYPE Artifact
      ACTIVATED life(0)
        get-energy you, 1
      END
      """
    And Alice controls "Test Stasis Field", "Test Altar", "Test Free Altar"
    Then Alice cannot activate "Test Altar"
    And Alice can activate "Test Free Altar"

  @cr:119.7
  Scenario: A gain that can't happen isn't replaced either
    Given the card:
      """
      CARD Test Convert
      COST 0
      TYPE Enchantment
      STATIC
        instead gains-life(you)
          draw you, 1
      END
      """
    And Alice controls "Giant Cindermaw", "Test Convert"
    And Alice controls 3 "Forest"
    And Alice has "Stream of Life" in hand
    When Alice casts "Stream of Life" with X=2 targeting Alice
    And the stack resolves
    Then Alice has 20 life
    And Alice has 0 cards in hand

  @cr:119.9
  Scenario: Gaining no life triggers nothing, and two sources trigger twice
    Given Alice controls "Ajani's Pridemate", 2 "Bishop's Soldier"
    And Alice controls "Forest"
    And Alice has "Stream of Life" in hand
    When Alice casts "Stream of Life" with X=0 targeting Alice
    And the stack resolves
    Then "Ajani's Pridemate" has no +1/+1 counters
    When Alice attacks with "Bishop's Soldier", "Bishop's Soldier"
    And combat ends
    Then "Ajani's Pridemate" has 2 +1/+1 counters

  @cr:119.10
  Scenario: Gaining no life leaves nothing to replace
    Given Alice controls "Lich"
    And Alice controls 3 "Forest"
    And Alice has 2 "Stream of Life" in hand
    When Alice casts "Stream of Life" with X=0 targeting Alice
    And the stack resolves
    Then Alice has 20 cards in library
    When Alice casts "Stream of Life" with X=1 targeting Alice
    And the stack resolves
    Then Alice has 19 cards in library

  @cr:120.1a
  Scenario: Damage aimed at a land or an enchantment isn't dealt
    Given the card:
      """
      CARD Test Damage Watch
      COST 0
      TYPE Enchantment
      TRIGGERED dealt-damage(permanent | player)
        get-energy you, that-much
      END
      """
    And the card:
      """
      CARD Test Quake
      COST 0
      TYPE Sorcery
      SPELL
        damage this, 2, permanent
      END
      """
    And Alice controls "Test Damage Watch", "Forest", "Hill Giant"
    And Alice has "Test Quake" in hand
    When Alice casts "Test Quake"
    And the stack resolves
    Then "Forest" has no damage
    And Alice has 2 energy

  @cr:120.2a @cr:302.4a @cr:302.5 @cr:510.1a @cr:208.1
  Scenario: Creatures in combat deal damage equal to their power
    Given Alice controls "Ironroot Treefolk"
    And Bob controls "Giant Spider"
    When Alice attacks with "Ironroot Treefolk"
    And Bob blocks "Ironroot Treefolk" with "Giant Spider"
    And combat ends
    Then "Giant Spider" has 3 damage
    And "Ironroot Treefolk" has 2 damage

  @cr:120.3b
  Scenario: Infect gives a player poison in place of life loss
    Given Alice controls "Glistener Elf"
    When Alice attacks with "Glistener Elf"
    And combat ends
    Then Bob has 1 poison counter
    And Bob has 20 life

  @cr:120.3d
  Scenario: Infect gives a creature counters in place of marked damage
    Given Alice controls "Glistener Elf"
    And Bob controls "Hill Giant"
    When Alice attacks with "Glistener Elf"
    And Bob blocks "Glistener Elf" with "Hill Giant"
    And combat ends
    Then "Hill Giant" has 1 -1/-1 counter
    And "Hill Giant" has no damage

  @cr:120.3e @cr:302.4b @cr:302.7
  Scenario: Marked damage adds up until it reaches toughness
    Given Bob controls "Craw Wurm"
    And Alice controls "Prodigal Sorcerer"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" has 3 damage
    And "Craw Wurm" is 6/4
    When Alice activates "Prodigal Sorcerer" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in graveyard

  @cr:120.3f
  Scenario: Lifelink adds a gain to the other results
    Given Alice controls "Bishop's Soldier"
    When Alice attacks with "Bishop's Soldier"
    And the game advances to Alice's combat damage
    Then Alice has 22 life
    And Bob has 18 life
    And the stack is empty

  @cr:120.4b
  Scenario: Triggers see the damage that is left after prevention
    Given the card:
      """
      CARD Test Damage Watch
      COST 0
      TYPE Enchantment
      TRIGGERED dealt-damage(permanent | player)
        get-energy you, that-much
      END
      """
    And Alice controls "Test Damage Watch"
    And Bob controls "Samite Healer"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Bob activates "Samite Healer" targeting Bob
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 18 life
    And Alice has 2 energy

  @cr:120.4c
  Scenario: Doubling the life lost doesn't double the damage dealt
    Given Alice controls "Bloodletter of Aclazotz", "Bishop's Soldier"
    When Alice attacks with "Bishop's Soldier"
    And combat ends
    Then Bob has 16 life
    And Alice has 22 life

  @cr:120.3f @cr:510.2
  Scenario: Life lost and gained from one batch of damage changes together
    Given Alice controls "Hill Giant", "Llanowar Elves"
    And Bob controls "Bishop's Soldier"
    And Bob has 2 life
    When Alice attacks with "Hill Giant", "Llanowar Elves"
    And Bob blocks "Llanowar Elves" with "Bishop's Soldier"
    And combat ends
    Then Bob has 1 life
    And the game is not over

  @cr:120.6 @cr:205.1a
  Scenario: Damage and counters stay on a permanent that stops being a creature
    Given Bob controls "Hill Giant"
    And "Hill Giant" has 2 damage
    And "Hill Giant" has 1 +1/+1 counter
    And Alice controls "Plains"
    And Alice has "Swift Reconfiguration" in hand
    When Alice casts "Swift Reconfiguration" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is not a creature
    And "Hill Giant" is not a Giant
    And "Hill Giant" has 2 damage
    And "Hill Giant" has 1 +1/+1 counter
    When the turn ends
    Then "Hill Giant" has no damage

  @cr:120.8
  Scenario: No damage is nothing to increase and nothing to trigger on
    Given Alice controls "Sulfuric Vapors"
    And Bob controls "Fungusaur"
    And Alice controls 2 "Mountain"
    And Alice has "Earthquake", "Lightning Bolt" in hand
    When Alice casts "Earthquake" with X=0
    And the stack resolves
    Then Bob has 20 life
    And "Fungusaur" triggered 0 times
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 16 life

  @cr:120.9
  Scenario: A trigger on some sources counts only their damage
    Given the card:
      """
      CARD Test Red Watch
      COST 0
      TYPE Enchantment
      TRIGGERED dealt-damage(opponent, by: red)
        get-energy you, that-much
      END
      """
    And Alice controls "Test Red Watch", "Hill Giant", "Grizzly Bears"
    When Alice attacks with "Hill Giant", "Grizzly Bears"
    And combat ends
    Then Bob has 15 life
    And Alice has 3 energy

  @cr:120.2
  Scenario: Lands and enchantments deal damage too
    Given Alice controls "Karplusan Forest", "Manabarbs"
    When Alice taps "Karplusan Forest" for {R}
    Then Alice has 19 life
    When the stack resolves
    Then Alice has 18 life
