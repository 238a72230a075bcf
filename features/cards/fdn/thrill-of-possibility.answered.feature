Feature: Thrill of Possibility

  @answered @model-labelled @proves:thrill-of-possibility
  Scenario: After Alice casts Thrill of Possibility, Bob has 0 cards in hand
    Given Alice controls 2 "Mountain"
    And Alice has "Thrill of Possibility", "Craw Wurm" in hand
    When Alice casts "Thrill of Possibility"
    Then Alice has 1 "Craw Wurm" in graveyard
    When the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand
