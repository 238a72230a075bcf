Feature: Keywords that stand for an ability of a permanent or card

  @cr:702.5 @cr:702.5a
  Scenario: Enchant limits what an Aura can target and stay on
    Given Alice controls "Jade Statue", "Grizzly Bears", "Forest", "Plains"
    And Alice has "Holy Strength" in hand
    Then Alice cannot cast "Holy Strength" targeting "Forest" because of target
    And Alice cannot cast "Holy Strength" targeting "Jade Statue" because of target
    When Alice casts "Holy Strength" targeting "Grizzly Bears"
    And the stack resolves
    Then "Holy Strength" is attached to "Grizzly Bears"

  @cr:702.5c
  Scenario: An Aura with two enchant abilities needs a host that fits both
    Given the card:
      """
      CARD Test Picky Aura
      COST 0
      TYPE Enchantment
      SUB Aura
      ENCHANT creature
      ENCHANT artifact
      END
      """
    And Alice controls "Grizzly Bears", "Sol Ring", "Ornithopter"
    And Alice has "Test Picky Aura" in hand
    Then Alice cannot cast "Test Picky Aura" targeting "Grizzly Bears" because of target
    And Alice cannot cast "Test Picky Aura" targeting "Sol Ring" because of target
    And Alice can cast "Test Picky Aura" targeting "Ornithopter"

  @cr:702.5d
  Scenario: An Aura that enchants a player goes on a player and on nothing else
    Given Bob controls "Grizzly Bears"
    And Alice controls 3 "Island"
    And Alice has "Curse of the Bloody Tome" in hand
    Then Alice cannot cast "Curse of the Bloody Tome" targeting "Grizzly Bears" because of target
    When Alice casts "Curse of the Bloody Tome" targeting Bob
    And the stack resolves
    And the game advances to Bob's draw step
    Then Bob has 2 cards in graveyard
    And Alice has 0 cards in graveyard

  @cr:702.6 @cr:702.6a
  Scenario: Equip attaches to its controller's creature, at sorcery speed
    Given Alice controls "Torch Gauntlet", "Grizzly Bears", 4 "Mountain"
    And Bob controls "Hill Giant"
    Then Alice cannot equip "Torch Gauntlet" to "Hill Giant" because of target
    When Alice equips "Torch Gauntlet" to "Grizzly Bears"
    Then Alice cannot equip "Torch Gauntlet" to "Grizzly Bears" because of timing
    When the stack resolves
    Then "Torch Gauntlet" is attached to "Grizzly Bears"

  @cr:702.6d
  Scenario: Either of two equip abilities will do
    Given the card:
      """
      CARD Test Blade
      COST 0
      TYPE Artifact
      SUB Equipment
      KEYWORD equip({3}), equip(life(2))
      STATIC
        affect attached, boost(1, 1)
      END
      """
    And Alice controls "Test Blade", "Grizzly Bears", 3 "Mountain"
    Then Alice can activate ability 1 of "Test Blade" targeting "Grizzly Bears"
    When Alice activates ability 2 of "Test Blade" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And Alice has 18 life
    And Alice controls 3 untapped "Mountain"

  @cr:702.122 @cr:702.122a
  Scenario: Crew needs enough power, and makes the Vehicle a creature for the turn
    Given Alice controls "Irontread Crusher", "Grizzly Bears", "Llanowar Elves"
    Then Alice cannot crew "Irontread Crusher" with "Grizzly Bears" because of cost
    When Alice crews "Irontread Crusher" with "Grizzly Bears", "Llanowar Elves"
    And the stack resolves
    Then "Irontread Crusher" is a creature
    And "Grizzly Bears" is tapped
    When the turn ends
    Then "Irontread Crusher" is not a creature

  @cr:702.122a
  Scenario: A Vehicle that is already a creature cannot crew itself
    Given Alice controls "Irontread Crusher", "Hill Giant"
    When Alice crews "Irontread Crusher" with "Hill Giant"
    And the stack resolves
    Then Alice cannot crew "Irontread Crusher" because of cost

  @cr:702.122b
  Scenario: A creature crews as it is tapped for the cost, before the ability resolves
    Given Alice controls "Irontread Crusher", "Canyon Vaulter"
    When Alice crews "Irontread Crusher" with "Canyon Vaulter"
    Then the stack is "Canyon Vaulter", "Irontread Crusher"
    When the stack resolves
    Then "Irontread Crusher" has flying

  @cr:702.122d
  Scenario: A creature that can't crew is no use for the cost
    Given the card:
      """
      CARD Test Lubber
      COST 0
      TYPE Creature
      SUB Ox
      PT 3/3
      STATIC
        cant crews(this)
      END
      """
    And Alice controls "Irontread Crusher", "Test Lubber", "Hill Giant"
    Then Alice cannot crew "Irontread Crusher" with "Test Lubber"
    And Alice can crew "Irontread Crusher" with "Hill Giant"

  @cr:702.123 @cr:702.123a
  Scenario: Fabricate gives counters if its controller wants them
    Given Alice controls 4 "Plains"
    And Alice has "Visionary Augmenter" in hand
    When Alice casts "Visionary Augmenter"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Visionary Augmenter" is 4/3
    And Alice controls no "Servo"

  @cr:702.123a
  Scenario: Fabricate makes Servos if the creature has gone
    Given Alice controls 4 "Plains"
    And Alice has "Visionary Augmenter" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Visionary Augmenter"
    And the top of the stack resolves
    And Bob casts "Lightning Bolt" targeting "Visionary Augmenter"
    And the stack resolves
    Then Alice controls 2 "Servo"

  @cr:702.123b
  Scenario: Fabricate twice is two separate choices
    Given the card:
      """
      CARD Test Twin Tinker
      COST 0
      TYPE Creature
      SUB Dwarf
      PT 1/1
      KEYWORD fabricate(1), fabricate(1)
      END
      """
    And Alice has "Test Twin Tinker" in hand
    When Alice casts "Test Twin Tinker"
    And the stack resolves
    And Alice answers "order-triggers" with "Test Twin Tinker", "Test Twin Tinker"
    And Alice answers "may" with yes
    And Alice answers "may" with no
    Then "Test Twin Tinker" is 2/2
    And Alice controls 1 "Servo"

  @cr:702.128 @cr:702.128a
  Scenario: Embalm exiles the card for a white Zombie copy with no mana cost
    Given Alice has "Honored Hydra" in graveyard
    And Alice controls "Plains", 3 "Forest"
    And Bob controls "Swamp"
    And Bob has "Disembowel" in hand
    When Alice activates "Honored Hydra"
    Then Alice has "Honored Hydra" in exile
    When the stack resolves
    Then "Honored Hydra" is a token
    And "Honored Hydra" is white
    And "Honored Hydra" is not green
    And "Honored Hydra" is a Zombie
    And "Honored Hydra" is a Hydra
    And Bob can cast "Disembowel" with X=0 targeting "Honored Hydra"

  @cr:702.142 @cr:702.142a
  Scenario: Boast needs an attack, and works once in a turn
    Given Alice controls "Duskwielder", 3 "Plains"
    Then Alice cannot activate "Duskwielder"
    When Alice attacks with "Duskwielder"
    And Alice activates "Duskwielder" targeting Bob
    And the stack resolves
    Then Alice has 21 life
    And Alice cannot activate "Duskwielder"
    And it is Alice's declare attackers step

  @cr:702.142b
  Scenario: An ability that watches for boasting sees boast abilities and no others
    Given Alice controls "Fearless Pup", "Frenzied Raider", "Prodigal Sorcerer", 3 "Mountain"
    When Alice attacks with "Fearless Pup"
    And Alice activates "Fearless Pup"
    And the stack resolves
    And Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then "Frenzied Raider" has 1 +1/+1 counter
    And it is Alice's declare attackers step

  @cr:702.171 @cr:702.171a @cr:702.171b
  Scenario: Saddle taps other creatures and marks the Mount for the turn
    Given the card:
      """
      CARD Test Steed
      COST 0
      TYPE Creature
      SUB Horse Mount
      PT 2/2
      KEYWORD saddle(2)
      STATIC
        affect this & saddled, boost(2, 2)
      END
      """
    And Alice controls "Test Steed", "Grizzly Bears", "Llanowar Elves"
    Then Alice cannot saddle "Test Steed" with "Llanowar Elves" because of cost
    When Alice saddles "Test Steed" with "Grizzly Bears"
    And the stack resolves
    Then "Test Steed" is 4/4
    When the turn ends
    Then "Test Steed" is 2/2

  @cr:702.177 @cr:702.177a
  Scenario: An exhaust ability works once for each object
    Given Alice controls "Greenbelt Guardian" as "elf", 8 "Forest", "Plains", "Plains"
    And Alice has "Cloudshift" in hand
    When Alice activates ability 2 of "elf"
    And the stack resolves
    And the game advances to Bob's upkeep
    And the game advances to Alice's precombat main phase
    Then Alice cannot activate ability 2 of "elf" because of restriction
    When Alice casts "Cloudshift" targeting "elf"
    And the stack resolves
    Then Alice can activate ability 2 of "elf"

  @cr:702.1d
  Scenario: An effect on creatures with a keyword finds those that gained it
    Given Bob controls "Grizzly Bears", "Hill Giant", "Flight"
    And "Flight" is attached to "Hill Giant"
    And Alice controls 2 "Forest"
    And Alice has "Hurricane" in hand
    When Alice casts "Hurricane" with X=1
    And the stack resolves
    Then "Hill Giant" has 1 damage
    And "Grizzly Bears" has no damage
