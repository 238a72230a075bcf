Feature: Sulfurous Blast

  @answered @model-labelled @proves:sulfurous-blast
  Scenario: After Alice casts Sulfurous Blast, Bob has 17 life
    Given Alice controls 4 "Mountain"
    And Alice has "Sulfurous Blast" in hand
    And Bob controls "Grizzly Bears", "Jace Beleren"
    When Alice casts "Sulfurous Blast"
    And the stack resolves
    Then Alice has 17 life
    And Bob has 1 cards in graveyard
    And Bob has 17 life

  @answered @model-labelled @proves:sulfurous-blast
  Scenario: After Alice casts Sulfurous Blast, Bob has 18 life
    Given it is Bob's precombat main phase
    And Alice controls 4 "Mountain", "Merfolk of the Pearl Trident"
    And Alice has "Sulfurous Blast" in hand
    When Alice casts "Sulfurous Blast"
    And the stack resolves
    Then Alice has 18 life
    And Alice has 1 "Merfolk of the Pearl Trident" in graveyard
    And Bob has 18 life

  @answered @model-labelled @proves:sulfurous-blast
  Scenario: After Alice casts Sulfurous Blast, Bob has 18 life (2)
    Given the players are Alice, Bob and Carol
    And it is Bob's upkeep
    And Alice controls 4 "Mountain"
    And Alice has "Sulfurous Blast" in hand
    When Alice casts "Sulfurous Blast"
    And the stack resolves
    Then Carol has 18 life
    And Bob has 18 life

  @answered @model-labelled @proves:sulfurous-blast
  Scenario: After Alice casts Sulfurous Blast, Jace Beleren has 3 loyalty counters
    Given it is Bob's upkeep
    And Alice controls 4 "Mountain"
    And Alice has "Sulfurous Blast" in hand
    And Bob controls "Jace Beleren"
    When Alice casts "Sulfurous Blast"
    And the stack resolves
    Then "Jace Beleren" has 3 loyalty counters

  @answered @model-labelled @proves:sulfurous-blast
  Scenario: After Alice casts Sulfurous Blast, Bob has 17 life (2)
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Sulfurous Blast" in hand
    When Alice casts "Sulfurous Blast"
    And the stack resolves
    Then Carol has 17 life
    And Bob has 17 life
