Feature: Stormcatch Mentor

  @proves:stormcatch-mentor
  Scenario: Cycling an instant is no cheaper
    Given Alice controls "Stormcatch Mentor", "Island"
    And Alice has "Miscalculation" in hand
    Then Alice cannot use cycling of "Miscalculation" in hand because of cost
