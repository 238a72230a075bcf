Feature: Mocking Sprite

  @proves:mocking-sprite
  Scenario: Cycling an instant costs no less
    Given Alice controls "Mocking Sprite", "Island"
    And Alice has "Miscalculation" in hand
    Then Alice cannot use cycling of "Miscalculation" in hand because of cost
