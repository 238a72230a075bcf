Feature: What would happen, and what happens instead

  Scenario: Damage from several sources at once removes one counter
    Given the card:
      """
      CARD Test Phantom
      COST {1}
      TYPE Creature — Ox
      PT 1/1
      ORACLE If damage would be dealt to this creature, prevent that damage. Remove a +1/+1 counter from this creature.
      END
      """
    And Alice controls "Test Phantom"
    And "Test Phantom" has 3 +1/+1 counters
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice will answer "combat-damage" with 2 to "Grizzly Bears", 2 to "Hill Giant"
    When Alice attacks with "Test Phantom"
    And Bob blocks "Test Phantom" with "Grizzly Bears", "Hill Giant"
    And combat ends
    Then "Test Phantom" has 2 +1/+1 counters
    And "Test Phantom" has no damage

  Scenario: That many counters are put on even if the damage can't be prevented
    Given the card:
      """
      CARD Test Hydra
      COST {1}
      TYPE Creature — Ox
      PT 5/5
      ORACLE If damage would be dealt to this creature, prevent that damage and put that many +1/+1 counters on it.
      END
      """
    And the card:
      """
      CARD Test Ruin
      COST {1}
      TYPE Enchantment
      ORACLE Damage can't be prevented.
      END
      """
    And Alice controls "Test Hydra", "Test Ruin", "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Test Hydra"
    And the stack resolves
    Then "Test Hydra" has 3 +1/+1 counters
    And "Test Hydra" has 3 damage

  Scenario: Only small amounts are prevented
    Given the card:
      """
      CARD Test Giant
      COST {1}
      TYPE Creature — Ox
      PT 9/9
      ORACLE If a source would deal 2 or less damage to this creature, prevent that damage.
      END
      """
    And Alice controls "Test Giant", "Mountain", "Mountain"
    And Alice has "Lightning Bolt", "Shock" in hand
    When Alice casts "Lightning Bolt" targeting "Test Giant"
    And Alice casts "Shock" targeting "Test Giant"
    And the stack resolves
    Then "Test Giant" has 3 damage

  Scenario: Damage that is prevented goes back to its source's controller
    Given the card:
      """
      CARD Test Palm
      COST {0}
      TYPE Instant
      ORACLE The next time a source of your choice would deal damage to you this turn, prevent that damage. If damage is prevented this way, Test Palm deals that much damage to that source's controller.
      END
      """
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob has "Test Palm" in hand
    And Bob will answer "choose" with "Lightning Bolt"
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice passes priority
    And Bob casts "Test Palm"
    And the stack resolves
    Then Alice has 17 life
    And Bob has 20 life

  Scenario: Only the next draw is replaced
    Given the card:
      """
      CARD Test Words
      COST {1}
      TYPE Enchantment
      ORACLE {0}: The next time you would draw a card this turn, you gain 5 life instead.
      END
      """
    And Alice controls "Test Words", 3 "Island"
    And Alice has "Divination" in hand
    When Alice activates "Test Words"
    And the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    Then Alice has 25 life
    And Alice has 1 card in hand

  Scenario: A creature that would die goes under its owner's library
    Given the card:
      """
      CARD Test Chosen
      COST {1}
      TYPE Creature — Ox
      PT 1/1
      ORACLE If this creature would die, put it on the bottom of its owner's library instead.
      END
      """
    And Alice controls "Test Chosen", "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Alice's library is "Forest"
    When Alice casts "Lightning Bolt" targeting "Test Chosen"
    And the stack resolves
    Then Alice's library is "Forest", "Test Chosen"

  Scenario: A card is shuffled back from a library and from a hand
    Given the card:
      """
      CARD Test Colossus
      COST {9}
      TYPE Artifact
      ORACLE If Test Colossus would be put into a graveyard from anywhere, reveal Test Colossus and shuffle it into its owner's library instead.
      END
      """
    And the card:
      """
      CARD Test Purge
      COST {0}
      TYPE Sorcery
      ORACLE Mill a card, then discard your hand.
      END
      """
    And Alice has "Test Purge", "Test Colossus" in hand
    And Alice's library is "Test Colossus", "Forest"
    When Alice casts "Test Purge"
    And the stack resolves
    Then Alice has 2 "Test Colossus" in library
    And Alice has 1 card in graveyard
    And Alice's library was shuffled

  Scenario: A creature that wasn't cast is exiled as it would enter
    Given the card:
      """
      CARD Test Priest
      COST {1}
      TYPE Enchantment
      ORACLE If a nontoken creature would enter and it wasn't cast, exile it instead.
      END
      """
    And Alice controls 4 "Swamp", "Test Priest", 2 "Forest"
    And Alice has "Zombify", "Grizzly Bears" in hand
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Zombify" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice has "Hill Giant" in exile
    And Alice controls "Grizzly Bears"

  Scenario: A returned creature is exiled wherever it would go
    Given the card:
      """
      CARD Test Whip
      COST {0}
      TYPE Sorcery
      ORACLE Return target creature card from your graveyard to the battlefield. It gains haste. If it would leave the battlefield, exile it instead of putting it anywhere else.
      END
      """
    And Alice controls "Island"
    And Alice has "Test Whip", "Unsummon" in hand
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Test Whip" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Unsummon" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Hill Giant" in exile

  Scenario: A returned creature has its new type as it enters
    Given the card:
      """
      CARD Test Rise
      COST {0}
      TYPE Sorcery
      ORACLE Return target creature card from your graveyard to the battlefield. It's a Zombie in addition to its other types.
      END
      """
    And the card:
      """
      CARD Test Crypt
      COST {1}
      TYPE Enchantment
      ORACLE Whenever a Zombie you control enters, you gain 2 life.
      END
      """
    And Alice controls "Test Crypt"
    And Alice has "Test Rise" in hand
    And Alice has "Hill Giant" in graveyard
    When Alice casts "Test Rise" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 22 life
    And "Hill Giant" is a Zombie
    And "Hill Giant" is a Giant

  Scenario: A land enters only if another is sacrificed for it
    Given the card:
      """
      CARD Test Outpost
      TYPE Land
      ORACLE If this land would enter, sacrifice a Plains instead. If you do, put this land onto the battlefield. If you don't, put it into its owner's graveyard.
      END
      """
    And Alice controls "Plains"
    And Alice has "Test Outpost" in hand
    When Alice plays "Test Outpost"
    Then Alice controls "Test Outpost"
    And Alice has "Plains" in graveyard

  Scenario: With nothing to sacrifice the land never enters
    Given the card:
      """
      CARD Test Outpost
      TYPE Land
      ORACLE If this land would enter, sacrifice a Plains instead. If you do, put this land onto the battlefield. If you don't, put it into its owner's graveyard.
      END
      """
    And Alice controls "Ankh of Mishra"
    And Alice has "Test Outpost" in hand
    When Alice plays "Test Outpost"
    Then Alice has "Test Outpost" in graveyard
    And the stack is empty

  Scenario: A land that enters tapped can be made to enter untapped
    Given the card:
      """
      CARD Test Lamp
      COST {1}
      TYPE Enchantment
      ORACLE Lands you control enter untapped.
      END
      """
    And Alice controls "Test Lamp"
    And Alice has "Wooded Ridgeline" in hand
    And Alice will answer "replacement" with "Wooded Ridgeline"
    When Alice plays "Wooded Ridgeline"
    Then "Wooded Ridgeline" is untapped

  Scenario: Extra tokens enter with the others, and each effect adds its own once
    Given the card:
      """
      CARD Test Cook
      COST {1}
      TYPE Enchantment
      ORACLE If one or more tokens would be created under your control, those tokens plus an additional Food token are created instead.
      END
      """
    And the card:
      """
      CARD Test General
      COST {1}
      TYPE Enchantment
      ORACLE If one or more tokens would be created under your control, those tokens plus that many 1/1 green Squirrel creature tokens are created instead.
      END
      """
    And the card:
      """
      CARD Test Hoard
      COST {0}
      TYPE Sorcery
      ORACLE Create two Treasure tokens.
      END
      """
    And Alice controls "Test Cook", "Test General"
    And Alice has "Test Hoard" in hand
    And Alice will answer "replacement" with "Test Cook"
    When Alice casts "Test Hoard"
    And the stack resolves
    Then Alice controls 2 "Treasure", 1 "Food", 3 "Squirrel"

  Scenario: One of each token is made, and a doubling reaches them all
    Given the card:
      """
      CARD Test Works
      COST {1}
      TYPE Artifact
      ORACLE If you would create a Clue, Food, or Treasure token, instead create one of each.
      END
      """
    And the card:
      """
      CARD Test Hoard
      COST {0}
      TYPE Sorcery
      ORACLE Create a Treasure token. Create a Blood token.
      END
      """
    And Alice controls "Test Works", "Parallel Lives"
    And Alice has "Test Hoard" in hand
    And Alice will answer "replacement" with "Test Works"
    When Alice casts "Test Hoard"
    And the stack resolves
    Then Alice controls 2 "Treasure", 2 "Food", 2 "Clue", 2 "Blood"

  Scenario: Damage stops at one life, and a payment doesn't
    Given the card:
      """
      CARD Test Shrine
      COST {1}
      TYPE Enchantment
      ORACLE Damage that would reduce your life total to less than 1 reduces it to 1 instead.
      ORACLE Pay 1 life: Draw a card.
      END
      """
    And Alice controls "Test Shrine", "Mountain"
    And Alice has 2 life
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Alice
    And the stack resolves
    Then Alice has 1 life
    When Alice activates "Test Shrine"
    Then Alice loses
