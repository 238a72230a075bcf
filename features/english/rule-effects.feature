Feature: Effects that change the rules

  Scenario: An opponent's spells can't target it, and abilities and its controller's spells can
    Given the card:
      """
      CARD Test Wisp
      COST {1}
      TYPE Creature — Ox
      PT 5/5
      ORACLE This creature can't be the target of spells your opponents control.
      END
      """
    And Alice controls "Mountain", "Prodigal Sorcerer"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Test Wisp", "Mountain"
    And Bob has "Lightning Bolt" in hand
    Then Alice cannot cast "Lightning Bolt" targeting "Test Wisp"
    And Alice can activate "Prodigal Sorcerer" targeting "Test Wisp"
    When Alice passes priority
    Then Bob can cast "Lightning Bolt" targeting "Test Wisp"

  Scenario: Abilities of sources of one color can't target it
    Given the card:
      """
      CARD Test Wisp
      COST {1}
      TYPE Creature — Ox
      PT 5/5
      ORACLE This creature can't be the target of blue spells or abilities from blue sources.
      END
      """
    And Alice controls "Test Wisp", 3 "Mountain", "Prodigal Sorcerer", "Rod of Ruin"
    Then Alice cannot activate "Prodigal Sorcerer" targeting "Test Wisp"
    And Alice can activate "Rod of Ruin" targeting "Test Wisp"

  Scenario: Hexproof is overlooked
    Given the card:
      """
      CARD Test Tower
      COST {1}
      TYPE Artifact
      ORACLE Creatures your opponents control with hexproof can be the targets of spells and abilities you control as though they didn't have hexproof.
      END
      """
    And Alice controls "Test Tower", "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Taoist Hermit"
    When Alice casts "Lightning Bolt" targeting "Taoist Hermit"
    And the stack resolves
    Then Bob has "Taoist Hermit" in graveyard

  Scenario: One kind of landwalk is overlooked, and not another
    Given the card:
      """
      CARD Test Bog
      COST {1}
      TYPE Enchantment
      ORACLE Creatures with swampwalk can be blocked as though they didn't have swampwalk.
      END
      """
    And Alice controls "Bog Wraith", "Shanodin Dryads"
    And Bob controls "Test Bog", "Swamp", "Forest", "Grizzly Bears"
    When Alice attacks with "Bog Wraith", "Shanodin Dryads"
    Then Bob can block "Bog Wraith" with "Grizzly Bears"
    And Bob cannot block "Shanodin Dryads" with "Grizzly Bears"

  Scenario: A creature blocks one with shadow as though it had shadow
    Given the card:
      """
      CARD Test Dryad
      COST {1}
      TYPE Creature — Ox
      PT 2/2
      ORACLE This creature can block creatures with shadow as though it had shadow.
      END
      """
    And Alice controls "Soltari Foot Soldier", "Hill Giant"
    And Bob controls "Test Dryad", "Grizzly Bears"
    When Alice attacks with "Soltari Foot Soldier", "Hill Giant"
    Then Bob can block "Soltari Foot Soldier" with "Test Dryad"
    And Bob can block "Hill Giant" with "Test Dryad"
    And Bob cannot block "Soltari Foot Soldier" with "Grizzly Bears"

  Scenario: A pilot crews with more than its power
    Given the card:
      """
      CARD Test Pilot
      COST {1}
      TYPE Creature — Ox
      PT 1/1
      ORACLE This creature crews Vehicles as though its power were 2 greater.
      END
      """
    And the card:
      """
      CARD Test Barge
      COST {1}
      TYPE Artifact — Vehicle
      PT 4/4
      ORACLE Crew 4
      END
      """
    And Alice controls "Test Pilot", "Irontread Crusher", "Test Barge"
    Then Alice cannot crew "Test Barge" because of cost
    When Alice crews "Irontread Crusher" with "Test Pilot"
    And the stack resolves
    Then "Irontread Crusher" is a creature

  Scenario: Entering creatures trigger nothing, and other permanents still do
    Given the card:
      """
      CARD Test Orb
      COST {1}
      TYPE Artifact
      ORACLE Creatures entering don't cause abilities to trigger.
      END
      """
    And the card:
      """
      CARD Test Spring
      COST {0}
      TYPE Artifact
      ORACLE When this artifact enters, you gain 5 life.
      END
      """
    And Alice controls "Test Orb", "Plains"
    And Alice has "Devout Monk", "Test Spring" in hand
    When Alice casts "Devout Monk"
    And the stack resolves
    And Alice casts "Test Spring"
    And the stack resolves
    Then Alice has 25 life

  Scenario: Dying creatures trigger nothing
    Given the card:
      """
      CARD Test Hush
      COST {1}
      TYPE Artifact
      ORACLE Creatures entering or dying don't cause abilities to trigger.
      END
      """
    And Alice controls "Test Hush", "Tarpan", "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Tarpan"
    And the stack resolves
    Then Alice has 20 life

  Scenario: Any triggered ability of such a creature triggers once more
    Given the card:
      """
      CARD Test Throne
      COST {1}
      TYPE Artifact
      ORACLE If a triggered ability of an Ox you control triggers, that ability triggers an additional time.
      END
      """
    And the card:
      """
      CARD Test Martyr
      COST {0}
      TYPE Creature — Ox
      PT 1/1
      ORACLE When this creature dies, you gain 1 life.
      END
      """
    And Alice controls "Test Throne", "Test Martyr", "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Test Martyr"
    And the stack resolves
    Then Alice has 22 life

  Scenario: The legend rule applies again once the exemption is gone
    Given the card:
      """
      CARD Test Mirror
      COST {1}
      TYPE Artifact
      ORACLE The "legend rule" doesn't apply to permanents you control.
      ORACLE Sacrifice this artifact: You gain 1 life.
      END
      """
    And Alice controls "Test Mirror", "Isamaru, Hound of Konda" as "old", "Plains"
    And Alice has "Isamaru, Hound of Konda" in hand
    When Alice casts "Isamaru, Hound of Konda" in hand
    And the stack resolves
    Then Alice controls 2 "Isamaru, Hound of Konda"
    When Alice activates "Test Mirror"
    Then Alice is asked "choose"

  Scenario: Loyalty abilities are activated twice, and at instant speed
    Given the card:
      """
      CARD Test Sage
      COST {1}
      TYPE Planeswalker
      LOYALTY 3
      ORACLE +1: You gain 1 life.
      END
      """
    And the card:
      """
      CARD Test Oath
      COST {1}
      TYPE Enchantment
      ORACLE You may activate the loyalty abilities of planeswalkers you control twice each turn rather than only once.
      ORACLE You may activate loyalty abilities of planeswalkers you control on any player's turn any time you could cast an instant.
      END
      """
    And Alice controls "Test Sage", "Test Oath"
    When Alice activates "Test Sage"
    And Alice activates "Test Sage"
    And the stack resolves
    Then Alice has 22 life
    And Alice cannot activate "Test Sage"

  Scenario: A new creature can tap for a cost, and still can't attack
    Given the card:
      """
      CARD Test Elixir
      COST {1}
      TYPE Artifact
      ORACLE You may activate abilities of creatures you control as though those creatures had haste.
      END
      """
    And Alice controls "Test Elixir", "Llanowar Elves", "Prodigal Sorcerer"
    And "Llanowar Elves" is summoning sick
    And "Prodigal Sorcerer" is summoning sick
    And Alice has "Giant Growth" in hand
    Then Alice can cast "Giant Growth"
    And Alice can activate "Prodigal Sorcerer"
    And Alice cannot attack with "Prodigal Sorcerer"

  Scenario: Opponents cast spells only when they could cast a sorcery
    Given the card:
      """
      CARD Test Mage
      COST {1}
      TYPE Enchantment
      ORACLE Each opponent can cast spells only any time they could cast a sorcery.
      END
      """
    And Bob controls "Test Mage"
    And Alice controls 2 "Mountain"
    And Alice has 2 "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    Then Alice cannot cast "Lightning Bolt" because of restriction
    When the stack resolves
    Then Alice can cast "Lightning Bolt"

  Scenario: A ban by mana value counts X
    Given the card:
      """
      CARD Test Judge
      COST {1}
      TYPE Enchantment
      ORACLE Your opponents can't cast spells with even mana values.
      END
      """
    And Bob controls "Test Judge"
    And Alice controls 4 "Mountain"
    And Alice has "Disintegrate" in hand
    Then Alice cannot cast "Disintegrate" with X=1
    And Alice can cast "Disintegrate" with X=2

  Scenario: Spells can't be cast from a graveyard
    Given the card:
      """
      CARD Test Cage
      COST {1}
      TYPE Artifact
      ORACLE Players can't cast spells from graveyards.
      END
      """
    And the card:
      """
      CARD Test Echo
      COST {0}
      TYPE Sorcery
      ORACLE You gain 1 life.
      ORACLE Flashback {0}
      END
      """
    And Bob controls "Test Cage"
    And Alice has "Test Echo" in hand
    When Alice casts "Test Echo"
    And the stack resolves
    Then Alice cannot cast "Test Echo" in graveyard

  Scenario: A keyword that a creature can't have isn't gained later
    Given the card:
      """
      CARD Test Archetype
      COST {1}
      TYPE Enchantment
      ORACLE Creatures your opponents control lose flying and can't have or gain flying.
      END
      """
    And Bob controls "Test Archetype"
    And Alice controls "Grizzly Bears", "Island"
    And Alice has "Jump" in hand
    When Alice casts "Jump" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" does not have flying

  Scenario: A creature has the activated abilities of cards in graveyards
    Given the card:
      """
      CARD Test Ooze
      COST {1}
      TYPE Creature — Ox
      PT 1/1
      ORACLE This creature has all activated abilities of all creature cards in all graveyards.
      END
      """
    And Alice controls "Test Ooze"
    And Bob has "Prodigal Sorcerer" in graveyard
    When Alice activates "Test Ooze" targeting Bob
    And the stack resolves
    Then Bob has 19 life
    And "Test Ooze" is tapped

  Scenario: A permanent keeps only the ability that the same effect gives it
    Given the card:
      """
      CARD Test Mutation
      COST {0}
      TYPE Enchantment — Aura
      ORACLE Enchant creature
      ORACLE Enchanted creature is an Insect artifact creature with base power and toughness 0/1 and has indestructible, and it loses all other abilities, card types, and creature types.
      END
      """
    And Alice has "Test Mutation" in hand
    And Bob controls "Serra Angel"
    When Alice casts "Test Mutation" targeting "Serra Angel"
    And the stack resolves
    Then "Serra Angel" has indestructible
    And "Serra Angel" does not have flying
    And "Serra Angel" is not an Angel
    And "Serra Angel" is 0/1

  Scenario: Only power is set, and creature types are lost
    Given the card:
      """
      CARD Test Wilt
      COST {0}
      TYPE Instant
      ORACLE Until end of turn, target creature has base power 0 and loses all creature types.
      END
      """
    And Alice has "Test Wilt" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Test Wilt" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 0/3
    And "Hill Giant" is not a Giant

  Scenario: Cards and spells have the type too
    Given the card:
      """
      CARD Test Creed
      COST {1}
      TYPE Enchantment
      ORACLE Creatures you control are Oxen in addition to their other types. The same is true for creature spells you control and creature cards you own that aren't on the battlefield.
      ORACLE Ox spells you cast cost {1} less to cast.
      END
      """
    And Alice controls "Test Creed", "Forest"
    And Alice has "Grizzly Bears" in hand
    And Alice has "Hill Giant" in graveyard
    And Bob has "Gray Ogre" in graveyard
    Then "Hill Giant" in graveyard is an Ox
    And "Gray Ogre" in graveyard is not an Ox
    And Alice can cast "Grizzly Bears"

  Scenario: A permanent has only the ability of the word that was chosen
    Given the card:
      """
      CARD Test Siege
      COST {0}
      TYPE Enchantment
      ORACLE As this enchantment enters, choose Sun or Moon.
      ORACLE • Sun — Creatures you control get +1/+0.
      ORACLE • Moon — Creatures you control get +0/+1.
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Test Siege" in hand
    And Alice will answer "mode" with 2
    When Alice casts "Test Siege"
    And the stack resolves
    Then "Grizzly Bears" is 2/3

  Scenario: Each opponent gives up their own greatest creature
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Crackle
      COST {0}
      TYPE Sorcery
      ORACLE Each opponent sacrifices a creature with the greatest power among creatures they control.
      END
      """
    And Alice has "Test Crackle" in hand
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Carol controls "Gray Ogre", "Llanowar Elves"
    When Alice casts "Test Crackle"
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard
    And Carol has "Gray Ogre" in graveyard
