Feature: Omarthis, Ghostfire Initiate

  @proves:omarthis-ghostfire-initiate
  Scenario: A counter on a colorless land doesn't count
    Given the card:
      """
      CARD Test Mulch
      COST 0
      TYPE Instant
      SPELL
        put-counters 1, +1/+1, land
      END
      """
    And Alice controls "Omarthis, Ghostfire Initiate", "Forest"
    And "Omarthis, Ghostfire Initiate" has 1 +1/+1 counter
    And Alice has "Test Mulch" in hand
    When Alice casts "Test Mulch"
    And the stack resolves
    Then "Omarthis, Ghostfire Initiate" triggered 0 times
    And "Forest" has 1 +1/+1 counter
