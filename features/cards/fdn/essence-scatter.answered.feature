Feature: Essence Scatter

  @answered @model-labelled @proves:essence-scatter
  Scenario: After Alice casts Essence Scatter targeting Air Elemental on the stack, Bob has 1 Air Elemental in graveyard
    Given Alice controls 5 "Island"
    And Alice has "Essence Scatter", "Jace Beleren" in hand
    And Bob controls 5 "Island"
    And Bob has "Air Elemental" in hand
    When Alice casts "Jace Beleren"
    Then Alice cannot cast "Essence Scatter"
    When the game advances to Bob's precombat main phase
    And Bob casts "Air Elemental"
    Then Alice can cast "Essence Scatter" targeting "Air Elemental" on the stack
    When Alice casts "Essence Scatter" targeting "Air Elemental" on the stack
    And the stack resolves
    Then Bob has 1 "Air Elemental" in graveyard
