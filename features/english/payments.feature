Feature: Ways to pay that effects open and close

  Scenario: Paying more buys flash
    Given the card:
      """
      CARD Test Rout
      COST {W}
      TYPE Sorcery
      ORACLE You may cast this spell as though it had flash if you pay {2} more to cast it.
      ORACLE You gain 3 life.
      END
      """
    And Alice controls 3 "Plains"
    And Alice has "Test Rout" in hand
    When the game advances to Alice's end step
    And Alice casts "Test Rout" using its additional cost
    And the stack resolves
    Then Alice controls 3 tapped "Plains"
    And Alice has 23 life

  Scenario: An Aura cast in haste is sacrificed at cleanup
    Given the card:
      """
      CARD Test Thorns
      COST {G}
      TYPE Enchantment — Aura
      ORACLE You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step.
      ORACLE Enchant creature
      END
      """
    And Alice controls 2 "Forest", "Grizzly Bears"
    And Alice has "Test Thorns" as "slow", "Test Thorns" as "quick" in hand
    When Alice casts "slow" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's end step
    And Alice casts "quick" using its additional cost targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Bob's upkeep
    Then Alice controls "slow"
    And Alice has "quick" in graveyard

  Scenario: Sacrifices make affordable what one sacrifice would not
    Given the card:
      """
      CARD Test Viper
      COST {4}{B}
      TYPE Creature — Snake
      PT 6/6
      ORACLE As an additional cost to cast this spell, you may sacrifice any number of creatures. This spell costs {2} less to cast for each creature sacrificed this way.
      END
      """
    And Alice controls "Swamp", "Grizzly Bears", "Hill Giant"
    And Alice has "Test Viper" in hand
    When Alice casts "Test Viper" using its additional cost 2 times
    And the stack resolves
    Then Alice controls "Test Viper"
    And Alice has "Grizzly Bears", "Hill Giant" in graveyard

  Scenario: With too few to sacrifice it can't be cast
    Given the card:
      """
      CARD Test Viper
      COST {4}{B}
      TYPE Creature — Snake
      PT 6/6
      ORACLE As an additional cost to cast this spell, you may sacrifice any number of creatures. This spell costs {2} less to cast for each creature sacrificed this way.
      END
      """
    And Alice controls "Swamp", "Grizzly Bears"
    And Alice has "Test Viper" in hand
    Then Alice cannot cast "Test Viper" using its additional cost because of cost

  Scenario: Each of two permanents takes its own life for its own symbol
    Given the card:
      """
      CARD Test Defiler
      COST {1}
      TYPE Creature — Horror
      PT 1/1
      ORACLE As an additional cost to cast green permanent spells, you may pay 2 life. Those spells cost {G} less to cast if you paid life this way. This effect reduces only the amount of green mana you pay.
      END
      """
    And Alice controls "Test Defiler" as "one", "Test Defiler" as "two"
    And Alice has "Kalonian Tusker" in hand
    When Alice casts "Kalonian Tusker" using "one" and "two"
    And the stack resolves
    Then Alice has 16 life
    And Alice controls "Kalonian Tusker"

  Scenario: An alternative cost is open once in a turn
    Given the card:
      """
      CARD Test Monolith
      COST {1}
      TYPE Artifact
      ORACLE Once each turn, you may pay {0} rather than pay the mana cost for a spell you cast from your hand.
      END
      """
    And Alice controls "Test Monolith"
    And Alice has 2 "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" using "Test Monolith" targeting Bob
    And the stack resolves
    Then Alice cannot cast "Lightning Bolt" using "Test Monolith" targeting Bob
    When the game advances to Bob's upkeep
    And Bob passes priority
    Then Alice can cast "Lightning Bolt" using "Test Monolith" targeting Bob

  Scenario: An exiled card's mana value is the X
    Given the card:
      """
      CARD Test Shoal
      COST {X}{G}{G}
      TYPE Instant
      ORACLE You may exile a green card with mana value X from your hand rather than pay this spell's mana cost.
      ORACLE You gain X life.
      END
      """
    And Alice has "Test Shoal", "Craw Wurm" in hand
    Then Alice cannot cast "Test Shoal" using its alternative cost with X=5
    When Alice casts "Test Shoal" using its alternative cost with X=6
    And the stack resolves
    Then Alice has 26 life
    And Alice has "Craw Wurm" in exile

  Scenario: Life and sacrifices can't pay, even for mana
    Given the card:
      """
      CARD Test Boar
      COST {1}
      TYPE Creature — Boar
      PT 4/4
      ORACLE Players can't pay life or sacrifice nonland permanents to cast spells or activate abilities.
      END
      """
    And the card:
      """
      CARD Test Petal
      COST {1}
      TYPE Artifact
      ORACLE {T}, Sacrifice this artifact: Add {R}.
      END
      """
    And the card:
      """
      CARD Test Vent
      TYPE Land
      ORACLE {T}, Pay 1 life: Add {R}.
      END
      """
    And the card:
      """
      CARD Test Altar
      COST {1}
      TYPE Artifact
      ORACLE Sacrifice a permanent: You gain 1 life.
      END
      """
    And Alice controls "Test Petal", "Test Vent", "Test Altar"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Test Boar"
    Then Alice cannot cast "Lightning Bolt" targeting Bob because of cost
    When Alice activates "Test Altar"
    And the stack resolves
    Then Alice has "Test Vent" in graveyard

  Scenario: An opponent's spell can't make you sacrifice, and your own can
    Given the card:
      """
      CARD Test Heron
      COST {1}
      TYPE Creature — Angel
      PT 5/5
      ORACLE Spells and abilities your opponents control can't cause you to sacrifice permanents.
      END
      """
    And the card:
      """
      CARD Test Edict
      COST {B}
      TYPE Instant
      ORACLE Each player sacrifices a creature of their choice.
      END
      """
    And Alice controls "Swamp", "Grizzly Bears"
    And Alice has "Test Edict" in hand
    And Bob controls "Test Heron", "Swamp"
    And Bob has "Test Edict" in hand
    When Alice casts "Test Edict"
    And the stack resolves
    Then Bob controls "Test Heron"
    And Alice has "Grizzly Bears" in graveyard
    When Alice passes priority
    And Bob casts "Test Edict"
    And the stack resolves
    Then Bob has "Test Heron" in graveyard

  Scenario: A tax that depends on the spell's own controller
    Given the card:
      """
      CARD Test Hum
      COST {1}
      TYPE Enchantment
      ORACLE Each spell costs {1} more to cast for each creature its controller controls.
      END
      """
    And Alice controls 2 "Mountain", "Grizzly Bears"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Test Hum", 3 "Hill Giant"
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Alice controls 2 tapped "Mountain"

  Scenario: A mana ability costs life too
    Given the card:
      """
      CARD Test Portal
      TYPE Land — Mountain
      ORACLE Mana abilities of this land cost an additional 1 life to activate.
      END
      """
    And Alice controls "Test Portal"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob paying with "Test Portal"
    And the stack resolves
    Then Alice has 19 life

  Scenario: Lands can't be played from a hand, and can from elsewhere
    Given the card:
      """
      CARD Test Frenzy
      COST {1}
      TYPE Enchantment
      ORACLE You may play lands and cast spells from the top of your library.
      ORACLE You can't play lands or cast spells from your hand.
      END
      """
    And Alice controls "Test Frenzy"
    And Alice has "Swamp" in hand
    And Alice has "Mountain" on top of library
    Then Alice cannot play "Swamp"
    When Alice plays "Mountain"
    Then Alice controls "Mountain"

  Scenario: A player pays to ignore an effect for the turn
    Given the card:
      """
      CARD Test Curse
      COST {1}
      TYPE Enchantment — Aura
      ORACLE Enchant creature
      ORACLE Enchanted creature can't attack. Its controller may pay {1} for that player to ignore this effect until end of turn.
      END
      """
    And Alice controls "Grizzly Bears", "Forest"
    And Bob controls "Test Curse"
    And "Test Curse" is attached to "Grizzly Bears"
    When Alice takes the special action of "Test Curse"
    And Alice attacks with "Grizzly Bears"
    And the game advances to Bob's upkeep
    And the game advances to Alice's precombat main phase
    Then Bob has 18 life
    And Alice cannot attack with "Grizzly Bears" because of restriction

  Scenario: Only the player who pays may search
    Given the card:
      """
      CARD Test Arbiter
      COST {1}
      TYPE Creature — Cat
      PT 2/2
      ORACLE Players can't search libraries. Any player may pay {1} for that player to ignore this effect until end of turn.
      END
      """
    And the card:
      """
      CARD Test Tutor
      COST {0}
      TYPE Instant
      ORACLE Search your library for a creature card, put it into your hand, then shuffle.
      END
      """
    And Alice controls "Forest"
    And Alice has "Test Tutor" in hand
    And Alice has "Grizzly Bears" on top of library
    And Bob controls "Test Arbiter"
    And Bob has "Test Tutor" in hand
    And Bob has "Hill Giant" on top of library
    And Alice will answer "search" with "Grizzly Bears"
    When Alice takes the special action of "Test Arbiter"
    And Alice casts "Test Tutor"
    And the stack resolves
    And Alice passes priority
    And Bob casts "Test Tutor"
    And the stack resolves
    Then Alice has "Grizzly Bears" in hand
    And Bob has 0 cards in hand

  Scenario: The attacker's controller sacrifices the land
    Given the card:
      """
      CARD Test Flood
      COST {1}
      TYPE Enchantment
      ORACLE Green creatures can't attack unless their controller sacrifices a land of their choice for each green creature they control that's attacking.
      END
      """
    And Alice controls "Forest", "Grizzly Bears", "Hill Giant"
    And Bob controls "Test Flood", "Island"
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    And combat ends
    Then Alice has "Forest" in graveyard
    And Bob controls "Island"
