Feature: Krosan Verge

  @proves:krosan-verge
  Scenario: A third land can't be found, even one with both types
    Given Alice controls "Krosan Verge", 2 "Island"
    And Alice has "Forest", "Plains", "Savannah" on top of her library
    When Alice activates ability 2 of "Krosan Verge"
    And the stack resolves
    Then Alice can answer "search" with "Forest", "Savannah"
    And Alice cannot answer "search" with "Forest", "Plains", "Savannah"
