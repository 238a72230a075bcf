Feature: Keywords that cast a card from a graveyard or from exile

  @cr:702.127 @cr:702.127a
  Scenario: The half with aftermath is cast only from a graveyard, and is then exiled
    Given Alice controls 4 "Mountain", 6 "Swamp"
    And Bob controls "Craw Wurm", "Hill Giant"
    And Alice has "Cut // Ribbons" in hand
    Then Alice cannot cast "Ribbons" because of restriction
    When Alice casts "Cut" targeting "Hill Giant"
    And the stack resolves
    Then Alice cannot cast "Cut" in graveyard because of restriction
    When Alice casts "Ribbons" with X=2
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard
    And Bob has 18 life
    And Alice has 1 card in exile

  @cr:702.34 @cr:702.34a @cr:107.3a
  Scenario: Flashback that is granted for a card's mana cost announces its X
    Given Alice controls "Return the Past", 4 "Forest"
    And Alice has "Stream of Life" in graveyard
    When Alice casts "Stream of Life" with X=2 targeting Alice
    And the stack resolves
    Then Alice has 22 life
    And Alice controls 3 tapped lands

  @cr:702.138 @cr:702.138a @cr:702.138b @cr:702.138c
  Scenario: A card escapes by exiling others, and knows that it did
    Given Alice has "Loathsome Chimera", 3 "Terror" in graveyard
    And Alice controls 5 "Forest"
    When Alice casts "Loathsome Chimera" using escape
    And the stack resolves
    Then "Loathsome Chimera" is 5/2
    And Alice has 3 cards in exile

  @cr:702.180 @cr:702.180a @cr:702.180b
  Scenario: Harmonize taps up to one creature, whose power comes off the cost
    Given Alice controls "Hill Giant", 9 "Island"
    And Alice has 2 "Unending Whisper" in graveyard
    And Alice will answer "cost" with nothing
    When Alice casts "Unending Whisper" using harmonize
    And the stack resolves
    Then "Hill Giant" is untapped
    When Alice casts "Unending Whisper" in graveyard using harmonize
    And the stack resolves
    Then "Hill Giant" is tapped
    And Alice has 2 "Unending Whisper" in exile

  @cr:702.133 @cr:702.133a @cr:702.81 @cr:702.81a
  Scenario: Jump-start discards any card and exiles; retrace discards a land and doesn't
    Given Alice has "Direct Current", "Oona's Grace" in graveyard
    And Alice controls 6 "Island", 3 "Mountain"
    And Alice has "Forest", "Terror" in hand
    When Alice casts "Oona's Grace" using retrace targeting Bob
    And the stack resolves
    Then Alice has "Oona's Grace", "Forest" in graveyard
    And Alice cannot cast "Oona's Grace" in graveyard because of cost
    When Alice casts "Direct Current" using jump-start targeting Bob
    And the stack resolves
    Then Alice has "Direct Current" in exile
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
      CARD Test Purge
      COST 0
      TYPE Sorcery
      SPELL
        discard you, 2
      END
      """
    And Alice has "Test Riot" as "new", "Oscorp Industries", "Test Purge" in hand
    And Alice has "Test Riot" as "old" in graveyard
    When Alice casts "Test Purge"
    And the stack resolves
    Then Alice cannot cast "old" in graveyard because of restriction
    And Alice can play "Oscorp Industries" in graveyard
    When Alice casts "new" using mayhem
    And the stack resolves
    Then Alice cannot cast "new" in graveyard because of restriction

  @cr:702.143 @cr:702.143a @cr:702.143b @cr:116.2h
  Scenario: A foretold card is hidden, and is cast on a later turn for its foretell cost
    Given Alice controls "Grizzly Bears", 5 "Plains"
    And Alice has "Warhorn Blast" as "first", "Warhorn Blast" as "second" in hand
    When Alice uses foretell of "first"
    Then the stack is empty
    And Bob cannot see "first"
    And Alice can see "first"
    And Alice cannot cast "first" in exile because of restriction
    When the turn ends
    Then Alice cannot use foretell of "second" because of timing
    When Alice casts "first" using foretell
    And the stack resolves
    Then "Grizzly Bears" is 4/3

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
    Given Alice controls 3 "Mountain"
    And Alice has "Staggershock" in hand
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice casts "Staggershock" targeting Bob
    And the stack resolves
    Then Alice has "Staggershock" in exile
    When the game advances to turn 5
    And the stack resolves
    Then Bob has 16 life
    And Alice has "Staggershock" in graveyard

  @cr:702.62 @cr:702.62a @cr:702.62b @cr:116.2f
  Scenario: A suspended creature is cast when its last counter goes, and has haste
    Given Alice controls 4 "Island"
    And Alice has "Infiltrator il-Kor" as "first", "Infiltrator il-Kor" as "second" in hand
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
    Given Alice controls 2 "Forest"
    And Alice has "Giant Dustwasp" in hand
    And Bob controls "Aether Storm"
    Then Alice cannot use suspend of "Giant Dustwasp" because of restriction
