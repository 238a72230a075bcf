Feature: Mizzix of the Izmagnus

  @proves:mizzix-of-the-izmagnus
  Scenario: The ability of an instant card costs no less
    Given Alice controls "Mizzix of the Izmagnus", "Mountain"
    And Alice has 1 experience counter
    And Alice has "Scrap" in hand
    Then Alice cannot use cycling of "Scrap" in hand because of cost
