Feature: Matter Reshaper

  @proves:matter-reshaper
  Scenario: A cheap instant goes to hand with no choice
    Given Alice controls "Matter Reshaper", "Mountain"
    And Alice has "Shock" in hand
    And Alice has "Giant Growth" on top of her library
    When Alice casts "Shock" targeting "Matter Reshaper"
    And the stack resolves
    Then Alice has priority
    And Alice has "Giant Growth" in hand
    And Alice was never asked "may"
