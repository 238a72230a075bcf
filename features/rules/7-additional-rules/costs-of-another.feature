Feature: A keyword action as another player's cost

  @cr:701.59a @cr:702.21a
  Scenario: Evidence for ward comes from the graveyard of the player who pays
    Given the card:
      """
      CARD Test Witness
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD ward(collect-evidence(4))
      END
      """
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Alice has "Hill Giant" in graveyard
    And Bob controls "Test Witness"
    And Alice will answer "may" with yes
    When Alice casts "Lightning Bolt" targeting "Test Witness"
    And the stack resolves
    Then Alice has "Hill Giant" in exile
    And Bob has "Test Witness" in graveyard
