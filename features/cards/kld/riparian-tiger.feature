Feature: Riparian Tiger

  @proves:riparian-tiger
  Scenario: It brings two energy
    Given Alice controls 5 "Forest"
    And Alice has "Riparian Tiger", "Mox Ruby" in hand
    When Alice casts "Riparian Tiger"
    And the stack resolves
    And Alice casts "Mox Ruby"
    And the stack resolves
    Then Alice has 2 energy
    And Bob has 0 energy

  @proves:riparian-tiger @ruling
  Scenario: Attacking, it can turn two energy into +2/+2 for the turn, once only
    Given Alice controls "Riparian Tiger", "Grizzly Bears"
    And Alice has 5 energy
    And Bob has 2 energy
    When Alice attacks with "Riparian Tiger", "Grizzly Bears"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Riparian Tiger" is 6/6
    And "Riparian Tiger" has trample
    And "Grizzly Bears" is 2/2
    And Alice has 3 energy
    And the stack is empty
    And Bob was never asked "may"
    When the turn ends
    Then "Riparian Tiger" is 4/4

  @proves:riparian-tiger
  Scenario: The energy may be kept
    Given Alice controls "Riparian Tiger"
    And Alice has 2 energy
    When Alice attacks with "Riparian Tiger"
    And the stack resolves
    And Alice answers "may" with no
    Then "Riparian Tiger" is 4/4
    And Alice has 2 energy
    And it is Alice's declare attackers step
