Feature: Teapot Slinger

  @answered @model-labelled @proves:teapot-slinger
  Scenario: After Alice casts Hill Giant, Bob has 16 life
    Given Alice controls "Teapot Slinger", 4 "Island", "Mountain", 2 "Plains"
    And Alice has "Divination", "Hill Giant", "Reach Through Mists", "Angel's Mercy" in hand
    Then "Teapot Slinger" has menace
    When Alice casts "Angel's Mercy"
    And Alice casts "Reach Through Mists"
    And the game advances to Alice's precombat main phase
    Then Alice has 27 life
    When Alice casts "Divination"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    Then Bob has 16 life

  @answered @model-labelled @proves:teapot-slinger
  Scenario: After Alice casts Reach Through Mists, Bob has 18 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Teapot Slinger", 2 "Mountain", 2 "Island"
    And Alice has "Reach Through Mists", "Divination" in hand
    When Alice casts "Divination"
    And Alice casts "Reach Through Mists"
    And the stack resolves
    Then Carol has 18 life
    And Bob has 18 life

  @answered @model-labelled @proves:teapot-slinger
  Scenario: After Alice casts Angel's Mercy, Bob has 18 life
    Given it is Bob's precombat main phase
    And Alice controls "Teapot Slinger", 2 "Island", 2 "Plains"
    And Alice has "Angel's Mercy" in hand
    And Bob controls 4 "Island"
    And Bob has "Divination", "Reach Through Mists" in hand
    When Bob casts "Divination"
    And Bob casts "Reach Through Mists"
    And Alice casts "Angel's Mercy"
    And the stack resolves
    Then Bob has 18 life

  @answered @model-labelled @proves:teapot-slinger
  Scenario: After Bob casts Lava Axe targeting Bob, Bob has 13 life
    Given it is Bob's precombat main phase
    And Alice controls "Teapot Slinger", 4 "Plains"
    And Alice has "Angel's Mercy" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Lava Axe" in hand
    When Alice casts "Angel's Mercy"
    And the stack resolves
    And Bob casts "Lava Axe" targeting Bob
    And the stack resolves
    Then Bob has 13 life

  @answered @model-labelled @proves:teapot-slinger
  Scenario: After Alice casts Shock targeting Teapot Slinger, Bob has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Teapot Slinger", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls 2 "Plains", "Island"
    And Bob has "Divination" in hand
    When Bob casts "Divination"
    And Alice casts "Shock" targeting "Teapot Slinger"
    And the stack resolves
    Then Bob has 20 life
