Feature: Deadly Rollick

  @answered @model-labelled @proves:deadly-rollick
  Scenario: After Alice casts Deadly Rollick targeting Scathe Zombies, Alice has 1 Scathe Zombies in exile
    Given it is a Commander game
    And Alice controls 4 "Swamp", "Scathe Zombies"
    And Alice has "Deadly Rollick" in hand
    And Bob controls "Jasmine Boreal"
    And "Jasmine Boreal" is Bob's commander
    Then Alice cannot cast "Deadly Rollick" using its alternative cost
    And Alice cannot cast "Deadly Rollick" targeting "Swamp"
    When Alice casts "Deadly Rollick" targeting "Scathe Zombies"
    And the stack resolves
    Then Alice has 1 "Scathe Zombies" in exile

  @answered @model-labelled @proves:deadly-rollick
  Scenario: After Alice casts Deadly Rollick targeting Hill Giant, Bob has 1 Hill Giant in exile by Alice's precombat main phase
    Given it is a Commander game
    And Alice controls 4 "Swamp", "Isamaru, Hound of Konda"
    And Alice has "Deadly Rollick" in hand
    And Bob controls "Hill Giant"
    And "Isamaru, Hound of Konda" is Alice's commander
    Then Alice can cast "Deadly Rollick" using its alternative cost
    When Alice casts "Deadly Rollick" targeting "Hill Giant"
    And the game advances to Alice's precombat main phase
    Then Bob has 1 "Hill Giant" in exile
