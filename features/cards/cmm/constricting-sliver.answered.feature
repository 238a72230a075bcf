Feature: Constricting Sliver

  @answered @model-labelled @proves:constricting-sliver
  Scenario: After Alice casts Constricting Sliver and Bob casts Boomerang, Bob controls 1 Air Elemental
    Given Alice controls 6 "Plains"
    And Alice has "Constricting Sliver" in hand
    And Bob controls "Air Elemental", "Saproling Token of Sprout", 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Constricting Sliver"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Island"
    And Alice cannot answer "target" with "Constricting Sliver"
    When Alice answers "target" with "Air Elemental"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob has 1 "Air Elemental" in exile
    When Bob casts "Boomerang" targeting "Constricting Sliver"
    And the stack resolves
    Then Bob controls 1 "Air Elemental"

  @answered @model-labelled @proves:constricting-sliver
  Scenario: After Alice casts Constricting Sliver, Alice is asked may
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Plains"
    And Alice has "Constricting Sliver" in hand
    And Carol controls "Sliver Construct"
    When Alice casts "Constricting Sliver"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:constricting-sliver
  Scenario: After Alice casts Constricting Sliver, Metallic Sliver has no abilities
    Given Alice controls 6 "Plains", "Hill Giant"
    And Alice has "Constricting Sliver" in hand
    And Bob controls 2 "Metallic Sliver"
    When Alice casts "Constricting Sliver"
    And the stack resolves
    And Alice answers "may" with yes
    Then "Hill Giant" has no abilities
    And "Metallic Sliver" has no abilities

  @answered @model-labelled @proves:constricting-sliver
  Scenario: After Alice casts Constricting Sliver, Alice has priority
    Given Alice controls 6 "Plains"
    And Alice has "Constricting Sliver" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Constricting Sliver"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority

  @answered @model-labelled @proves:constricting-sliver
  Scenario: After Alice casts Constricting Sliver and Alice casts Firdoch Core, Firdoch Core triggered 0 times
    Given Alice controls 9 "Plains"
    And Alice has "Constricting Sliver", "Firdoch Core" in hand
    And Bob controls "Giant Spider"
    When Alice casts "Constricting Sliver"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice casts "Firdoch Core"
    And the stack resolves
    Then "Firdoch Core" triggered 0 times
