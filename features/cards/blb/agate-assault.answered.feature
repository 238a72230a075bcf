Feature: Agate Assault

  @answered @model-labelled @proves:agate-assault
  Scenario: After Alice casts Agate Assault choosing mode 1 targeting Craw Wurm, Alice controls 1 Air Elemental
    Given Alice controls 3 "Mountain", "Craw Wurm", "Air Elemental", "Bonesplitter"
    And Alice has "Agate Assault" in hand
    Then Alice cannot cast "Agate Assault" choosing mode 1 targeting "Mountain"
    And Alice can cast "Agate Assault" choosing mode 2
    And Alice can cast "Agate Assault" choosing mode 1 targeting "Craw Wurm"
    When Alice casts "Agate Assault" choosing mode 1 targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 1 "Craw Wurm" in exile
    And Alice controls 1 "Air Elemental"

  @answered @model-labelled @proves:agate-assault
  Scenario: After Alice casts Agate Assault choosing mode 2 targeting Obsianus Golem, Alice has 1 Obsianus Golem in exile by Bob's upkeep
    Given Alice controls 3 "Mountain", "Obsianus Golem"
    And Alice has "Agate Assault" in hand
    Then Alice cannot cast "Agate Assault" choosing mode 2 targeting "Mountain"
    When Alice casts "Agate Assault" choosing mode 2 targeting "Obsianus Golem"
    And the game advances to Bob's upkeep
    Then Alice has 1 "Obsianus Golem" in exile

  @answered @model-labelled @proves:agate-assault
  Scenario: After Alice casts Agate Assault choosing mode 1 and Alice casts Vindicate, Bob has 1 Obsianus Golem in graveyard
    Given Alice controls "Mountain", "Swamp", "Plains"
    And Alice has "Agate Assault", "Vindicate" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Agate Assault" choosing mode 1 targeting "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" has 4 damage
    When the game advances to Alice's precombat main phase
    And Alice casts "Vindicate" targeting "Obsianus Golem"
    And the stack resolves
    Then Bob has 1 "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:agate-assault
  Scenario: After Alice casts Agate Assault choosing mode 1 targeting Servo Token, Agate Assault triggered 0 times
    Given Alice controls 3 "Mountain", "Servo Token of Servo Exhibition"
    And Alice has "Agate Assault" in hand
    When Alice casts "Agate Assault" choosing mode 1 targeting "Servo Token"
    And the top of the stack resolves
    Then "Agate Assault" triggered 0 times
