Feature: Gratuitous Violence

  @proves:gratuitous-violence
  Scenario: Damage from a permanent that is no creature is not doubled
    Given Alice controls "Gratuitous Violence", "Rod of Ruin", 3 "Mountain"
    When Alice activates "Rod of Ruin" targeting Bob
    And the stack resolves
    Then Bob has 19 life
