Feature: Valduk, Keeper of the Flame

  @proves:valduk-keeper-of-the-flame
  Scenario: A Fortification on it makes no token
    Given the card:
      """
      CARD Test Living Land
      COST 1
      TYPE Enchantment
      STATIC
        affect creature
          add-types land
      END
      """
    And Alice controls "Test Living Land", "Valduk, Keeper of the Flame", "Darksteel Garrison", "Bonesplitter"
    And "Darksteel Garrison" is attached to "Valduk, Keeper of the Flame"
    And "Bonesplitter" is attached to "Valduk, Keeper of the Flame"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Alice controls 1 "Elemental Token"
