Feature: Mobilized District

  @proves:mobilized-district
  Scenario: It taps for colorless mana
    Given Alice controls "Mobilized District"
    When Alice taps "Mobilized District" for {C}
    Then Alice has {C} in her mana pool

  @proves:mobilized-district
  Scenario: A planeswalker that isn't legendary takes nothing off
    Given the card:
      """
      CARD Test Walker
      TYPE Planeswalker
      LOYALTY 3
      END
      """
    And Alice controls tapped "Mobilized District", "Test Walker", 3 "Forest"
    Then Alice cannot activate ability 2 of "Mobilized District" because of cost
