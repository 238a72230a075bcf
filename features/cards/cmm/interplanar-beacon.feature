Feature: Interplanar Beacon

  @proves:interplanar-beacon
  Scenario: The colored mana is not for a planeswalker's ability
    Given the card:
      """
      CARD Test Walker
      TYPE Planeswalker
      LOYALTY 3
      ACTIVATED {R}
        gain-life you, 1
      END
      """
    And Alice controls "Interplanar Beacon", "Forest", "Test Walker"
    Then Alice cannot activate "Test Walker" because of cost
