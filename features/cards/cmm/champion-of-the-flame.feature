Feature: Champion of the Flame

  @proves:champion-of-the-flame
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
    And Alice controls "Champion of the Flame", "Test Rampart"
    And "Test Rampart" is attached to "Champion of the Flame"
    Then "Champion of the Flame" is 1/1
