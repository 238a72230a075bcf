Feature: Urza's Mine

  @proves:urzas-mine
  Scenario Outline: A land with only half of the pair of types doesn't complete the set
    Given the card:
      """
      CARD Test Plain Plant
      TYPE Land
      SUB Power-Plant
      END
      """
    And the card:
      """
      CARD Test Plain Tower
      TYPE Land
      SUB Tower
      END
      """
    And Alice controls "Urza's Mine", "<real>", "<plain>"
    Then Alice can tap "Urza's Mine" for {C}

    Examples:
      | real               | plain            |
      | Urza's Tower       | Test Plain Plant |
      | Urza's Power Plant | Test Plain Tower |
