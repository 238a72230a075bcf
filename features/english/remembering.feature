Feature: What a text remembers, and what it does instead

  Scenario: A creature is not another spell that was cast this turn
    Given the card:
      """
      CARD Test Storm
      COST 1R
      TYPE Creature
      PT 1/1
      ORACLE This creature enters with a +1/+1 counter on it for each other spell cast this turn.
      END
      """
    And Alice has "Test Storm", "Shock" in hand
    And Alice controls 3 "Mountain"
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    And Alice casts "Test Storm"
    And the stack resolves
    Then "Test Storm" is 2/2

  Scenario: The second spell of a name is told from the first
    Given the card:
      """
      CARD Test Dawn
      COST 0
      TYPE Sorcery
      ORACLE If this spell was cast from your hand and you've cast another spell named Test Dawn this game, you win the game. Otherwise, you gain 7 life.
      END
      """
    And Alice has 2 "Test Dawn" in hand
    When Alice casts "Test Dawn"
    And the stack resolves
    Then Alice has 27 life
    When Alice casts "Test Dawn"
    And the stack resolves
    Then Alice wins

  Scenario: A spell that is exiled as it resolves comes back at the end step
    Given the card:
      """
      CARD Test Angel
      COST 0
      TYPE Creature
      PT 2/2
      ORACLE Whenever you cast an instant or sorcery spell that targets a creature you control, exile that card instead of putting it into your graveyard as it resolves. If you do, return it to your hand at the beginning of the next end step.
      END
      """
    And Alice controls "Test Angel", "Forest"
    And Alice has "Giant Growth" in hand
    When Alice casts "Giant Growth" targeting "Test Angel"
    And the stack resolves
    Then Alice has "Giant Growth" in exile
    When the game advances to Bob's precombat main phase
    Then Alice has "Giant Growth" in hand

  Scenario: A card that returns under its owner's control is seen to have done so
    Given the card:
      """
      CARD Test Shepherd
      COST 0
      TYPE Creature
      PT 2/2
      ORACLE {0}: Exile another target creature. At the beginning of the next end step, return that card to the battlefield under its owner's control. If it entered under your control, you gain 1 life.
      END
      """
    And Alice controls "Test Shepherd", "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice activates "Test Shepherd" targeting "Grizzly Bears"
    And Alice activates "Test Shepherd" targeting "Hill Giant"
    And the stack resolves
    And the game advances to Bob's precombat main phase
    Then Alice has 21 life

  Scenario: A keyword that is given costs what its card does
    Given the card:
      """
      CARD Test Troll
      COST 0
      TYPE Creature
      PT 2/2
      ORACLE Each creature card in your graveyard has scavenge. The scavenge cost is equal to its mana cost.
      END
      """
    And Alice controls "Test Troll", 2 "Forest"
    And Alice has "Grizzly Bears", "Hill Giant" in her graveyard
    Then Alice cannot activate "Hill Giant" targeting "Test Troll" because of cost
    When Alice activates "Grizzly Bears" targeting "Test Troll"
    And the stack resolves
    Then "Test Troll" is 4/4

  Scenario: The controller of a countered spell is remembered for a turn
    Given the card:
      """
      CARD Test Denial
      COST 0
      TYPE Instant
      ORACLE Counter target spell. Its controller may draw up to two cards at the beginning of the next turn's upkeep.
      END
      """
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Bob has "Test Denial" in hand
    And Alice will answer "may" with yes
    And Alice will answer "number" with 2
    When Alice casts "Shock" targeting Bob
    And Bob casts "Test Denial" targeting "Shock"
    And the stack resolves
    And the game advances to Bob's precombat main phase
    Then Alice has 2 cards in hand

  Scenario: A card exiled for a cost returns when its token dies
    Given the card:
      """
      CARD Test Fang
      COST 0
      TYPE Artifact
      ORACLE {6}, Exile this artifact: Create a 5/5 blue Dragon Spirit creature token with flying. Return this card to the battlefield under its owner's control when that token dies.
      END
      """
    And Alice controls "Test Fang", 8 "Plains", 4 "Plains"
    And Alice has "Day of Judgment" in hand
    When Alice activates "Test Fang"
    And the stack resolves
    And Alice casts "Day of Judgment"
    And the stack resolves
    Then Alice controls "Test Fang"

  Scenario: Mana is spent as any color on the exiled card alone
    Given the card:
      """
      CARD Test Theft
      COST 0
      TYPE Sorcery
      ORACLE Exile target nonland card from a graveyard. You may cast that card for as long as it remains exiled, and you may spend mana as though it were mana of any color to cast that spell.
      END
      """
    And Alice has "Test Theft", "Shock" in hand
    And Alice controls 2 "Island"
    And Bob has "Grizzly Bears" in his graveyard
    When Alice casts "Test Theft" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice cannot cast "Shock" targeting Bob because of cost
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  Scenario: What held as a spell was cast is known to its permanent
    Given the card:
      """
      CARD Test Orator
      COST 1W
      TYPE Creature
      PT 0/4
      ORACLE As an additional cost to cast this spell, you may reveal a Dragon card from your hand.
      ORACLE When this creature enters, if you revealed a Dragon card or controlled a Dragon as you cast this spell, draw a card.
      END
      """
    And the card:
      """
      CARD Test Doom
      COST 0
      TYPE Instant
      ORACLE Destroy all creatures.
      END
      """
    And Alice controls 2 "Plains", "Shivan Dragon"
    And Alice has "Test Orator", "Test Doom" in hand
    When Alice casts "Test Orator"
    And Alice casts "Test Doom"
    And the stack resolves
    Then Alice has 1 card in hand

  Scenario: A Dragon that comes after the casting is too late
    Given the card:
      """
      CARD Test Orator
      COST 1W
      TYPE Creature
      PT 0/4
      ORACLE As an additional cost to cast this spell, you may reveal a Dragon card from your hand.
      ORACLE When this creature enters, if you revealed a Dragon card or controlled a Dragon as you cast this spell, draw a card.
      END
      """
    And the card:
      """
      CARD Test Egg
      COST 0
      TYPE Creature
      PT 2/2
      SUB Dragon
      ORACLE Flash
      END
      """
    And Alice controls 2 "Plains"
    And Alice has "Test Orator", "Test Egg" in hand
    When Alice casts "Test Orator"
    And Alice casts "Test Egg"
    And the stack resolves
    Then Alice has 0 cards in hand

  Scenario: A cost puts a card on top of its owner's library
    Given the card:
      """
      CARD Test Retreat
      COST 0
      TYPE Enchantment
      ORACLE Put a card from your hand on top of your library: You gain 1 life.
      END
      """
    And Alice controls "Test Retreat"
    And Alice has "Terror" in hand
    When Alice activates "Test Retreat"
    Then Alice has "Terror" in her library
    And Alice cannot activate "Test Retreat"

  Scenario: A cost puts an opponent's exiled card into their graveyard
    Given the card:
      """
      CARD Test Processor
      COST 0
      TYPE Enchantment
      ORACLE Put a card an opponent owns from exile into that player's graveyard: You gain 1 life.
      END
      """
    And Alice controls "Test Processor"
    And Alice has "Shock" in exile
    And Bob has "Terror" in exile
    When Alice activates "Test Processor"
    Then Bob has "Terror" in his graveyard
    And Alice cannot activate "Test Processor"

  Scenario: A card that is drawn is remembered
    Given the card:
      """
      CARD Test Sift
      COST 0
      TYPE Sorcery
      ORACLE Draw a card and reveal it. If it isn't a land card, discard it.
      END
      """
    And Alice has "Test Sift", "Shock" in hand
    And Alice's library is "Terror"
    When Alice casts "Test Sift"
    And the stack resolves
    Then Alice has "Terror" in her graveyard
    And Alice has "Shock" in hand

  Scenario: A card has an Adventure, two faces or a mana cost
    Given the card:
      """
      CARD Test Census
      COST 0
      TYPE Sorcery
      ORACLE Return each card that has an Adventure from your graveyard to your hand.
      ORACLE Exile each double-faced card from your graveyard.
      ORACLE Return each artifact card with mana cost {0} or {1} from your graveyard to the battlefield.
      END
      """
    And Alice has "Test Census" in hand
    And Alice has "Bonecrusher Giant", "Delver of Secrets", "Sol Ring", "Seat of the Synod" in her graveyard
    When Alice casts "Test Census"
    And the stack resolves
    Then Alice has "Bonecrusher Giant" in hand
    And Alice has "Delver of Secrets" in exile
    And Alice controls "Sol Ring"
    And Alice has "Seat of the Synod" in her graveyard

  Scenario: A type after a list of subtypes holds for each
    Given the card:
      """
      CARD Test Recall
      COST 0
      TYPE Sorcery
      ORACLE Return target Goblin or Wizard creature card from your graveyard to your hand.
      END
      """
    And Alice has "Test Recall" in hand
    And Alice has "Tarfire" in her graveyard
    Then Alice cannot cast "Test Recall" targeting "Tarfire"

  Scenario: What each creature deals damage to is not itself
    Given the card:
      """
      CARD Test Pack
      COST 0
      TYPE Sorcery
      ORACLE Choose target creature you don't control. Each creature you control deals 1 damage to that creature.
      END
      """
    And Alice has "Test Pack" in hand
    And Alice controls 2 "Llanowar Elves"
    And Bob controls "Grizzly Bears"
    When Alice casts "Test Pack" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in his graveyard
    And Alice controls 2 "Llanowar Elves"

  Scenario: A card's encore costs its mana value
    Given the card:
      """
      CARD Test Mother
      COST 0
      TYPE Enchantment
      ORACLE Each creature card in your graveyard has encore {X}, where X is its mana value.
      END
      """
    And Alice controls "Test Mother", 2 "Island"
    And Alice has "Grizzly Bears", "Hill Giant" in her graveyard
    Then Alice cannot activate "Hill Giant" because of cost
    When Alice activates "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile
    And Alice controls 1 creature token
