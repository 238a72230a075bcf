@proves:thriving-ibex
Feature: Thriving Ibex

  Scenario: Entering gives its controller 2 energy
    Given Alice has "Thriving Ibex" in hand
    And Alice has {C}{C}{C}{W} in her mana pool
    When Alice casts "Thriving Ibex"
    And the stack resolves
    Then Alice has 2 energy
    And Bob has 0 energy

  Scenario: Another creature entering does not trigger it
    Given Alice controls "Thriving Ibex"
    And Alice has "Grizzly Bears" in hand
    And Alice has {C}{G} in her mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Thriving Ibex" triggered 0 times

  Scenario: Two energy buys one counter as it attacks
    Given Alice controls "Thriving Ibex", "Grizzly Bears"
    And Alice has 5 energy
    When Alice attacks with "Thriving Ibex", "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Thriving Ibex" has 1 +1/+1 counter
    And "Thriving Ibex" is 3/5
    And "Grizzly Bears" is 2/2
    And Alice has 3 energy
    And "Thriving Ibex" triggered 1 time
    And it is Alice's declare attackers step

  Scenario: The payment can be declined
    Given Alice controls "Thriving Ibex"
    And Alice has 2 energy
    And Bob has 2 energy
    When Alice attacks with "Thriving Ibex"
    And the stack resolves
    And Alice answers "may" with no
    Then the stack is empty
    And Bob was never asked "may"
    And "Thriving Ibex" is 2/4
    And Alice has 2 energy
    And it is Alice's declare attackers step
