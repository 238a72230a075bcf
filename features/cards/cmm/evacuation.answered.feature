Feature: Evacuation

  @answered @model-labelled @proves:evacuation
  Scenario: After Alice casts Evacuation, Alice has 1 cards in hand
    Given Alice controls 5 "Island", "Ornithopter"
    And Alice has "Evacuation" in hand
    When Alice casts "Evacuation"
    And the stack resolves
    Then Alice has 1 cards in hand
