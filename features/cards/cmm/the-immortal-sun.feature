Feature: The Immortal Sun

  @proves:the-immortal-sun
  Scenario: It stops only the loyalty abilities of planeswalkers on the battlefield
    Given the card:
      """
      CARD Test Walker
      COST 1
      TYPE Planeswalker
      LOYALTY 3
      ACTIVATED {0}, sorcery-speed
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Loyal Ox
      COST 1
      TYPE Creature
      PT 1/1
      ACTIVATED loyalty(1)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Buried Walker
      COST 1
      TYPE Planeswalker
      LOYALTY 3
      ACTIVATED loyalty(0), from: graveyard
        gain-life you, 1
      END
      """
    And Alice controls "The Immortal Sun", "Jace Beleren", "Test Walker", "Test Loyal Ox"
    And Alice has "Test Buried Walker" in graveyard
    Then Alice cannot activate ability 1 of "Jace Beleren" because of restriction
    And Alice can activate "Test Walker"
    And Alice can activate "Test Loyal Ox"
    And Alice can activate "Test Buried Walker" in graveyard
