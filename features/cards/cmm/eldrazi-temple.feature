Feature: Eldrazi Temple

  @proves:eldrazi-temple
  Scenario: The two mana are not for colored Eldrazi
    Given Alice controls "Eldrazi Temple", 2 "Forest", "Chameleon Colossus"
    And Alice has "Chameleon Colossus" in hand
    Then Alice cannot cast "Chameleon Colossus" because of cost
    And Alice cannot activate "Chameleon Colossus" on the battlefield because of cost

  @proves:eldrazi-temple
  Scenario: The two mana are not for the ability of a card in hand
    Given the card:
      """
      CARD Test Drone
      COST 9
      TYPE Creature
      SUB Eldrazi
      PT 1/1
      KEYWORD cycling({2})
      END
      """
    And Alice controls "Eldrazi Temple"
    And Alice has "Test Drone" in hand
    Then Alice cannot use cycling of "Test Drone" in hand because of cost
