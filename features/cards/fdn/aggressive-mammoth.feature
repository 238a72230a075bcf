Feature: Aggressive Mammoth

  @proves:aggressive-mammoth
  Scenario: It doesn't give itself back the trample that it has lost
    Given the card:
      """
      CARD Test Mire
      COST 1
      TYPE Enchantment
      STATIC
        affect creature
          lose trample
      END
      """
    And Alice controls "Test Mire", "Aggressive Mammoth", "Hill Giant"
    Then "Aggressive Mammoth" does not have trample
    And "Hill Giant" has trample
