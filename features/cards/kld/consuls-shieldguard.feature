@proves:consuls-shieldguard
Feature: Consul's Shieldguard

  Scenario: Entering gives its controller 2 energy
    Given Alice has "Consul's Shieldguard" in hand
    And Alice has {C}{C}{C}{W} in her mana pool
    When Alice casts "Consul's Shieldguard"
    And the stack resolves
    Then Alice has 2 energy
    And Bob has 0 energy

  Scenario: Another creature entering does not trigger it
    Given Alice controls "Consul's Shieldguard"
    And Alice has "Grizzly Bears" in hand
    And Alice has {C}{G} in her mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Consul's Shieldguard" triggered 0 times

  Scenario: One energy makes a fellow attacker indestructible for the turn
    Given Alice controls "Consul's Shieldguard", "Grizzly Bears", "Hill Giant", "Savannah Lions"
    And Alice has 2 energy
    When Alice attacks with "Consul's Shieldguard", "Grizzly Bears", "Hill Giant"
    Then Alice is asked "target" with options "Grizzly Bears", "Hill Giant"
    When Alice answers "target" with "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Grizzly Bears" has indestructible
    And "Consul's Shieldguard" does not have indestructible
    And Alice has 1 energy
    When the turn ends
    Then "Grizzly Bears" does not have indestructible

  Scenario: The payment can be declined
    Given Alice controls "Consul's Shieldguard", "Grizzly Bears"
    And Alice has 2 energy
    And Bob has 2 energy
    When Alice attacks with "Consul's Shieldguard", "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with no
    Then the stack is empty
    And Bob was never asked "may"
    And "Grizzly Bears" does not have indestructible
    And Alice has 2 energy
    And it is Alice's declare attackers step
