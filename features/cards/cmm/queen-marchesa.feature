Feature: Queen Marchesa

  @proves:queen-marchesa
  Scenario: No Assassin comes if the crown is back by resolution
    Given the card:
      """
      CARD Test Crowning
      COST 0
      TYPE Instant
      SPELL
        designate you, monarch
      END
      """
    And it is the start of Alice's turn
    And Alice controls "Queen Marchesa"
    And Alice has "Test Crowning" in hand
    And Bob is the monarch
    When Alice casts "Test Crowning"
    And the stack resolves
    Then "Queen Marchesa" triggered 1 time
    And Alice controls 1 creature
