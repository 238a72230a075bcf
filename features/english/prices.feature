Feature: Costs that effects change

  Scenario: A reduction for a kind of target leaves only those targets that can be paid for
    Given the card:
      """
      CARD Test Rebuke
      COST {3}{W}
      TYPE Instant
      ORACLE This spell costs {3} less to cast if it targets a tapped creature.
      ORACLE Destroy target creature.
      END
      """
    And Alice controls "Plains"
    And Alice has "Test Rebuke" in hand
    And Bob controls tapped "Grizzly Bears", "Hill Giant"
    Then Alice cannot cast "Test Rebuke" targeting "Hill Giant" because of cost
    When Alice casts "Test Rebuke" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  Scenario: With no such target the spell can't be afforded
    Given the card:
      """
      CARD Test Rebuke
      COST {3}{W}
      TYPE Instant
      ORACLE This spell costs {3} less to cast if it targets a tapped creature.
      ORACLE Destroy target creature.
      END
      """
    And Alice controls "Plains"
    And Alice has "Test Rebuke" in hand
    And Bob controls "Hill Giant"
    Then Alice cannot cast "Test Rebuke" because of cost

  Scenario: A tax on targeting is paid only for that target
    Given the card:
      """
      CARD Test Regent
      COST {1}
      TYPE Creature — Bird
      PT 2/2
      ORACLE Spells your opponents cast that target this creature cost {2} more to cast.
      END
      """
    And Alice controls 3 "Mountain"
    And Alice has 2 "Lightning Bolt" in hand
    And Bob controls "Test Regent", "Grizzly Bears"
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 tapped "Mountain"
    And Alice cannot cast "Lightning Bolt" targeting "Test Regent" because of cost
    And Alice can cast "Lightning Bolt" targeting Bob

  Scenario: Several targets are offered only as far as their taxes can be paid
    Given the card:
      """
      CARD Test Regent
      COST {1}
      TYPE Creature — Bird
      PT 2/2
      ORACLE Spells your opponents cast that target this creature cost {2} more to cast.
      END
      """
    And the card:
      """
      CARD Test Chill
      COST {U}
      TYPE Instant
      ORACLE Tap two target creatures.
      END
      """
    And Alice controls 3 "Island"
    And Alice has "Test Chill" in hand
    And Bob controls "Test Regent" as "one", "Test Regent" as "two", "Grizzly Bears"
    Then Alice cannot cast "Test Chill" targeting "one" and "two" because of cost
    When Alice casts "Test Chill" targeting "one" and "Grizzly Bears"
    And the stack resolves
    Then Alice controls 3 tapped "Island"
    And "one" is tapped
    And "Grizzly Bears" is tapped

  Scenario: A mode whose only target is too dear can't be chosen
    Given the card:
      """
      CARD Test Regent
      COST {1}
      TYPE Creature — Bird
      PT 2/2
      ORACLE Spells your opponents cast that target this creature cost an additional 30 life to cast.
      END
      """
    And the card:
      """
      CARD Test Charm
      COST {U}
      TYPE Instant
      ORACLE Choose one —
      ORACLE • Tap target creature.
      ORACLE • You gain 1 life.
      END
      """
    And Alice controls "Island"
    And Alice has "Test Charm" in hand
    And Bob controls "Test Regent"
    Then Alice cannot cast "Test Charm" choosing mode 1
    And Alice can cast "Test Charm" choosing mode 2

  Scenario: Each target beyond the first costs more
    Given the card:
      """
      CARD Test Rally
      COST {G}
      TYPE Instant
      ORACLE This spell costs {G} more to cast for each target beyond the first.
      ORACLE Any number of target creatures each get +1/+1 until end of turn.
      END
      """
    And Alice controls 2 "Forest", "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And Alice has "Test Rally" in hand
    Then Alice cannot cast "Test Rally" targeting "Grizzly Bears", "Hill Giant" and "Gray Ogre" because of cost
    When Alice casts "Test Rally" targeting "Grizzly Bears" and "Hill Giant"
    And the stack resolves
    Then Alice controls 2 tapped "Forest"
    And "Hill Giant" is 4/4

  Scenario: An ability's own reduction is that ability's alone
    Given the card:
      """
      CARD Test Tome
      COST {1}
      TYPE Artifact
      ORACLE {3}: You gain 1 life. This ability costs {1} less to activate for each Bear you control.
      ORACLE {3}: You gain 5 life.
      END
      """
    And Alice controls "Test Tome", 2 "Grizzly Bears", "Forest"
    Then Alice cannot activate ability 2 of "Test Tome" because of cost
    When Alice activates ability 1 of "Test Tome"
    And the stack resolves
    Then Alice has 21 life

  Scenario: An ability costs less for a kind of target
    Given the card:
      """
      CARD Test Leash
      COST {1}
      TYPE Artifact
      ORACLE {2}: Tap target creature. This ability costs {1} less to activate if it targets a Bear.
      END
      """
    And Alice controls "Test Leash", "Forest"
    And Bob controls "Grizzly Bears", "Hill Giant"
    Then Alice cannot activate "Test Leash" targeting "Hill Giant" because of cost
    And Alice can activate "Test Leash" targeting "Grizzly Bears"

  Scenario: A colored reduction that is too great comes off the generic mana
    Given the card:
      """
      CARD Test Titan
      COST {2}{G}
      TYPE Creature — Ox
      PT 2/2
      ORACLE This spell costs {G} less to cast for each Bear you control.
      END
      """
    And Alice controls 2 "Grizzly Bears", "Island"
    And Alice has "Test Titan" in hand
    When Alice casts "Test Titan"
    And the stack resolves
    Then Alice controls "Test Titan", 1 tapped "Island"

  Scenario: A reduction of colored mana only leaves the generic mana, and takes a hybrid symbol
    Given the card:
      """
      CARD Test Idol
      COST {1}
      TYPE Artifact
      ORACLE Ox spells you cast cost {W}{U}{G} less to cast. This effect reduces only the amount of colored mana you pay.
      END
      """
    And the card:
      """
      CARD Test Titan
      COST {1}{W/U}{W/B}
      TYPE Creature — Ox
      PT 2/2
      END
      """
    And Alice controls "Test Idol", 2 "Mountain"
    And Alice has "Test Titan" in hand
    When Alice casts "Test Titan"
    And the stack resolves
    Then Alice controls "Test Titan", 1 tapped "Mountain"

  Scenario: A reduction with a floor leaves one mana
    Given the card:
      """
      CARD Test Grounds
      COST {1}
      TYPE Enchantment
      ORACLE Abilities you activate that aren't mana abilities cost {5} less to activate. This effect can't reduce the mana in that cost to less than one mana.
      END
      """
    And the card:
      """
      CARD Test Tome
      COST {1}
      TYPE Artifact
      ORACLE {3}: You gain 1 life.
      END
      """
    And Alice controls "Test Grounds", "Test Tome", 3 "Forest"
    And Bob controls "Test Tome" as "his", 2 "Island"
    When Alice activates Alice's "Test Tome"
    And Alice passes priority
    Then Alice controls 1 tapped "Forest"
    And Bob cannot activate "his" because of cost

  Scenario: Only the second spell of the turn costs less
    Given the card:
      """
      CARD Test Mouse
      COST {1}
      TYPE Artifact
      ORACLE The second spell you cast each turn costs {1} less to cast.
      END
      """
    And Alice controls "Test Mouse", "Forest"
    And Alice has 3 "Metallic Sliver" in hand
    When Alice casts "Metallic Sliver"
    And the stack resolves
    And Alice casts "Metallic Sliver"
    And the stack resolves
    Then Alice cannot cast "Metallic Sliver" because of cost

  Scenario: The next spell can't be countered, and the one after it can
    Given the card:
      """
      CARD Test Poise
      COST {0}
      TYPE Instant
      ORACLE The next creature spell you cast this turn can't be countered.
      END
      """
    And Alice controls 6 "Forest", "Mountain"
    And Alice has "Test Poise", "Grizzly Bears", "Hill Giant" in hand
    And Bob controls 4 "Island"
    And Bob has 2 "Counterspell" in hand
    When Alice casts "Test Poise"
    And the stack resolves
    And Alice casts "Grizzly Bears" paying with 2 "Forest"
    And Alice passes priority
    And Bob casts "Counterspell" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Hill Giant"
    And Alice passes priority
    And Bob casts "Counterspell" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Alice has "Hill Giant" in graveyard

  Scenario: Spells that a player casts have convoke
    Given the card:
      """
      CARD Test Chief
      COST {1}
      TYPE Creature — Ox
      PT 1/1
      ORACLE Artifact spells you cast have convoke.
      END
      """
    And Alice controls "Test Chief"
    And Alice has "Metallic Sliver" in hand
    When Alice casts "Metallic Sliver" paying with "Test Chief"
    And the stack resolves
    Then Alice controls "Metallic Sliver"
    And "Test Chief" is tapped

  Scenario: Only the first spell of the turn has cascade
    Given the card:
      """
      CARD Test Nexus
      COST {1}
      TYPE Enchantment
      ORACLE The first spell you cast each turn has cascade.
      END
      """
    And Alice controls "Test Nexus", 8 "Mountain"
    And Alice has 2 "Hill Giant" in hand
    And Alice has "Grizzly Bears", "Gray Ogre" on top of her library
    And Alice will answer "may" with yes
    When Alice casts "Hill Giant"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then Alice controls 2 "Hill Giant", "Grizzly Bears"
    And Alice does not control "Gray Ogre"

  Scenario: Mana may be spent as any type on some spells only
    Given the card:
      """
      CARD Test Vizier
      COST {1}
      TYPE Artifact
      ORACLE You can spend mana of any type to cast creature spells.
      END
      """
    And Alice controls "Test Vizier", 2 "Island"
    And Alice has "Grizzly Bears", "Lightning Bolt" in hand
    Then Alice cannot cast "Lightning Bolt" because of cost
    And Alice can cast "Grizzly Bears"
    And Alice cannot cast "Lightning Bolt" because of cost

  Scenario: A spell that such mana was spent on can't be countered
    Given the card:
      """
      CARD Test Cavern
      TYPE Land
      ORACLE {T}: Add one mana of any color. Spend this mana only to cast a creature spell, and that spell can't be countered.
      END
      """
    And Alice controls "Test Cavern", 3 "Forest"
    And Alice has "Grizzly Bears" as "first", "Grizzly Bears" as "second" in hand
    And Bob controls 4 "Island"
    And Bob has 2 "Counterspell" in hand
    When Alice casts "first" paying with "Test Cavern", "Forest"
    And Alice passes priority
    And Bob casts "Counterspell" targeting "first"
    And the stack resolves
    And Alice casts "second"
    And Alice passes priority
    And Bob casts "Counterspell" targeting "second"
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"
    And Alice has "second" in graveyard

  Scenario: Spending the mana triggers an ability, and gives the creature haste
    Given the card:
      """
      CARD Test Path
      TYPE Land
      ORACLE {T}: Add {G}. When that mana is spent to cast a creature spell, you gain 3 life.
      END
      """
    And the card:
      """
      CARD Test Arena
      TYPE Land
      ORACLE {T}: Add {R}. If that mana is spent on a creature spell, it gains haste until end of turn.
      END
      """
    And Alice controls "Test Path", "Test Arena"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice has 23 life
    And "Grizzly Bears" has haste

  Scenario: Green mana is kept from turn to turn, and counted
    Given the card:
      """
      CARD Test Locus
      COST {1}
      TYPE Creature — Ox
      PT 1/1
      ORACLE You don't lose unspent green mana as steps and phases end.
      ORACLE This creature gets +1/+1 for each unspent green mana you have.
      END
      """
    And Alice controls "Test Locus"
    And Alice has {G}{G}{R} in her mana pool
    When the turn ends
    Then Alice has {G}{G} in her mana pool
    And "Test Locus" is 3/3

  Scenario: Mana that would be lost becomes colorless
    Given the card:
      """
      CARD Test Horizon
      COST {1}
      TYPE Artifact
      ORACLE If you would lose unspent mana, that mana becomes colorless instead.
      END
      """
    And Alice controls "Test Horizon"
    And Alice has {G}{R} in her mana pool
    When the turn ends
    Then Alice has {C}{C} in her mana pool
