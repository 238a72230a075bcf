@proves:thriving-turtle
Feature: Thriving Turtle

  Scenario: Entering gives its controller 2 energy
    Given Alice has "Thriving Turtle" in hand
    And Alice has {U} in her mana pool
    When Alice casts "Thriving Turtle"
    And the stack resolves
    Then Alice has 2 energy
    And Bob has 0 energy

  Scenario: Another creature entering does not trigger it
    Given Alice controls "Thriving Turtle"
    And Alice has "Grizzly Bears" in hand
    And Alice has {C}{G} in her mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Thriving Turtle" triggered 0 times

  Scenario: Two energy buys one counter as it attacks
    Given Alice controls "Thriving Turtle", "Grizzly Bears"
    And Alice has 5 energy
    When Alice attacks with "Thriving Turtle", "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Thriving Turtle" has 1 +1/+1 counter
    And "Thriving Turtle" is 1/4
    And "Grizzly Bears" is 2/2
    And Alice has 3 energy
    And "Thriving Turtle" triggered 1 time
    And it is Alice's declare attackers step

  Scenario: The payment can be declined
    Given Alice controls "Thriving Turtle"
    And Alice has 2 energy
    And Bob has 2 energy
    When Alice attacks with "Thriving Turtle"
    And the stack resolves
    And Alice answers "may" with no
    Then the stack is empty
    And Bob was never asked "may"
    And "Thriving Turtle" is 0/3
    And Alice has 2 energy
    And it is Alice's declare attackers step
