Feature: Sanguine Syphoner

  @answered @model-labelled @proves:sanguine-syphoner
  Scenario: After Alice casts Sanguine Syphoner and Alice attacks Bob with Sanguine Syphoner, Bob has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp"
    And Alice has "Sanguine Syphoner" in hand
    When Alice casts "Sanguine Syphoner"
    And the game advances to Alice's upkeep
    And Alice attacks Bob with "Sanguine Syphoner"
    And the stack resolves
    Then Carol has 19 life
    And Alice has 21 life
    And Bob has 19 life
    And Alice has priority
