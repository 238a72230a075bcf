Feature: Broken Wings

  @proves:broken-wings
  Scenario: A flying land is no target
    Given the card:
      """
      CARD Test Cloud
      TYPE Land
      KEYWORD flying
      END
      """
    And Alice controls 3 "Forest"
    And Alice has "Broken Wings" in hand
    And Bob controls "Test Cloud"
    Then Alice cannot cast "Broken Wings" targeting "Test Cloud" because of target
