Feature: Heavenly Blademaster

  @proves:heavenly-blademaster
  Scenario: A Fortification on it adds nothing
    Given the card:
      """
      CARD Test Rampart
      TYPE Artifact
      SUB Fortification
      STATIC
        affect creature, add-types(land)
      END
      """
    And Alice controls "Heavenly Blademaster", "Test Rampart", "Grizzly Bears"
    And "Test Rampart" is attached to "Heavenly Blademaster"
    Then "Grizzly Bears" is 2/2
