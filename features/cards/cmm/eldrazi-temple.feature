Feature: Eldrazi Temple

  @proves:eldrazi-temple
  Scenario: The two mana are not for colored Eldrazi
    Given Alice controls "Eldrazi Temple", 2 "Forest", "Chameleon Colossus"
    And Alice has "Chameleon Colossus" in hand
    Then Alice cannot cast "Chameleon Colossus" because of cost
    And Alice cannot activate "Chameleon Colossus" on the battlefield because of cost

  @proves:eldrazi-temple
  Scenario: The two mana are not for the ability of a card in hand
    Given Alice controls "Eldrazi Temple"
    And Alice has "Eldrazi Ravager" in hand
    Then Alice cannot use cycling of "Eldrazi Ravager" in hand because of cost
