Feature: Camellia, the Seedmiser

  @proves:camellia-the-seedmiser
  Scenario: She doesn't give menace to herself
    Given the card:
      """
      CARD Calm Air
      COST 0
      TYPE Enchantment
      STATIC
        affect creature, lose(menace)
      END
      """
    And Alice controls "Calm Air", "Camellia, the Seedmiser", "Squirrel Sovereign"
    Then "Squirrel Sovereign" has menace
    And "Camellia, the Seedmiser" does not have menace

  @proves:camellia-the-seedmiser
  Scenario: Two Foods at once make one Squirrel
    Given the card:
      """
      CARD Feast Day
      COST 0
      TYPE Sorcery
      SPELL
        sacrifice you, Food
      END
      """
    And Alice controls "Camellia, the Seedmiser", 2 "Food Token of Bake into a Pie"
    And Alice has "Feast Day" in hand
    When Alice casts "Feast Day"
    And the stack resolves
    Then Alice controls 1 "Squirrel Token"
