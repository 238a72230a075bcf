Feature: Skyline Despot

  @proves:skyline-despot
  Scenario: No Dragon comes if the crown is lost by resolution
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
    And Alice controls "Skyline Despot"
    And Bob has "Test Crowning" in hand
    And Alice is the monarch
    When Bob casts "Test Crowning"
    And the stack resolves
    Then "Skyline Despot" triggered 1 time
    And Alice controls 1 creature
