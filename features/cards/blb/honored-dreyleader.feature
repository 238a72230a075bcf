Feature: Honored Dreyleader

  @proves:honored-dreyleader
  Scenario: It doesn't count itself even as a Food
    Given Alice controls "Ygra, Eater of All", 3 "Forest"
    And Alice has "Honored Dreyleader" in hand
    When Alice casts "Honored Dreyleader"
    And the top of the stack resolves
    Then Alice has priority
    And "Honored Dreyleader" is a Food
    And the stack has 1 object
    When the stack resolves
    Then "Honored Dreyleader" has no counters
