Feature: Thriving Rhino

  @proves:thriving-rhino
  Scenario: It brings two energy
    Given Alice controls 3 "Forest"
    And Alice has "Thriving Rhino", "Mox Ruby" in hand
    When Alice casts "Thriving Rhino"
    And the stack resolves
    And Alice casts "Mox Ruby"
    And the stack resolves
    Then Alice has 2 energy
    And Bob has 0 energy

  @proves:thriving-rhino @ruling
  Scenario: Attacking, it can turn two energy into a counter, once only
    Given Alice controls "Thriving Rhino", "Grizzly Bears"
    And Alice has 5 energy
    And Bob has 2 energy
    When Alice attacks with "Thriving Rhino", "Grizzly Bears"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Thriving Rhino" has 1 +1/+1 counter
    And "Grizzly Bears" is 2/2
    And Alice has 3 energy
    And the stack is empty
    And Bob was never asked "may"
    And it is Alice's declare attackers step

  @proves:thriving-rhino
  Scenario: The energy may be kept
    Given Alice controls "Thriving Rhino"
    And Alice has 2 energy
    When Alice attacks with "Thriving Rhino"
    And the stack resolves
    And Alice answers "may" with no
    Then "Thriving Rhino" is 2/3
    And Alice has 2 energy
    And it is Alice's declare attackers step
