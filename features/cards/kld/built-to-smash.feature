Feature: Built to Smash

  @proves:built-to-smash
  Scenario: An attacker gets +3/+3 for the turn, and no trample unless it is an artifact
    Given Alice controls "Mountain"
    And Alice has "Built to Smash" in hand
    And Alice controls "Grizzly Bears", "Hill Giant", "Torch Gauntlet"
    When Alice attacks with "Grizzly Bears"
    Then Alice cannot cast "Built to Smash" targeting "Hill Giant" because of target
    When Alice casts "Built to Smash" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 5/5
    And "Grizzly Bears" does not have trample
    When the turn ends
    Then "Grizzly Bears" is 2/2

  @proves:built-to-smash @ruling
  Scenario: An artifact creature gets trample as well
    Given Alice controls "Mountain"
    And Alice has "Built to Smash" in hand
    And Alice controls "Ornithopter"
    When Alice attacks with "Ornithopter"
    And Alice casts "Built to Smash" targeting "Ornithopter"
    And the stack resolves
    Then "Ornithopter" is 3/5
    And "Ornithopter" has trample
    When the turn ends
    Then "Ornithopter" is 0/2
    And "Ornithopter" does not have trample

  @proves:built-to-smash
  Scenario: Another attacker gets nothing
    Given Alice controls "Mountain", "Obsianus Golem", "Juggernaut"
    And Alice has "Built to Smash" in hand
    When Alice attacks with "Obsianus Golem", "Juggernaut"
    And Alice casts "Built to Smash" targeting "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" has trample
    And "Juggernaut" is 5/3
    And "Juggernaut" does not have trample
