Feature: Keywords that cast a card from a graveyard or from exile

  @cr:702.127 @cr:702.127a
  Scenario: The half with aftermath is cast only from a graveyard, and is then exiled
    Given the card:
      """
      CARD Test Rise // Test Shine
      LAYOUT split
      FACE Test Rise
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, 1
      FACE Test Shine
      COST 0
      TYPE Sorcery
      KEYWORD aftermath
      SPELL
        gain-life you, 10
      END
      """
    And Alice has "Test Rise // Test Shine" in hand
    Then Alice cannot cast "Test Shine" because of restriction
    When Alice casts "Test Rise"
    And the stack resolves
    Then Alice cannot cast "Test Rise" in graveyard because of restriction
    When Alice casts "Test Shine"
    And the stack resolves
    Then Alice has 31 life
    And Alice has 1 card in exile

  @cr:702.34 @cr:702.34a @cr:107.3a
  Scenario: Flashback that is granted for a card's mana cost announces its X
    Given the card:
      """
      CARD Test Blaze
      COST {X}
      TYPE Sorcery
      SPELL
        gain-life you, X
      END
      CARD Test Past
      COST 0
      TYPE Enchantment
      STATIC
        affect in(graveyard, of: you), gain(flashback(mana-cost-of(this)))
      END
      """
    And Alice controls "Test Past", 3 "Forest"
    And Alice has "Test Blaze" in graveyard
    When Alice casts "Test Blaze" with X=2
    And the stack resolves
    Then Alice has 22 life
    And Alice controls 2 tapped lands

  @cr:702.138 @cr:702.138a @cr:702.138b @cr:702.138c
  Scenario: A card escapes by exiling others, and knows that it did
    Given the card:
      """
      CARD Test Hound
      COST {9}
      TYPE Creature
      PT 3/3
      KEYWORD escape([{0}, exile(in(graveyard, of: you) & other, count: 2)])
      STATIC
        while is(this, paid(keyword: escape))
          as-enters this
            put-counters 1, +1/+1, that-object
      END
      """
    And Alice has "Test Hound", 2 "Terror" in graveyard
    When Alice casts "Test Hound" using escape
    And the stack resolves
    Then "Test Hound" is 4/4
    And Alice has 2 cards in exile

  @cr:702.180 @cr:702.180a @cr:702.180b
  Scenario: Harmonize taps up to one creature, whose power comes off the cost
    Given the card:
      """
      CARD Test Song
      COST {9}
      TYPE Sorcery
      KEYWORD harmonize({3})
      SPELL
        gain-life you, 1
      END
      """
    And Alice controls "Hill Giant", 3 "Forest"
    And Alice has 2 "Test Song" in graveyard
    And Alice will answer "cost" with nothing
    When Alice casts "Test Song" using harmonize
    And the stack resolves
    Then "Hill Giant" is untapped
    When Alice casts "Test Song" in graveyard using harmonize
    And the stack resolves
    Then "Hill Giant" is tapped
    And Alice has 2 "Test Song" in exile

  @cr:702.133 @cr:702.133a @cr:702.81 @cr:702.81a
  Scenario: Jump-start discards any card and exiles; retrace discards a land and doesn't
    Given the card:
      """
      CARD Test Idea
      COST 0
      TYPE Sorcery
      KEYWORD jump-start
      SPELL
        gain-life you, 1
      END
      CARD Test Crime
      COST 0
      TYPE Sorcery
      KEYWORD retrace
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Idea", "Test Crime" in graveyard
    And Alice has "Forest", "Terror" in hand
    When Alice casts "Test Crime" using retrace
    And the stack resolves
    Then Alice has "Test Crime", "Forest" in graveyard
    And Alice cannot cast "Test Crime" in graveyard because of cost
    When Alice casts "Test Idea" using jump-start
    And the stack resolves
    Then Alice has "Test Idea" in exile
    And Alice has 0 cards in hand

  @cr:702.187 @cr:702.187a @cr:702.187b @cr:702.187c
  Scenario: Mayhem works for the very card that was discarded this turn
    Given the card:
      """
      CARD Test Riot
      COST {9}
      TYPE Sorcery
      KEYWORD mayhem(cost: {0})
      SPELL
        gain-life you, 1
      END
      CARD Test Ruin
      TYPE Land
      KEYWORD mayhem
      END
      CARD Test Purge
      COST 0
      TYPE Sorcery
      SPELL
        discard you, 2
      END
      """
    And Alice has "Test Riot" as "new", "Test Ruin", "Test Purge" in hand
    And Alice has "Test Riot" as "old" in graveyard
    When Alice casts "Test Purge"
    And the stack resolves
    Then Alice cannot cast "old" in graveyard because of restriction
    And Alice can play "Test Ruin" in graveyard
    When Alice casts "new" using mayhem
    And the stack resolves
    Then Alice cannot cast "new" in graveyard because of restriction

  @cr:702.143 @cr:702.143a @cr:702.143b @cr:116.2h
  Scenario: A foretold card is hidden, and is cast on a later turn for its foretell cost
    Given the card:
      """
      CARD Test Omen
      COST {9}
      TYPE Instant
      KEYWORD foretell({0})
      SPELL
        gain-life you, 1
      END
      """
    And Alice controls 4 "Island"
    And Alice has "Test Omen" as "first", "Test Omen" as "second" in hand
    When Alice uses foretell of "first"
    Then the stack is empty
    And Bob cannot see "first"
    And Alice can see "first"
    And Alice cannot cast "first" in exile because of restriction
    When the turn ends
    Then Alice cannot use foretell of "second" because of timing
    When Alice casts "first" using foretell
    And the stack resolves
    Then Alice has 21 life

  @cr:702.170 @cr:702.170a @cr:702.170b @cr:702.170d
  Scenario: A plotted instant is cast for free on a later turn, and only as a sorcery
    Given the card:
      """
      CARD Test Scheme
      COST {9}
      TYPE Instant
      KEYWORD plot({0})
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Scheme" as "first", "Test Scheme" as "second" in hand
    When Alice uses plot of "first"
    Then Alice cannot cast "first" in exile because of restriction
    When the game advances to turn 5
    Then Alice cannot cast "first" in exile because of timing
    And Alice cannot use plot of "second" because of timing
    When the game advances to Alice's precombat main phase
    And Alice casts "first" using plot
    And the stack resolves
    Then Alice has 21 life

  @cr:702.88 @cr:702.88a
  Scenario: A spell rebounds from the hand only, and so just once
    Given the card:
      """
      CARD Test Bounce
      COST 0
      TYPE Sorcery
      KEYWORD rebound
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Bounce" in hand
    And Alice will answer "may" with yes
    When Alice casts "Test Bounce"
    And the stack resolves
    Then Alice has "Test Bounce" in exile
    When the game advances to turn 5
    And the stack resolves
    Then Alice has 22 life
    And Alice has "Test Bounce" in graveyard

  @cr:702.62 @cr:702.62a @cr:702.62b @cr:116.2f
  Scenario: A suspended creature is cast when its last counter goes, and has haste
    Given the card:
      """
      CARD Test Baloth
      COST {9}
      TYPE Creature
      PT 3/3
      KEYWORD suspend(2, {0})
      END
      """
    And Alice has "Test Baloth" as "first", "Test Baloth" as "second" in hand
    And Alice will answer "may" with yes
    When Alice uses suspend of "first"
    And the game advances to turn 5
    And the stack resolves
    Then "first" in exile has 1 time counter
    And Alice cannot use suspend of "second" because of timing
    When the game advances to turn 7
    And the stack resolves
    Then Alice controls "first"
    And "first" has haste

  @cr:702.62c
  Scenario: A card that can't be cast can't be suspended
    Given the card:
      """
      CARD Test Baloth
      COST {9}
      TYPE Creature
      PT 3/3
      KEYWORD suspend(2, {0})
      END
      CARD Test Ban
      COST 0
      TYPE Enchantment
      STATIC
        cant casts(player, creature)
      END
      """
    And Alice has "Test Baloth" in hand
    And Bob controls "Test Ban"
    Then Alice cannot use suspend of "Test Baloth" because of restriction
