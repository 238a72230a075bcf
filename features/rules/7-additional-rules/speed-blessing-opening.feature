Feature: Speed, the city's blessing, and actions before the first turn

  @cr:702.179 @cr:702.179a @cr:702.179b @cr:704.5aa
  Scenario: Starting your engines gives speed 1, which outlasts the permanent
    Given Alice controls 3 "Swamp", 4 "Plains"
    And Alice has "Day of Judgment" in hand
    And Alice has "Mutant Surveyor" in hand
    Then Alice's speed is 0
    When Alice casts "Mutant Surveyor"
    And the stack resolves
    And Alice casts "Day of Judgment"
    And the stack resolves
    Then Alice's speed is 1
    And Bob's speed is 0
    And the game's invariants hold

  @cr:702.179a
  Scenario: A permanent that is gone before state-based actions starts no engine
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        move in(graveyard, of: you), battlefield
        destroy creature
      END
      """
    And Alice has "Rite" in hand
    And Alice has "Mutant Surveyor" in graveyard
    When Alice casts "Rite"
    And the stack resolves
    Then Alice's speed is 0

  @cr:702.179d
  Scenario: Speed rises once in each of your own turns
    Given Alice's speed is 1
    And Alice controls 3 "Mountain"
    And Alice has 3 "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Alice's speed is 2
    When the turn ends
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Alice's speed is 2

  @cr:702.178 @cr:702.178a @cr:702.179e
  Scenario: Max speed gives its abilities at speed 4, and speed goes no higher
    Given Alice's speed is 3
    And Alice controls "Walking Sarcophagus"
    Then "Walking Sarcophagus" is 2/1
    When Alice attacks with "Walking Sarcophagus"
    And combat ends
    Then "Walking Sarcophagus" is 3/3
    When the game advances to turn 5
    And Alice attacks with "Walking Sarcophagus"
    And combat ends
    Then Alice's speed is 4

  @cr:702.178b
  Scenario: Max speed works where the ability that it grants does
    Given Alice's speed is 4
    And Alice has "Mutant Surveyor" in graveyard
    And Alice controls 3 "Plains"
    When Alice activates "Mutant Surveyor"
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:702.179c @cr:702.179f
  Scenario: No speed counts as 0, and can be raised
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        designate you, speed, value: designation-value(you, speed) + 2
      END
      """
    And Alice has "Rite" in hand
    When Alice casts "Rite"
    And the stack resolves
    Then Alice's speed is 2

  @cr:702.131b @cr:702.131d
  Scenario: A tenth permanent gives the blessing before triggers look
    Given Alice controls 8 "Plains", "Elemental Bond"
    And Alice has "Snubhorn Sentry" in hand
    When Alice casts "Snubhorn Sentry"
    And the stack resolves
    Then Alice has the city's blessing
    And Alice has 1 card in hand
    And the game's invariants hold

  @cr:702.131b @cr:702.131c
  Scenario: Ten permanents for a moment are enough, and the blessing stays
    Given the card:
      """
      CARD Citizen
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD ascend
      STATIC
        while is(you, designated(citys-blessing))
          affect this, boost(3, 3)
      END
      """
    And the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        create-token you, 1, food
        destroy token
      END
      """
    And Alice has "Rite" in hand
    And Alice controls 8 "Forest", "Citizen"
    And Bob has the city's blessing
    Then Alice does not have the city's blessing
    When Alice casts "Rite"
    And the stack resolves
    Then "Citizen" is 4/4
    And Bob has the city's blessing

  @cr:702.131 @cr:702.131a
  Scenario: A spell's ascend looks only as it is followed
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        ascend player
        create-token you, 1, food
      END
      """
    And Alice has "Rite" in hand
    And Alice controls 9 "Forest"
    And Bob controls 10 "Forest"
    When Alice casts "Rite"
    And the stack resolves
    Then Alice does not have the city's blessing
    And Bob has the city's blessing

  @cr:103.6 @cr:103.6a
  Scenario: A player may begin the game with cards of their opening hand on the battlefield
    Given a new game with these decks:
      """
      2 Leyline of the Meek
      5 Forest
      ---
      7 Forest
      """
    And Alice will answer "starting-player" with Alice
    And Alice will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with keep
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    Then Alice controls 1 "Leyline of the Meek"
    And Alice has 6 cards in hand
    And the game's invariants hold

  @cr:103.6b
  Scenario: A card is revealed from an opening hand once, until the first turn
    Given the card:
      """
      CARD Early Omen
      COST 4
      TYPE Enchantment
      STATIC from: hand
        opening-action
          reveal this
          delayed beginning-of(upkeep, player)
            lose-life opponent, 1
      END
      """
    And a new game with these decks:
      """
      7 Forest
      ---
      1 Early Omen
      6 Forest
      """
    And Alice will answer "starting-player" with Alice
    And Alice will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with keep
    And Bob will answer "may" with yes
    When the stack resolves
    Then Alice has 19 life
    And Alice cannot see "Early Omen"

  @cr:103.2b @cr:702.139 @cr:702.139a @cr:702.139b
  Scenario: One companion is revealed, if the deck suits it
    Given the card:
      """
      CARD Small Friend
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD companion(!exists(starting-deck & where(mana-value(it) > 2)))
      END
      """
    And a new game with these decks:
      """
      7 Forest
      Sideboard
      2 Small Friend
      ---
      6 Forest
      1 Hill Giant
      Sideboard
      1 Small Friend
      """
    And Alice will answer "starting-player" with Alice
    And Alice will answer "may" with yes
    And Alice will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with keep
    Then one Alice's "Small Friend" in sideboard is a companion
    And one Alice's "Small Friend" in sideboard is not a companion
    And Bob was never asked "may"
    And the game's invariants hold

  @cr:702.139a @cr:702.139c @cr:702.139d
  Scenario: A companion is put into the hand for {3}, even in a Commander game
    Given the card:
      """
      CARD Small Friend
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD companion(!exists(starting-deck & where(mana-value(it) > 2)))
      END
      """
    And it is a Commander game
    And Alice controls 3 "Forest"
    And Alice has "Small Friend" in sideboard
    And "Small Friend" in sideboard is a companion
    When the game advances to Alice's beginning of combat
    Then Alice cannot take the special action of "Small Friend" in sideboard because of timing
    When combat ends
    And Alice takes the special action of "Small Friend" in sideboard
    Then Alice has "Small Friend" in hand
    And Alice controls 3 tapped "Forest"
