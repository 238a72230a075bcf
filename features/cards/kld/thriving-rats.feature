Feature: Thriving Rats

  @proves:thriving-rats
  Scenario: It brings two energy
    Given Alice controls 2 "Swamp"
    And Alice has "Thriving Rats" in hand
    And Alice has "Forest" in hand
    When Alice casts "Thriving Rats"
    And the stack resolves
    And Alice plays "Forest"
    Then the stack is empty
    And Alice has 2 energy
    And Bob has 0 energy

  @proves:thriving-rats @ruling
  Scenario: Attacking, it can turn two energy into a counter, once only
    Given Alice controls "Thriving Rats", "Grizzly Bears"
    And Alice has 5 energy
    And Bob has 2 energy
    When Alice attacks with "Thriving Rats", "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Thriving Rats" has 1 +1/+1 counter
    And "Grizzly Bears" is 2/2
    And Alice has 3 energy
    And the stack is empty
    And Bob was never asked "may"
    And it is Alice's declare attackers step

  @proves:thriving-rats
  Scenario: The energy may be kept
    Given Alice controls "Thriving Rats"
    And Alice has 2 energy
    When Alice attacks with "Thriving Rats"
    And the stack resolves
    And Alice answers "may" with no
    Then "Thriving Rats" has no +1/+1 counters
    And Alice has 2 energy
    And it is Alice's declare attackers step

  @proves:thriving-rats
  Scenario: One energy is not enough
    Given Alice controls "Thriving Rats"
    And Alice has 1 energy
    When Alice attacks with "Thriving Rats"
    And the stack resolves
    Then "Thriving Rats" has no +1/+1 counters
    And Alice has 1 energy
    And it is Alice's declare attackers step
