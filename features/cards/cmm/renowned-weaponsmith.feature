Feature: Renowned Weaponsmith

  @proves:renowned-weaponsmith
  Scenario: The mana is not for a creature's ability, nor for that of an artifact card in hand
    Given the card:
      """
      CARD Test Trinket
      COST 9
      TYPE Artifact
      KEYWORD cycling({2})
      END
      """
    And Alice controls "Renowned Weaponsmith", "Gutless Ghoul"
    And Alice has "Test Trinket" in hand
    Then Alice cannot use cycling of "Test Trinket" in hand because of cost
    And Alice cannot activate "Gutless Ghoul" because of cost
