Feature: Eluge, the Shoreless Sea

  @proves:eluge-the-shoreless-sea
  Scenario: The land stops being an Island with its last flood counter
    Given the card:
      """
      CARD Drain Pipe
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $land, land
        remove-counters $land, kind: flood
      END
      """
    And Alice controls 4 "Island", "Drain Pipe"
    And Alice has "Eluge, the Shoreless Sea" in hand
    And Bob controls "Forest"
    And "Forest" has 1 charge counter
    When Alice casts "Eluge, the Shoreless Sea"
    And the stack resolves
    And Alice answers "target" with "Forest"
    Then "Forest" is an Island
    When Alice activates "Drain Pipe" targeting "Forest"
    And the stack resolves
    Then "Forest" is not an Island

  @proves:eluge-the-shoreless-sea
  Scenario: Cycling an instant is no cheaper
    Given Alice controls "Eluge, the Shoreless Sea", "Island"
    And "Island" has 1 flood counter
    And Alice has "Miscalculation" in hand
    Then Alice cannot use cycling of "Miscalculation" in hand because of cost
