Feature: Qualities that objects are told by

  Scenario: Base power is seen through bonuses and counters
    Given the card:
      """
      CARD Test Muster
      COST {1}
      TYPE Enchantment
      ORACLE Creatures you control get +1/+0.
      ORACLE {0}: You gain 1 life for each creature you control with base power 2.
      END
      """
    And Alice controls "Test Muster", 2 "Grizzly Bears", "Llanowar Elves"
    When Alice activates "Test Muster"
    And the stack resolves
    Then Alice has 22 life

  Scenario: Only a creature with no abilities gets the bonus
    Given the card:
      """
      CARD Test Glyphs
      COST {1}
      TYPE Enchantment
      ORACLE Creatures with no abilities get +2/+2.
      END
      """
    And Alice controls "Test Glyphs", "Grizzly Bears", "Llanowar Elves", "Serra Angel"
    Then "Grizzly Bears" is 4/4
    And "Llanowar Elves" is 1/1
    And "Serra Angel" is 4/4

  Scenario: A card type at the end of a list holds for all of it
    Given the card:
      """
      CARD Test Master
      COST {1}
      TYPE Enchantment
      ORACLE Bear and Giant creatures you control have flying.
      END
      """
    And the card:
      """
      CARD Test Banner
      COST {1}
      TYPE Kindred Enchantment — Bear
      END
      """
    And Alice controls "Test Master", "Grizzly Bears", "Test Banner"
    Then "Grizzly Bears" has flying
    And "Test Banner" does not have flying

  Scenario: Protection that is granted reads the choice of what grants it
    Given the card:
      """
      CARD Test Rider
      COST {W}
      TYPE Creature — Knight
      PT 1/1
      ORACLE As this creature enters, choose a creature type.
      ORACLE Bears you control have protection from creatures of the chosen type.
      END
      """
    And Alice controls "Plains", "Grizzly Bears"
    And Alice has "Test Rider" in hand
    And Bob controls "Hill Giant", "Gray Ogre"
    And Alice will answer "type" with Giant
    When Alice casts "Test Rider"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    Then Bob cannot block "Grizzly Bears" with "Hill Giant"
    And Bob can block "Grizzly Bears" with "Gray Ogre"

  Scenario: Protection from a player's opponents
    Given the card:
      """
      CARD Test Virtue
      COST {1}
      TYPE Creature — Avatar
      PT 1/1
      ORACLE You have protection from each of your opponents.
      END
      """
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Test Virtue", "Mountain"
    And Bob has "Lightning Bolt" in hand
    Then Alice cannot cast "Lightning Bolt" targeting Bob because of target
    When Alice passes priority
    Then Bob can cast "Lightning Bolt" targeting Bob

  Scenario: A size that is chosen on entering is copied, and chosen anew
    Given the card:
      """
      CARD Test Clay
      COST {1}
      TYPE Artifact Creature — Shapeshifter
      PT 0/0
      ORACLE As this creature enters, it becomes your choice of a 3/3 artifact creature, a 2/2 artifact creature with flying, or a 1/6 Wall artifact creature with defender in addition to its other types.
      END
      """
    And the card:
      """
      CARD Test Twin
      COST {U}
      TYPE Sorcery
      ORACLE Exile target creature. Create a token that's a copy of it.
      END
      """
    And Alice controls "Plains", "Island"
    And Alice has "Test Clay" as "clay", "Test Twin" in hand
    And Alice will answer "mode" with 2
    And Alice will answer "mode" with 1
    When Alice casts "clay" paying with "Plains"
    And the stack resolves
    Then "clay" is 2/2
    And "clay" has flying
    When Alice casts "Test Twin" targeting "clay"
    And the stack resolves
    Then "Test Clay" is 3/3
    And "Test Clay" has flying

  Scenario: What an ability's damage has hit is exiled if it dies
    Given the card:
      """
      CARD Test Pyre
      COST {1}
      TYPE Artifact
      ORACLE {0}: This artifact deals 2 damage to target creature. If a creature dealt damage this way would die this turn, exile it instead.
      END
      """
    And Alice controls "Test Pyre", "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice activates "Test Pyre" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    Then Bob has "Grizzly Bears" in exile
    And Bob has "Hill Giant" in graveyard

  Scenario: Shields are divided as the targets are chosen
    Given the card:
      """
      CARD Test Remedy
      COST {W}
      TYPE Instant
      ORACLE Prevent the next 4 damage that would be dealt this turn to any number of targets, divided as you choose.
      END
      """
    And Alice controls "Plains", 2 "Mountain", "Grizzly Bears"
    And Alice has "Test Remedy", 2 "Lightning Bolt" in hand
    And Alice will answer "divide" with 3 to "Grizzly Bears", 1 to Alice
    When Alice casts "Test Remedy" targeting "Grizzly Bears" and Alice
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Alice
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Alice has 18 life

  Scenario: Two targets change sides
    Given the card:
      """
      CARD Test Swap
      COST {U}
      TYPE Sorcery
      ORACLE Exchange control of two target creatures.
      END
      """
    And Alice controls "Island", "Grizzly Bears"
    And Alice has "Test Swap" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Test Swap" targeting "Grizzly Bears" and "Hill Giant"
    And the stack resolves
    Then Alice controls "Hill Giant"
    And Bob controls "Grizzly Bears"

  Scenario: A creature regenerates each time, with no shield asked for
    Given the card:
      """
      CARD Test Troll
      COST {1}
      TYPE Creature — Troll
      PT 2/2
      ORACLE If this creature would be destroyed, regenerate it.
      END
      """
    And Alice controls 2 "Mountain"
    And Alice has 2 "Lightning Bolt" in hand
    And Bob controls "Test Troll"
    When Alice casts "Lightning Bolt" targeting "Test Troll"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Test Troll"
    And the stack resolves
    Then Bob controls tapped "Test Troll"

  Scenario: A card in a graveyard can't enter
    Given the card:
      """
      CARD Test Cage
      COST {1}
      TYPE Artifact
      ORACLE Creature cards in graveyards can't enter the battlefield.
      END
      """
    And Alice controls "Swamp", "Test Cage", 3 "Plains"
    And Alice has "Zombify" in hand
    And Alice has "Grizzly Bears" in graveyard
    When Alice casts "Zombify" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard

  Scenario: A large X makes the spell sure
    Given the card:
      """
      CARD Test Bane
      COST {X}{R}
      TYPE Sorcery
      ORACLE Test Bane deals X damage to any target.
      ORACLE If X is 2 or more, this spell can't be countered and the damage can't be prevented.
      END
      """
    And the card:
      """
      CARD Test Ward
      COST {1}
      TYPE Enchantment
      ORACLE Prevent all damage that would be dealt to you.
      END
      """
    And Alice controls 5 "Mountain"
    And Alice has 2 "Test Bane" in hand
    And Bob controls "Test Ward", 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Test Bane" with X=1 targeting Bob
    And the stack resolves
    And Alice casts "Test Bane" with X=2 targeting Bob
    And Alice passes priority
    And Bob casts "Counterspell" targeting "Test Bane" on the stack
    And the stack resolves
    Then Bob has 18 life

  Scenario: A kicked spell has split second
    Given the card:
      """
      CARD Test Disaster
      COST {R}
      TYPE Sorcery
      ORACLE Kicker {R}
      ORACLE If this spell was kicked, it has split second.
      ORACLE You gain 1 life.
      END
      """
    And Alice controls 2 "Mountain"
    And Alice has "Test Disaster" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Test Disaster" using kicker
    And Alice passes priority
    Then Bob cannot cast "Lightning Bolt" targeting Alice

  Scenario: A permanent has a quoted loyalty ability
    Given the card:
      """
      CARD Test Talent
      COST {1}
      TYPE Enchantment
      ORACLE Planeswalkers you control have "[+3]: You gain 2 life."
      END
      """
    And the card:
      """
      CARD Test Walker
      COST {1}
      TYPE Legendary Planeswalker — Jace
      LOYALTY 2
      END
      """
    And Alice controls "Test Talent", "Test Walker"
    When Alice activates "Test Walker"
    And the stack resolves
    Then Alice has 22 life

  Scenario: A new name is what the legend rule and other effects see
    Given the card:
      """
      CARD Test Witness
      COST {1}
      TYPE Enchantment — Aura
      ORACLE Enchant creature
      ORACLE Enchanted creature is a Citizen creature with base power and toughness 1/1 named Plain Neighbor.
      END
      """
    And the card:
      """
      CARD Test Census
      COST {1}
      TYPE Artifact
      ORACLE {0}: You gain 1 life for each creature named Plain Neighbor.
      ORACLE {0}: You gain 5 life for each creature named Grizzly Bears.
      END
      """
    And Alice controls "Grizzly Bears" as "bear", "Test Census", "Test Witness"
    And "Test Witness" is attached to "bear"
    When Alice activates ability 1 of "Test Census"
    And the stack resolves
    And Alice activates ability 2 of "Test Census"
    And the stack resolves
    Then Alice has 21 life

  Scenario: A copy that keeps its own name lives beside the legend
    Given the card:
      """
      CARD Test Mimic
      COST {U}
      TYPE Legendary Creature — Rogue
      PT 1/1
      ORACLE You may have Test Mimic enter as a copy of any creature on the battlefield, except its name is Test Mimic.
      END
      """
    And Alice controls "Island", "Torsten Von Ursus"
    And Alice has "Test Mimic" in hand
    And Alice will answer "may" with yes
    When Alice casts "Test Mimic"
    And the stack resolves
    Then "Test Mimic" is 5/5
    And Alice controls "Torsten Von Ursus"

  Scenario: A search sees only the top of the library
    Given the card:
      """
      CARD Test Tutor
      COST {G}
      TYPE Sorcery
      ORACLE Search your library for a creature card, put it into your hand, then shuffle.
      END
      """
    And Alice controls "Forest"
    And Alice has "Test Tutor" in hand
    And Alice has "Grizzly Bears", 2 "Island", "Gray Ogre", "Hill Giant" on top of library
    And Bob controls "Aven Mindcensor"
    When Alice casts "Test Tutor"
    And Alice passes priority
    And Bob passes priority
    Then Alice is asked "search" with options "Grizzly Bears", "Gray Ogre"
