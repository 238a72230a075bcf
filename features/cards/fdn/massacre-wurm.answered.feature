Feature: Massacre Wurm

  @answered @model-labelled @proves:massacre-wurm
  Scenario: After Alice casts Massacre Wurm, Hill Giant is 3/3 by Bob's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Swamp"
    And Alice has "Massacre Wurm" in hand
    And Bob controls "Hill Giant"
    And Carol controls "Grizzly Bears"
    When Alice casts "Massacre Wurm"
    And the stack resolves
    Then Carol has 18 life
    And "Hill Giant" is 1/1
    And Bob has 20 life
    And "Massacre Wurm" is 6/5
    When the game advances to Bob's upkeep
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:massacre-wurm
  Scenario: After Carol casts Murder targeting Grizzly Bears, Bob has 18 life
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Massacre Wurm"
    And Bob controls "Grizzly Bears"
    And Carol controls 3 "Swamp"
    And Carol has "Murder" in hand
    When Carol casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 18 life

  @answered @model-labelled @proves:massacre-wurm
  Scenario: After Alice casts Wrath of God, Alice has 20 life
    Given Alice controls "Massacre Wurm", 4 "Plains"
    And Alice has "Wrath of God" in hand
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" is owned by Alice
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:massacre-wurm
  Scenario: After Alice casts Vindicate targeting Jace Beleren, Bob has 20 life
    Given Alice controls "Massacre Wurm", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    And Bob controls "Jace Beleren"
    When Alice casts "Vindicate" targeting "Jace Beleren"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:massacre-wurm
  Scenario: After Alice casts Massacre Wurm and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls 6 "Swamp", "Forest"
    And Alice has "Massacre Wurm", "Animate Land" in hand
    And Bob controls "Darksteel Citadel"
    When Alice casts "Massacre Wurm"
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
