# message names: add: And the stack resolves
Feature: This must fail

  Scenario: Any later action hides the unresolved Bolt
    Given Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice passes priority
    Then Bob has 20 life
