Feature: Armasaur Guide

  @proves:armasaur-guide
  Scenario: Losing an attacker after it triggers doesn't stop the counter
    Given Alice controls "Armasaur Guide", "Grizzly Bears", "Hill Giant"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice attacks with "Armasaur Guide", "Grizzly Bears", "Hill Giant"
    And Alice answers "target" with "Hill Giant"
    And Bob casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then "Hill Giant" is 4/4
