Feature: Hatchery Sliver

  @answered @model-labelled @proves:hatchery-sliver
  Scenario: Alice can cast Firdoch Core using replicate
    Given Alice controls "Hatchery Sliver", 6 "Forest"
    And Alice has "Firdoch Core" in hand
    Then Alice can cast "Firdoch Core" using replicate

  @answered @model-labelled @proves:hatchery-sliver
  Scenario: After Bob casts Firdoch Core, Firdoch Core does not have replicate
    Given it is Bob's precombat main phase
    And Alice controls "Hatchery Sliver"
    And Bob controls 3 "Forest"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the stack resolves
    Then "Firdoch Core" does not have replicate
