Feature: Hexproof, shroud, ward and protection

  @cr:702.11 @cr:702.11b
  Scenario: Hexproof keeps off only the opponent's spells and abilities
    Given Alice controls "Prodigal Sorcerer", "Mountain"
    And Bob controls "Taoist Hermit", "Forest"
    And Alice has "Lightning Bolt" in hand
    And Bob has "Giant Growth" in hand
    Then Alice cannot cast "Lightning Bolt" targeting "Taoist Hermit" because of target
    And Alice cannot activate "Prodigal Sorcerer" targeting "Taoist Hermit" because of target
    And Bob can cast "Giant Growth" targeting "Taoist Hermit"

  @cr:702.11c
  Scenario: A player with hexproof can be targeted by no opponent, but by themself
    Given the players are Alice, Bob and Carol
    And Alice controls "Prodigal Sorcerer"
    And Bob controls "Aegis of the Gods", "Island"
    And Bob has "Ancestral Recall" in hand
    And Carol controls "Mountain"
    And Carol has "Lightning Bolt" in hand
    Then Bob has hexproof
    And Alice does not have hexproof
    And Alice cannot activate "Prodigal Sorcerer" targeting Bob because of target
    And Carol cannot cast "Lightning Bolt" targeting Bob because of target
    And Carol can cast "Lightning Bolt" targeting Alice
    And Bob can cast "Ancestral Recall" targeting Bob

  @cr:702.18 @cr:702.18a
  Scenario: Shroud keeps off even its controller, but not what has no target
    Given Alice controls "Humble Budoka", "Prodigal Sorcerer", 4 "Plains", "Forest"
    And Alice has "Wrath of God", "Giant Growth" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    Then Alice cannot cast "Giant Growth" targeting "Humble Budoka" because of target
    And Alice cannot activate "Prodigal Sorcerer" targeting "Humble Budoka" because of target
    And Bob cannot cast "Lightning Bolt" targeting "Humble Budoka" because of target
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has "Humble Budoka" in graveyard

  @cr:702.21 @cr:702.21a
  Scenario: Ward counters an opponent's spell that is not paid for
    Given Alice controls 2 "Plains", "Mountain"
    And Bob controls "Tomakul Honor Guard"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Tomakul Honor Guard"
    And the stack resolves
    And Alice answers "may" with no
    Then "Tomakul Honor Guard" has no damage
    And Alice has "Lightning Bolt" in graveyard

  @cr:702.21a
  Scenario: Paying for ward lets an ability through
    Given Alice controls 2 "Plains", "Prodigal Sorcerer"
    And Bob controls "Tomakul Honor Guard"
    And "Tomakul Honor Guard" has 1 +1/+1 counter
    When Alice activates "Prodigal Sorcerer" targeting "Tomakul Honor Guard"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Tomakul Honor Guard" has 1 damage
    And Alice controls 2 tapped "Plains"

  @cr:702.21a
  Scenario: Ward ignores its controller's spells
    Given Alice controls "Tomakul Honor Guard", "Forest"
    And Alice has "Giant Growth" in hand
    When Alice casts "Giant Growth" targeting "Tomakul Honor Guard"
    Then the stack is "Giant Growth"

  @cr:702.21b
  Scenario: A variable ward cost is worked out as the trigger resolves
    Given the card:
      """
      CARD Test Hulk
      COST 0
      TYPE Creature
      SUB Giant
      PT 1/4
      KEYWORD ward(life(power(this)))
      END
      """
    And Bob controls "Test Hulk", "Forest"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob has "Giant Growth" in hand
    When Alice casts "Lightning Bolt" targeting "Test Hulk"
    And Bob casts "Giant Growth" targeting "Test Hulk"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 16 life
    And "Test Hulk" has 3 damage

  @cr:702.16a
  Scenario: Protection from a subtype covers a spell of that subtype
    Given Bob controls "Warren-Scourge Elf"
    And Alice controls "Mountain", "Mountain"
    And Alice has "Tarfire", "Lightning Bolt" in hand
    Then Alice cannot cast "Tarfire" targeting "Warren-Scourge Elf" because of target
    And Alice can cast "Lightning Bolt" targeting "Warren-Scourge Elf"

  @cr:702.16b
  Scenario: Protection stops targeting by spells and by abilities of such sources
    Given Alice controls "Royal Assassin", "Prodigal Sorcerer", 2 "Swamp"
    And Bob controls tapped "White Knight"
    And Alice has "Terror" in hand
    Then Alice cannot cast "Terror" targeting "White Knight" because of target
    And Alice cannot activate "Royal Assassin" targeting "White Knight" because of target
    And Alice can activate "Prodigal Sorcerer" targeting "White Knight"

  @cr:702.16c
  Scenario: An Aura falls off once it has the color that its host is protected from
    Given Alice controls "White Knight", "Holy Strength", "Swamp"
    And "Holy Strength" is attached to "White Knight"
    And Alice has "Deathlace" in hand
    When Alice casts "Deathlace" targeting "Holy Strength"
    And the stack resolves
    Then Alice has "Holy Strength" in graveyard
    And "White Knight" is 2/2

  @cr:702.16d @cr:704.5n
  Scenario: Protection from artifacts sheds Equipment, which stays on the battlefield
    Given Alice controls "Grizzly Bears", "Torch Gauntlet", 2 "Forest"
    And "Torch Gauntlet" is attached to "Grizzly Bears"
    And Alice has "Tel-Jilad Defiance" in hand
    When Alice casts "Tel-Jilad Defiance" targeting "Grizzly Bears"
    And the stack resolves
    Then "Torch Gauntlet" is not attached
    And "Grizzly Bears" is 2/2

  @cr:702.16 @cr:702.16e
  Scenario: Protection prevents damage that has no target
    Given Alice controls "Pestilence", "Swamp"
    And Bob controls "White Knight", "Grizzly Bears"
    When Alice activates "Pestilence"
    And the stack resolves
    Then "White Knight" has no damage
    And "Grizzly Bears" has 1 damage

  @cr:702.16f
  Scenario: A creature of the color cannot block the protected attacker
    Given Alice controls "White Knight"
    And Bob controls "Scathe Zombies", "Grizzly Bears"
    When Alice attacks with "White Knight"
    Then Bob cannot block "White Knight" with "Scathe Zombies" because of restriction
    And Bob can block "White Knight" with "Grizzly Bears"

  @cr:702.16b
  Scenario: Protection from two colors stops a source that has just one of them
    Given Bob controls "Paladin en-Vec"
    And Alice controls "Mountain", 2 "Swamp", "Island"
    And Alice has "Lightning Bolt", "Terror", "Unsummon" in hand
    Then Alice cannot cast "Lightning Bolt" targeting "Paladin en-Vec" because of target
    And Alice cannot cast "Terror" targeting "Paladin en-Vec" because of target
    And Alice can cast "Unsummon" targeting "Paladin en-Vec"

  @cr:702.16k
  Scenario: Protection from a player covers whatever that player controls
    Given the card:
      """
      CARD Test Nemesis
      COST 0
      TYPE Creature
      SUB Merfolk
      PT 3/1
      KEYWORD protection(controlled-by(opponent))
      END
      """
    And the card:
      """
      CARD Test Tremor
      COST 0
      TYPE Instant
      SPELL
        damage this, 1, creature
      END
      """
    And Alice controls "Test Nemesis", "Forest"
    And Bob controls "Ornithopter", "Mountain"
    And Alice has "Giant Growth" in hand
    And Bob has "Test Tremor", "Lightning Bolt" in hand
    Then Bob cannot cast "Lightning Bolt" targeting "Test Nemesis" because of target
    And Alice can cast "Giant Growth" targeting "Test Nemesis"
    When Bob casts "Test Tremor"
    And the stack resolves
    Then "Test Nemesis" has no damage
    And "Ornithopter" has 1 damage
    When Alice attacks with "Test Nemesis"
    Then Bob cannot block "Test Nemesis" with "Ornithopter" because of restriction

  @cr:702.16n
  Scenario: An Aura's exemption does not cover another instance of the same protection
    Given the card:
      """
      CARD Test Pallor
      COST 0
      TYPE Instant
      SPELL
        target $t, creature
        lasting this-turn
          affect $t, gain(protection(white))
      END
      """
    And Alice controls "Grizzly Bears", "White Ward" as "old ward"
    And "old ward" is attached to "Grizzly Bears"
    And Alice has "Test Pallor" in hand
    When Alice casts "Test Pallor" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "White Ward" in graveyard

  @cr:702.21a
  Scenario: Ward triggers for a spell that is turned toward it
    Given Bob controls "Tomakul Honor Guard", 2 "Island"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob has "Redirect" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Redirect" targeting "Lightning Bolt"
    And the top of the stack resolves
    And Bob answers "may" with yes
    And Bob answers "target" with "Tomakul Honor Guard"
    And the stack resolves
    Then "Tomakul Honor Guard" has no damage
    And Bob has 20 life
    And Alice has "Lightning Bolt" in graveyard

  @cr:702.21a
  Scenario: Ward triggers for a copy
    Given Alice controls "Tomakul Honor Guard", "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Fork" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Fork" targeting "Lightning Bolt"
    And the stack resolves
    And Bob answers "may" with yes
    And Bob answers "target" with "Tomakul Honor Guard"
    Then "Tomakul Honor Guard" has no damage
    And Bob has 17 life

  @cr:702.11b
  Scenario: Hexproof counts who controls the permanent as the spell resolves
    Given the card:
      """
      CARD Test Seize
      COST 0
      TYPE Instant
      SPELL
        lasting this-turn
          affect creature, controller(you)
      END
      """
    And Alice controls "Taoist Hermit", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob has "Test Seize" in hand
    When Alice casts "Giant Growth" targeting "Taoist Hermit"
    And Bob casts "Test Seize"
    And the stack resolves
    Then "Taoist Hermit" is 2/2

  @cr:702.18a
  Scenario: An Aura that enters without being cast can go on a creature with shroud
    Given Alice controls "Humble Budoka", 4 "Plains"
    And Alice has "Holy Strength" in graveyard
    And Alice has "Replenish" in hand
    When Alice casts "Replenish"
    And the stack resolves
    Then "Holy Strength" is attached to "Humble Budoka"
