Feature: Urza's Tower

  @proves:urzas-tower
  Scenario Outline: A land with only half of the pair of types doesn't complete the set
    Given the card:
      """
      CARD Test Plain Mine
      TYPE Land
      SUB Mine
      END
      """
    And the card:
      """
      CARD Test Plain Plant
      TYPE Land
      SUB Power-Plant
      END
      """
    And Alice controls "Urza's Tower", "<real>", "<plain>"
    Then Alice can tap "Urza's Tower" for {C}

    Examples:
      | real               | plain            |
      | Urza's Power Plant | Test Plain Mine  |
      | Urza's Mine        | Test Plain Plant |
