Feature: Blooming Blast

  @answered @model-labelled @proves:blooming-blast
  Scenario: After Alice casts Blooming Blast using gift targeting Hill Giant, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain", "Fire Elemental", "Hill Giant"
    And Alice has "Blooming Blast" in hand
    Then Alice cannot cast "Blooming Blast" using gift targeting "Mountain"
    And Alice can cast "Blooming Blast" using gift targeting "Hill Giant"
    When Alice casts "Blooming Blast" using gift targeting "Hill Giant"
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Bob controls 1 "Treasure Token"
    And Alice has 17 life
    And Carol controls no "Treasure Token"
    And "Hill Giant" has 2 damage
    And Alice controls 1 "Hill Giant"
    And "Fire Elemental" has no damage
    And Bob has 20 life

  @answered @model-labelled @proves:blooming-blast
  Scenario: After Alice casts Blooming Blast using gift targeting Hill Giant, Alice has 20 life
    Given Alice controls 2 "Mountain"
    And Alice has "Blooming Blast" in hand
    And Bob controls "Hill Giant"
    And "Hill Giant" is owned by Alice
    When Alice casts "Blooming Blast" using gift targeting "Hill Giant"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:blooming-blast
  Scenario: After Alice casts Blooming Blast targeting Craw Wurm, Carol has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain"
    And Alice has "Blooming Blast" in hand
    And Carol controls "Craw Wurm"
    When Alice casts "Blooming Blast" targeting "Craw Wurm"
    And the stack resolves
    Then Carol has 20 life

  @answered @model-labelled @proves:blooming-blast
  Scenario: After Alice casts Blooming Blast using gift targeting Craw Wurm, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain"
    And Alice has "Blooming Blast" in hand
    And Carol controls "Craw Wurm"
    When Alice casts "Blooming Blast" using gift targeting "Craw Wurm"
    And Alice answers "choose" with Carol
    And the stack resolves
    Then Bob has 20 life
