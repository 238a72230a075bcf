Feature: Renowned Weaponsmith

  @proves:renowned-weaponsmith
  Scenario: The mana is not for a creature's ability, nor for that of an artifact card in hand
    Given Alice controls "Renowned Weaponsmith", "Gutless Ghoul"
    And Alice has "Indatha Crystal" in hand
    Then Alice cannot use cycling of "Indatha Crystal" in hand because of cost
    And Alice cannot activate "Gutless Ghoul" because of cost
