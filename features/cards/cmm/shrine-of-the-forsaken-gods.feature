Feature: Shrine of the Forsaken Gods

  @proves:shrine-of-the-forsaken-gods
  Scenario: The two mana are not for a colorless permanent's ability
    Given Alice controls "Shrine of the Forsaken Gods", 6 tapped "Forest", "Forest", "Rod of Ruin"
    Then Alice cannot activate "Rod of Ruin" because of cost
