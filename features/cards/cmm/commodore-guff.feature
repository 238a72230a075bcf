Feature: Commodore Guff

  @proves:commodore-guff
  Scenario: The Wizard's mana is not for a planeswalker's ability
    Given the card:
      """
      CARD Test Walker
      TYPE Planeswalker
      LOYALTY 3
      ACTIVATED {R}
        gain-life you, 1
      END
      """
    And Alice controls "Commodore Guff", "Test Walker"
    When Alice activates ability 1 of "Commodore Guff"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then Alice cannot activate "Test Walker" because of cost
