Feature: Cards in English play as they read

  Scenario: Each opponent is measured apart
    Given the players are Alice, Bob, Carol
    And the card:
      """
      CARD Ox
      COST 0
      TYPE Sorcery
      ORACLE Each opponent loses life equal to the number of Forests they control. You gain life equal to the life lost this way.
      END
      """
    And Alice has "Ox" in hand
    And Bob controls 2 "Forest"
    And Carol controls 5 "Forest"
    When Alice casts "Ox"
    And the stack resolves
    Then Bob has 18 life
    And Carol has 15 life
    And Alice has 27 life

  Scenario: A claim about an opponent must hold for one alone
    Given the players are Alice, Bob, Carol
    And the card:
      """
      CARD Ox
      COST 0
      TYPE Sorcery
      ORACLE If an opponent controls three or more Forests, you gain 9 life.
      END
      """
    And Alice has "Ox" in hand
    And Bob controls 2 "Forest"
    And Carol controls 2 "Forest"
    When Alice casts "Ox"
    And the stack resolves
    Then Alice has 20 life

  Scenario: Each player chooses, and all move together
    Given the players are Alice, Bob, Carol
    And the card:
      """
      CARD Ox
      COST 0
      TYPE Sorcery
      ORACLE Each opponent returns a land they control to its owner's hand.
      END
      """
    And Alice has "Ox" in hand
    And Bob controls "Forest", "Swamp"
    And Carol controls "Island", "Plains"
    And Bob will answer "choose" with "Swamp"
    And Carol will answer "choose" with "Island"
    When Alice casts "Ox"
    And the stack resolves
    Then Bob has "Swamp" in hand
    And Carol has "Island" in hand
    And Bob controls "Forest"

  Scenario: Only those who agree act
    Given the players are Alice, Bob, Carol
    And the card:
      """
      CARD Ox
      COST 0
      TYPE Sorcery
      ORACLE Each opponent may mill nine cards.
      END
      """
    And Alice has "Ox" in hand
    And Bob will answer "may" with no
    And Carol will answer "may" with yes
    When Alice casts "Ox"
    And the stack resolves
    Then Bob has 0 cards in graveyard
    And Carol has 9 cards in graveyard

  Scenario: Each player searches their own library
    Given the players are Alice, Bob, Carol
    And the card:
      """
      CARD Ox
      COST 0
      TYPE Sorcery
      ORACLE Each opponent searches their library for a land card, puts it onto the battlefield, then shuffles.
      END
      """
    And Alice has "Ox" in hand
    And Bob has "Swamp" in library
    And Carol has "Island" in library
    And Bob will answer "search" with "Swamp"
    And Carol will answer "search" with "Island"
    When Alice casts "Ox"
    And the stack resolves
    Then Bob controls "Swamp"
    And Carol controls "Island"
    And Carol's library was shuffled
    And Alice's library was not shuffled

  Scenario: A rule about the defending player is judged for each
    Given the players are Alice, Bob, Carol
    And the card:
      """
      CARD Ox
      COST 0
      TYPE Creature
      PT 2/2
      ORACLE This creature can't attack unless defending player controls a Forest.
      END
      """
    And Alice controls "Ox"
    And Carol controls "Forest"
    Then Alice cannot attack Bob with "Ox"
    And Alice can attack Carol with "Ox"

  Scenario: X is announced for a cost in life
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Sorcery
      ORACLE As an additional cost to cast this spell, pay X life.
      ORACLE Each opponent mills X cards.
      END
      """
    And Alice has "Ox" in hand
    When Alice casts "Ox" with X=7
    And the stack resolves
    Then Alice has 13 life
    And Bob has 7 cards in graveyard

  Scenario: X is announced for a cost in counters
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Artifact
      ORACLE Remove X hoof counters from this artifact: Each opponent mills X cards.
      END
      """
    And Alice controls "Ox"
    And "Ox" has 5 hoof counters
    When Alice activates "Ox" with X=3
    And the stack resolves
    Then "Ox" has 2 hoof counters
    And Bob has 3 cards in graveyard

  Scenario: A spell that can't be countered resolves
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Creature
      PT 2/2
      ORACLE This spell can't be countered.
      ORACLE When you cast this spell, you gain 9 life.
      END
      """
    And Alice has "Ox" in hand
    And Bob has "Counterspell" in hand
    And Bob controls 2 "Island"
    When Alice casts "Ox"
    And Bob casts "Counterspell" targeting "Ox"
    And the stack resolves
    Then Alice controls "Ox"
    And Alice has 29 life

  Scenario: A card sees itself reach the graveyard
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Creature
      PT 2/2
      ORACLE When this card is put into a graveyard from anywhere, exile it.
      END
      CARD Grind
      COST 0
      TYPE Sorcery
      ORACLE Mill a card.
      END
      """
    And Alice has "Ox" on top of her library
    And Alice has "Grind" in hand
    When Alice casts "Grind"
    And the stack resolves
    Then Alice has "Ox" in exile

  Scenario: Cards that leave a graveyard together are one event
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Enchantment
      ORACLE Whenever one or more land cards leave your graveyard, you gain 9 life.
      END
      CARD Dig
      COST 0
      TYPE Sorcery
      ORACLE Return all land cards from your graveyard to the battlefield.
      END
      """
    And Alice controls "Ox"
    And Alice has "Forest", "Swamp" in graveyard
    And Alice has "Dig" in hand
    When Alice casts "Dig"
    And the stack resolves
    Then Alice has 29 life

  Scenario: Attackers are counted as they are declared
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Creature
      PT 2/2
      ORACLE Whenever this creature attacks alone, you gain 1 life.
      ORACLE Whenever this creature and at least one other creature attack, you gain 9 life.
      END
      """
    And Alice controls "Ox", "Grizzly Bears"
    When Alice attacks with "Ox", "Grizzly Bears"
    And combat ends
    Then Alice has 29 life

  Scenario: A second spell is forbidden
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Enchantment
      ORACLE Each player can't cast more than one artifact spell each turn.
      END
      """
    And Alice controls "Ox"
    And Alice has "Mox Jet", "Mox Ruby" in hand
    When Alice casts "Mox Jet"
    And the stack resolves
    Then Alice cannot cast "Mox Ruby"

  Scenario: Only the second draw triggers
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Enchantment
      ORACLE Whenever you draw your second card each turn, you gain 9 life.
      END
      """
    And Alice controls "Ox", 5 "Island"
    And Alice has "Tidings" in hand
    When Alice casts "Tidings"
    And the stack resolves
    Then Alice has 29 life

  Scenario: Life totals are set in both directions
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Sorcery
      ORACLE Each player's life total becomes 9.
      END
      """
    And Alice has "Ox" in hand
    And Bob has 3 life
    When Alice casts "Ox"
    And the stack resolves
    Then Alice has 9 life
    And Bob has 9 life

  Scenario: A negative power is doubled
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Sorcery
      ORACLE Target Bear gets -5/-0 until end of turn. Double its power and toughness until end of turn.
      END
      """
    And Alice has "Ox" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Ox" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is -6/4

  Scenario: The exiled card comes back after its keeper has gone
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Creature
      PT 2/2
      ORACLE When this creature enters, exile target Bear.
      ORACLE When this creature dies, put the exiled card into its owner's hand.
      ORACLE {0}: Sacrifice this creature.
      END
      """
    And Alice has "Ox" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Ox"
    And the stack resolves
    And Alice activates "Ox"
    And the stack resolves
    Then Bob has "Grizzly Bears" in hand

  Scenario: A card lets itself be cast from the graveyard
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Creature
      PT 2/2
      ORACLE You may cast this card from your graveyard as long as you control a Cave or Forest.
      END
      """
    And Alice has "Ox" in graveyard
    And Alice controls "Forest"
    When Alice casts "Ox"
    And the stack resolves
    Then Alice controls "Ox"

  Scenario: A free spell is limited by X
    Given the card:
      """
      CARD Ox
      COST X
      TYPE Sorcery
      ORACLE You may cast a Bear or Giant spell with mana value X or less from your hand without paying its mana cost.
      END
      """
    And Alice has "Ox", "Grizzly Bears", "Hill Giant" in hand
    And Alice controls 2 "Forest"
    And Alice will answer "may" with yes
    When Alice casts "Ox" with X=2
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  Scenario: A turn is skipped once
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Sorcery
      ORACLE Target opponent skips their next turn.
      END
      """
    And Alice has "Ox" in hand
    When Alice casts "Ox" targeting Bob
    And the stack resolves
    And the turn ends
    Then it is Alice's upkeep
    When the turn ends
    Then it is Bob's upkeep

  Scenario: A permanent that left is remembered
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Artifact
      ORACLE Sacrifice a Bear: If a Bear left the battlefield under your control this turn, you gain 1 life. If you descended this turn, you gain 8 life.
      END
      """
    And Alice controls "Ox", "Grizzly Bears"
    When Alice activates "Ox"
    And the stack resolves
    Then Alice has 29 life

  Scenario: An ability is countered, and its controller is known
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Instant
      ORACLE Counter target activated or triggered ability. Its controller mills nine cards.
      END
      """
    And Alice has "Ox" in hand
    And Bob controls "Prodigal Sorcerer"
    When Bob activates "Prodigal Sorcerer" targeting Alice
    And Alice casts "Ox"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 9 cards in graveyard

  Scenario: A spell is exiled as it is countered
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Instant
      ORACLE Counter target Bear spell. If that spell is countered this way, exile it instead of putting it into its owner's graveyard.
      END
      """
    And Bob has "Ox" in hand
    And Alice has "Grizzly Bears" in hand
    And Alice controls 2 "Forest"
    When Alice casts "Grizzly Bears"
    And Bob casts "Ox"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile

  Scenario: Damage from a source that has left is changed too
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Creature
      PT 2/2
      ORACLE If a source would deal damage to an opponent, it deals that much damage plus 8 instead.
      END
      CARD Dart
      COST 0
      TYPE Artifact
      ORACLE Sacrifice this artifact: It deals 1 damage to each opponent.
      END
      """
    And Alice controls "Ox", "Dart"
    When Alice activates "Dart"
    And the stack resolves
    Then Bob has 11 life

  Scenario: Restricted mana of any color pays for its spells
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Artifact
      ORACLE {T}: Add two mana of any one color. Spend this mana only to cast Bear spells.
      END
      """
    And Alice controls "Ox"
    And Alice has "Grizzly Bears", "Sol Ring" in hand
    Then Alice cannot cast "Sol Ring" because of cost
    And Alice can cast "Grizzly Bears"

  Scenario: A land sees that it entered untapped
    Given the card:
      """
      CARD Ox
      TYPE Land
      ORACLE As this land enters, you may pay 9 life. If you don't, it enters tapped.
      ORACLE When this land enters untapped, you gain 1 life.
      END
      """
    And Alice has "Ox" in hand
    And Alice will answer "may" with yes
    When Alice plays "Ox"
    And the stack resolves
    Then Alice has 12 life
    And "Ox" is untapped
