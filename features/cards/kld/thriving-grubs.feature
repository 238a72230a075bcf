Feature: Thriving Grubs

  @proves:thriving-grubs
  Scenario: It brings two energy
    Given Alice controls 2 "Mountain"
    And Alice has "Thriving Grubs" in hand
    And Alice has "Forest" in hand
    When Alice casts "Thriving Grubs"
    And the stack resolves
    And Alice plays "Forest"
    Then the stack is empty
    And Alice has 2 energy
    And Bob has 0 energy

  @proves:thriving-grubs @ruling
  Scenario: Attacking, it can turn two energy into a counter, once only
    Given Alice controls "Thriving Grubs", "Grizzly Bears"
    And Alice has 5 energy
    And Bob has 2 energy
    When Alice attacks with "Thriving Grubs", "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Thriving Grubs" has 1 +1/+1 counter
    And "Grizzly Bears" is 2/2
    And Alice has 3 energy
    And the stack is empty
    And Bob was never asked "may"
    And it is Alice's declare attackers step

  @proves:thriving-grubs
  Scenario: The energy may be kept
    Given Alice controls "Thriving Grubs"
    And Alice has 2 energy
    When Alice attacks with "Thriving Grubs"
    And the stack resolves
    And Alice answers "may" with no
    Then "Thriving Grubs" has no +1/+1 counters
    And Alice has 2 energy
    And it is Alice's declare attackers step

  @proves:thriving-grubs
  Scenario: One energy is not enough
    Given Alice controls "Thriving Grubs"
    And Alice has 1 energy
    When Alice attacks with "Thriving Grubs"
    And the stack resolves
    Then "Thriving Grubs" has no +1/+1 counters
    And Alice has 1 energy
    And it is Alice's declare attackers step

  @proves:thriving-grubs @ruling
  Scenario: Nobody can act between the payment and the counter
    Given Alice controls "Thriving Grubs"
    And Alice has 2 energy
    And Bob controls "Prodigal Sorcerer"
    When Alice attacks with "Thriving Grubs"
    Then Bob can activate "Prodigal Sorcerer" targeting "Thriving Grubs"
    When the top of the stack resolves
    Then Alice is asked "may"
    And Bob cannot activate "Prodigal Sorcerer" targeting "Thriving Grubs" because of timing
    When Alice answers "may" with yes
    And Bob activates "Prodigal Sorcerer" targeting "Thriving Grubs"
    And the top of the stack resolves
    Then "Thriving Grubs" is 3/2
    And "Thriving Grubs" has 1 damage
    And it is Alice's declare attackers step
