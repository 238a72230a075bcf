Feature: Avacyn, Angel of Hope

  @proves:avacyn-angel-of-hope
  Scenario: She doesn't make herself indestructible again
    Given the card:
      """
      CARD Test Frailty
      TYPE Enchantment
      STATIC
        affect creature, lose(indestructible)
      END
      """
    And Alice controls "Test Frailty", "Avacyn, Angel of Hope", "Grizzly Bears"
    Then "Grizzly Bears" has indestructible
    And "Avacyn, Angel of Hope" does not have indestructible
