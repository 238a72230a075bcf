Feature: Think Twice

  @answered @model-labelled @proves:think-twice
  Scenario: After Alice casts Think Twice and Alice casts Think Twice in graveyard using flashback, Alice controls 5 tapped lands
    Given Alice controls 5 "Island"
    And Alice has "Think Twice" in hand
    When Alice casts "Think Twice"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Alice can cast "Think Twice" in graveyard using flashback
    And Bob has 0 cards in hand
    When Alice casts "Think Twice" in graveyard using flashback
    And the stack resolves
    Then Alice controls 5 tapped lands
