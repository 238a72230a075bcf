Feature: Dawnwing Marshal

  @answered @model-labelled @proves:dawnwing-marshal
  Scenario: After Alice activates Dawnwing Marshal, Dawnwing Marshal is 2/2 by Bob's upkeep
    Given Alice controls "Dawnwing Marshal", 5 "Plains"
    And Bob controls "Scathe Zombies"
    Then Alice can activate "Dawnwing Marshal"
    And "Dawnwing Marshal" has flying
    When Alice activates "Dawnwing Marshal"
    And the stack resolves
    Then "Dawnwing Marshal" is 3/3
    And Alice controls 5 tapped lands
    And "Scathe Zombies" is 2/2
    When the game advances to Bob's upkeep
    Then "Dawnwing Marshal" is 2/2

  @answered @model-labelled @proves:dawnwing-marshal
  Scenario: After Alice activates Dawnwing Marshal and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls "Dawnwing Marshal", 4 "Plains", "Darksteel Citadel", "Forest"
    And Alice has "Animate Land" in hand
    When Alice activates "Dawnwing Marshal"
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
