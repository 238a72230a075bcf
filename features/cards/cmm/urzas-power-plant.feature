Feature: Urza's Power Plant

  @proves:urzas-power-plant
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
      CARD Test Plain Tower
      TYPE Land
      SUB Tower
      END
      """
    And Alice controls "Urza's Power Plant", "<real>", "<plain>"
    Then Alice can tap "Urza's Power Plant" for {C}

    Examples:
      | real         | plain            |
      | Urza's Tower | Test Plain Mine  |
      | Urza's Mine  | Test Plain Tower |
