# message names: add: And combat ends
Feature: This must fail

  Scenario: Combat is pending: no Fog, and yet "no damage"
    Given Alice controls "Hill Giant"
    And Bob controls "Grizzly Bears"
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has no damage
