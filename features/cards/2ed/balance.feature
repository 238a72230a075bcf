Feature: Balance

  @proves:balance @ruling
  Scenario: The player with more lands picks which of them to keep
    Given Alice controls "Plains", "Forest"
    And Alice has "Balance" in hand
    And Bob controls "Island", "Swamp", "Mountain", "Sol Ring"
    When Alice casts "Balance"
    And the stack resolves
    Then Bob is asked "choose" with options "Island", "Swamp", "Mountain"
    When Bob answers "choose" with "Island", "Mountain"
    Then Bob has "Swamp" in graveyard
    And Bob controls "Island", "Mountain", "Sol Ring"
    And Alice controls "Plains", "Forest"

  @proves:balance
  Scenario: The caster gives up lands too
    Given Alice controls "Plains", "Forest", "Mountain", "Sol Ring"
    And Alice has "Balance" in hand
    And Bob controls "Island", "Swamp"
    When Alice casts "Balance"
    And the stack resolves
    Then Alice is asked "choose" with options "Plains", "Forest", "Mountain"
    When Alice answers "choose" with "Forest", "Mountain"
    Then Alice has "Plains" in graveyard
    And Alice controls "Forest", "Mountain", "Sol Ring"
    And Bob controls "Island", "Swamp"

  @proves:balance
  Scenario: The caster's larger hand is cut down to the other's size
    Given Alice controls 2 "Plains"
    And Bob controls 2 "Island"
    And Alice has "Balance", "Lightning Bolt", "Fog", "Terror" in hand
    And Bob has "Jump", "Flight" in hand
    When Alice casts "Balance"
    And the stack resolves
    Then Alice is asked "choose" with options "Lightning Bolt", "Fog", "Terror"
    When Alice answers "choose" with "Lightning Bolt", "Fog"
    Then Alice has "Terror" in graveyard
    And Alice has "Lightning Bolt", "Fog" in hand
    And Bob has "Jump", "Flight" in hand

  @proves:balance
  Scenario: The opponent's larger hand is cut down, and what he keeps stays hidden
    Given Alice controls 2 "Plains"
    And Bob controls 2 "Island"
    And Bob has "Lightning Bolt", "Fog", "Terror" in hand
    And Alice has "Balance", "Jump", "Flight" in hand
    When Alice casts "Balance"
    And the stack resolves
    Then Bob is asked "choose" with options "Lightning Bolt", "Fog", "Terror"
    When Bob answers "choose" with "Lightning Bolt", "Fog"
    Then Bob has "Terror" in graveyard
    And Bob has "Lightning Bolt", "Fog" in hand
    And Alice has "Jump", "Flight" in hand
    And Alice cannot see "Lightning Bolt"
    And Bob has 20 cards in library

  @proves:balance
  Scenario: The caster keeps as many creatures as the opponent has
    Given Alice controls 2 "Plains", "Grizzly Bears", "Hill Giant", "Craw Wurm", "Sol Ring"
    And Alice has "Balance" in hand
    And Bob controls 2 "Island", "Savannah Lions", "Gray Ogre"
    When Alice casts "Balance"
    And the stack resolves
    Then Alice is asked "choose" with options "Grizzly Bears", "Hill Giant", "Craw Wurm"
    When Alice answers "choose" with "Hill Giant", "Craw Wurm"
    Then Alice has "Grizzly Bears" in graveyard
    And Alice controls "Hill Giant", "Craw Wurm", "Sol Ring"
    And Bob controls "Savannah Lions", "Gray Ogre"

  @proves:balance @ruling
  Scenario: Protection from white doesn't save a creature
    Given Bob controls 2 "Island", "Black Knight", "Hill Giant", "Craw Wurm", "Sol Ring"
    And Alice has "Balance" in hand
    And Alice controls 2 "Plains", "Savannah Lions", "Gray Ogre"
    When Alice casts "Balance"
    And the stack resolves
    Then Bob is asked "choose" with options "Black Knight", "Hill Giant", "Craw Wurm"
    When Bob answers "choose" with "Hill Giant", "Craw Wurm"
    Then Bob has "Black Knight" in graveyard
    And Bob controls "Hill Giant", "Craw Wurm", "Sol Ring"
    And Alice controls "Savannah Lions", "Gray Ogre"

  @proves:balance
  Scenario: With nothing on one side, the other loses everything
    Given Alice has {W}{W} in her mana pool
    And Alice has "Balance" in hand
    And Bob controls 2 "Island", "Grizzly Bears"
    And Bob has "Fog" in hand
    When Alice casts "Balance"
    And the stack resolves
    Then Bob has 2 "Island", "Fog", "Grizzly Bears" in graveyard

  @proves:balance @ruling
  Scenario: A land creature lost with the lands isn't counted among the creatures
    Given Alice controls 2 "Plains", "Kormus Bell", "Grizzly Bears"
    And Alice has "Balance" in hand
    And Bob controls "Island", "Forest", "Swamp"
    When Alice casts "Balance"
    And the stack resolves
    And Bob answers "choose" with "Island", "Forest"
    Then Bob has "Swamp" in graveyard
    And Alice has "Grizzly Bears" in graveyard

  @proves:balance
  Scenario: A creature that can't be sacrificed stays even if it isn't kept
    Given Alice has {W}{W} in her mana pool
    And Alice has "Balance" in hand
    And Bob controls "Grizzly Bears", "Hill Giant", "Assault Suit"
    And "Assault Suit" is attached to "Grizzly Bears"
    When Alice casts "Balance"
    And the stack resolves
    Then Bob controls "Grizzly Bears"
    And Bob has "Hill Giant" in graveyard

  @proves:balance
  Scenario: Its discards are an effect's, so Library of Leng applies
    Given Alice has {W}{W} in her mana pool
    And Alice has "Balance" in hand
    And Bob controls "Library of Leng"
    And Bob has "Fog" in hand
    When Alice casts "Balance"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob has "Fog" on top of his library

  @proves:balance @ruling @cr:101.4
  Scenario: Cast in the opponent's turn, it has her choose first each time
    Given the card:
      """
      CARD Test Hurry
      COST 0
      TYPE Instant
      SPELL
        cast you, named("Balance") & in(hand, of: you), free
      END
      """
    And Bob has "Test Hurry", "Balance", "Jump" in hand
    And Bob controls "Island", "Savannah Lions", "Bad Moon"
    And Alice controls "Plains", "Forest", "Grizzly Bears", "Hill Giant"
    And Alice has "Lightning Bolt", "Fog" in hand
    When Bob casts "Test Hurry"
    And the stack resolves
    Then Alice is asked "choose" with options "Plains", "Forest"
    When Alice answers "choose" with "Forest"
    Then Alice is asked "choose" with options "Lightning Bolt", "Fog"
    And Alice has "Plains" in graveyard
    When Alice answers "choose" with "Fog"
    Then Alice is asked "choose" with options "Grizzly Bears", "Hill Giant"
    When Alice answers "choose" with "Hill Giant"
    Then Alice has "Lightning Bolt", "Grizzly Bears" in graveyard
    And Bob controls "Island", "Savannah Lions"
    And Bob has "Jump" in hand

  @proves:balance @cr:101.4
  Scenario: Each of three players keeps their own, as many as the one with the fewest has
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Plains", "Hill Giant"
    And Alice has "Balance", "Fog" in hand
    And Bob controls 3 "Forest", "Grizzly Bears", "Craw Wurm"
    And Bob has 2 "Terror" in hand
    And Carol controls "Island", "Swamp", "Mountain", 3 "Gray Ogre"
    And Carol has "Shatter", "Unsummon" in hand
    When Alice casts "Balance"
    And the stack resolves
    And Carol answers "choose" with "Island", "Swamp"
    And Carol answers "choose" with "Shatter"
    And Bob answers "choose" with "Craw Wurm"
    Then Alice controls 2 "Plains", "Hill Giant"
    And Alice has 1 card in hand
    And Bob has 1 "Forest", 1 "Terror", "Grizzly Bears" in graveyard
    And Bob has 3 cards in graveyard
    And Carol has "Mountain", "Unsummon", 2 "Gray Ogre" in graveyard
    And Carol has 4 cards in graveyard
