Feature: Flowerfoot Swordmaster

  @answered @model-labelled @proves:flowerfoot-swordmaster
  Scenario: After Bob casts Giant Growth targeting Flowerfoot Swordmaster, Flowerfoot Swordmaster triggered 0 times
    Given Alice controls "Flowerfoot Swordmaster"
    And Bob controls "Firdoch Core"
    And Bob has "Giant Growth" in hand
    When Bob casts "Giant Growth" targeting "Flowerfoot Swordmaster"
    Then "Flowerfoot Swordmaster" triggered 0 times
    And Bob has priority

  @answered @model-labelled @proves:flowerfoot-swordmaster
  Scenario: After Alice casts Burst of Energy targeting Flowerfoot Swordmaster, Flowerfoot Swordmaster is 2/2
    Given Alice controls "Flowerfoot Swordmaster", "Firdoch Core"
    And Alice has "Burst of Energy" in hand
    When Alice casts "Burst of Energy" targeting "Flowerfoot Swordmaster"
    And the stack resolves
    Then "Flowerfoot Swordmaster" is 2/2

  @answered @model-labelled @proves:flowerfoot-swordmaster
  Scenario: After Alice activates Prodigal Sorcerer targeting Flowerfoot Swordmaster, Prodigal Sorcerer is 1/1
    Given Alice controls "Flowerfoot Swordmaster", "Prodigal Sorcerer"
    When Alice activates "Prodigal Sorcerer" targeting "Flowerfoot Swordmaster"
    And the stack resolves
    Then "Prodigal Sorcerer" is 1/1

  @answered @model-labelled @proves:flowerfoot-swordmaster
  Scenario: After Alice casts Flowerfoot Swordmaster using offspring, Alice controls 3 tapped lands
    Given Alice controls 3 "Plains"
    And Alice has "Flowerfoot Swordmaster" in hand
    Then Alice can cast "Flowerfoot Swordmaster" using offspring
    When Alice casts "Flowerfoot Swordmaster" using offspring
    And the stack resolves
    Then Alice controls 3 tapped lands

  @answered @model-labelled @proves:flowerfoot-swordmaster
  Scenario: After Alice activates Prodigal Sorcerer targeting Flowerfoot Swordmaster, Flowerfoot Swordmaster is 1/2 by Alice's upkeep
    Given Alice controls "Flowerfoot Swordmaster", "Prodigal Sorcerer"
    And Bob controls "Thistledown Players"
    When Alice activates "Prodigal Sorcerer" targeting "Flowerfoot Swordmaster"
    And the stack resolves
    Then "Thistledown Players" is 3/3
    When the game advances to Alice's upkeep
    Then "Flowerfoot Swordmaster" is 1/2

  @answered @model-labelled @proves:flowerfoot-swordmaster
  Scenario: After Alice casts Burst of Energy targeting Flowerfoot Swordmaster, Flowerfoot Swordmaster is 2/2 (2)
    Given Alice controls "Flowerfoot Swordmaster", 2 "Plains"
    And Alice has 2 "Burst of Energy" in hand
    When Alice casts "Burst of Energy" targeting "Flowerfoot Swordmaster"
    And Alice casts "Burst of Energy" targeting "Flowerfoot Swordmaster"
    And the stack resolves
    Then "Flowerfoot Swordmaster" is 2/2
