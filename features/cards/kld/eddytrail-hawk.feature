@proves:eddytrail-hawk
Feature: Eddytrail Hawk

  Scenario: Entering gives its controller 2 energy
    Given Alice has "Eddytrail Hawk" in hand
    And Alice has {C}{W} in her mana pool
    When Alice casts "Eddytrail Hawk"
    And the stack resolves
    Then Alice has 2 energy
    And Bob has 0 energy
    And "Eddytrail Hawk" has flying

  Scenario: Another creature entering does not trigger it
    Given Alice controls "Eddytrail Hawk"
    And Alice has "Grizzly Bears" in hand
    And Alice has {C}{G} in her mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Eddytrail Hawk" triggered 0 times

  Scenario: One energy lifts a fellow attacker for the turn
    Given Alice controls "Eddytrail Hawk", "Grizzly Bears", "Hill Giant", "Savannah Lions"
    And Alice has 2 energy
    When Alice attacks with "Eddytrail Hawk", "Grizzly Bears", "Hill Giant"
    Then Alice is asked "target" with options "Grizzly Bears", "Hill Giant"
    When Alice answers "target" with "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Grizzly Bears" has flying
    And "Hill Giant" does not have flying
    And Alice has 1 energy
    When the turn ends
    Then "Grizzly Bears" does not have flying

  Scenario: The payment can be declined
    Given Alice controls "Eddytrail Hawk", "Grizzly Bears"
    And Alice has 2 energy
    And Bob has 2 energy
    When Alice attacks with "Eddytrail Hawk", "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with no
    Then the stack is empty
    And Bob was never asked "may"
    And "Grizzly Bears" does not have flying
    And Alice has 2 energy
    And it is Alice's declare attackers step
