Feature: Archmage of Runes

  @proves:archmage-of-runes
  Scenario: Cycling an instant costs no less
    Given Alice controls "Archmage of Runes", "Island"
    And Alice has "Miscalculation" in hand
    Then Alice cannot use cycling of "Miscalculation" in hand because of cost
