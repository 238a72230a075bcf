Feature: Maulfist Doorbuster

  @proves:maulfist-doorbuster
  Scenario: It brings two energy
    Given Alice controls 4 "Mountain"
    And Alice has "Maulfist Doorbuster" in hand
    And Alice has "Forest" in hand
    When Alice casts "Maulfist Doorbuster"
    And the stack resolves
    And Alice plays "Forest"
    Then the stack is empty
    And Alice has 2 energy
    And Bob has 0 energy

  @proves:maulfist-doorbuster @ruling
  Scenario: One energy stops a creature from blocking any attacker this turn
    Given Alice controls "Maulfist Doorbuster", "Grizzly Bears", "Forest"
    And Alice has 2 energy
    And Bob has 1 energy
    And Bob controls "Wall of Stone", "Hill Giant"
    When Alice attacks with "Maulfist Doorbuster", "Grizzly Bears"
    Then Alice is asked "target" with options "Maulfist Doorbuster", "Grizzly Bears", "Wall of Stone", "Hill Giant"
    When Alice answers "target" with "Wall of Stone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Bob was never asked "may"
    And Alice has 1 energy
    And Bob cannot block "Maulfist Doorbuster" with "Wall of Stone" because of restriction
    And Bob cannot block "Grizzly Bears" with "Wall of Stone" because of restriction
    And Bob can block "Maulfist Doorbuster" with "Hill Giant"
    When the turn ends
    And the game advances to Alice's precombat main phase
    And Alice attacks with "Grizzly Bears"
    Then Bob can block "Grizzly Bears" with "Wall of Stone"

  @proves:maulfist-doorbuster
  Scenario: Unpaid, it stops nothing
    Given Alice controls "Maulfist Doorbuster"
    And Alice has 1 energy
    And Bob controls "Wall of Stone"
    When Alice attacks with "Maulfist Doorbuster"
    And Alice answers "target" with "Wall of Stone"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 1 energy
    And Bob can block "Maulfist Doorbuster" with "Wall of Stone"

  @proves:maulfist-doorbuster @ruling @cr:608.2b
  Scenario: With the target gone, the energy can't be paid
    Given Alice controls "Maulfist Doorbuster"
    And Alice has 1 energy
    And Bob controls "Wall of Stone"
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice attacks with "Maulfist Doorbuster"
    And Alice answers "target" with "Wall of Stone"
    And Bob casts "Unsummon" targeting "Wall of Stone"
    And the stack resolves
    Then Alice has 1 energy
    And Alice was never asked "may"
    And it is Alice's declare attackers step
