Feature: Knightfisher

  @proves:knightfisher
  Scenario: Bird tokens catch no Fish
    Given Alice controls "Knightfisher", 4 "Plains"
    And Alice has "Battle Screech" in hand
    When Alice casts "Battle Screech"
    And the stack resolves
    Then Alice controls 2 "Bird Token"
    And Alice controls no "Fish Token"
