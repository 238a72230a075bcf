Feature: Taunting Sliver

  @proves:taunting-sliver
  Scenario: A Sliver that is no creature goads nothing
    Given Alice controls "Taunting Sliver", 3 "Forest"
    And Alice has "Firdoch Core" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then "Grizzly Bears" is not goaded by Alice
