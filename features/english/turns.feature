Feature: Extra turns, first turns, votes and dice

  Scenario: The player loses at the end of the extra turn, and not of this one
    Given the card:
      """
      CARD Test Fortune
      COST {R}
      TYPE Instant
      ORACLE Take an extra turn after this one. At the beginning of that turn's end step, you lose the game.
      END
      """
    And it is turn 3
    And Alice controls "Mountain"
    And Alice has "Test Fortune" in hand
    When Alice casts "Test Fortune"
    And the stack resolves
    And the game advances to turn 4
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob wins

  Scenario: A skipped extra turn takes its drawback with it
    Given the card:
      """
      CARD Test Fortune
      COST {R}
      TYPE Instant
      ORACLE Take an extra turn after this one. At the beginning of that turn's end step, you lose the game.
      END
      """
    And the card:
      """
      CARD Test Hold
      COST {1}
      TYPE Enchantment
      ORACLE If an opponent would begin an extra turn, that player skips that turn instead.
      END
      """
    And it is turn 3
    And Alice controls "Mountain"
    And Alice has "Test Fortune" in hand
    And Bob controls "Test Hold"
    When Alice casts "Test Fortune"
    And the stack resolves
    And the game advances to Bob's end step
    And the game advances to Alice's end step
    Then it is turn 5
    And the stack is empty

  Scenario: The extra turn has no untap step, and some creatures can't attack in it
    Given the card:
      """
      CARD Test Sphinx
      COST {1}
      TYPE Creature — Sphinx
      PT 4/4
      ORACLE This creature can't attack during extra turns.
      END
      """
    And Alice controls 3 "Island", "Test Sphinx", "Grizzly Bears"
    And Alice has "Savor the Moment" in hand
    When Alice casts "Savor the Moment"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then Alice controls 3 tapped "Island"
    And Alice cannot attack with "Test Sphinx" because of restriction

  Scenario: A spell that waits for its player's fourth turn
    Given the card:
      """
      CARD Test Avenger
      COST {W}
      TYPE Creature — Angel
      PT 3/3
      ORACLE You can't cast this spell during your first, second, or third turns of the game.
      END
      """
    And it is turn 5
    And Alice controls "Plains"
    And Alice has "Test Avenger" in hand
    Then Alice cannot cast "Test Avenger"
    When the game advances to Bob's upkeep
    And the game advances to Alice's precombat main phase
    Then Alice can cast "Test Avenger"

  Scenario: An extra vote breaks the tie
    Given the card:
      """
      CARD Test Broker
      COST {1}
      TYPE Creature — Human
      PT 1/1
      ORACLE While voting, you get an additional vote.
      END
      """
    And the card:
      """
      CARD Test Poll
      COST {W}
      TYPE Sorcery
      ORACLE Starting with you, each player votes for feast or famine. If feast gets more votes, you gain 5 life.
      END
      """
    And Alice controls "Plains", "Test Broker"
    And Alice has "Test Poll" in hand
    And Alice will answer "mode" with 1
    And Alice will answer "mode" with 1
    And Bob will answer "mode" with 2
    When Alice casts "Test Poll"
    And the stack resolves
    Then Alice has 25 life

  Scenario: The lower of two dice is ignored
    Given the card:
      """
      CARD Test Guide
      COST {1}
      TYPE Creature — Faerie
      PT 1/1
      ORACLE If you would roll one or more dice, instead roll that many dice plus one and ignore the lowest roll.
      END
      """
    And the card:
      """
      CARD Test Luck
      COST {W}
      TYPE Sorcery
      ORACLE Roll a d20. You gain life equal to the result.
      END
      """
    And Alice controls "Plains", "Test Guide"
    And Alice has "Test Luck" in hand
    And the next die roll is 3
    And the next die roll is 11
    When Alice casts "Test Luck"
    And the stack resolves
    Then Alice has 31 life

  Scenario: Only the first draw of the draw step is left alone
    Given the card:
      """
      CARD Test Insight
      COST {1}
      TYPE Enchantment
      ORACLE If you would draw a card except the first one you draw in each of your draw steps, draw two cards instead.
      ORACLE At the beginning of your draw step, draw a card.
      END
      """
    And Alice controls "Test Insight"
    When the game advances to Bob's upkeep
    And the game advances to Alice's precombat main phase
    Then Alice has 3 cards in hand
