Feature: Chaos Warp

  @answered @model-labelled @proves:chaos-warp
  Scenario: After Alice casts Chaos Warp targeting Grizzly Bears, Craw Wurm was not revealed
    Given Alice controls 3 "Mountain", "Grizzly Bears"
    And Alice has "Chaos Warp" in hand
    And Alice has "Craw Wurm" on top of her library
    And Bob has "Savannah Lions", "Hill Giant" on top of his library
    And "Grizzly Bears" is owned by Bob
    When Alice casts "Chaos Warp" targeting "Grizzly Bears"
    And the stack resolves
    Then "Craw Wurm" was not revealed

  @answered @model-labelled @proves:chaos-warp
  Scenario: After Alice casts Chaos Warp targeting Craw Wurm, Tarfire was not revealed
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Chaos Warp" in hand
    And Bob controls "Craw Wurm"
    And Bob has "Tarfire" on top of his library
    And Carol has "Savannah Lions", "Mountain" on top of her library
    And "Craw Wurm" is owned by Carol
    When Alice casts "Chaos Warp" targeting "Craw Wurm"
    And the stack resolves
    Then "Tarfire" was not revealed
