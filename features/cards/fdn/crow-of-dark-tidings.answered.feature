Feature: Crow of Dark Tidings

  @answered @model-labelled @proves:crow-of-dark-tidings
  Scenario: After Alice casts Crow of Dark Tidings and Alice casts Murder, Alice has 6 cards in graveyard
    Given Alice controls 6 "Swamp"
    And Alice has "Crow of Dark Tidings", "Murder" in hand
    When Alice casts "Crow of Dark Tidings"
    And the stack resolves
    Then "Crow of Dark Tidings" has flying
    And Bob has 0 cards in graveyard
    When Alice casts "Murder" targeting "Crow of Dark Tidings"
    And the stack resolves
    Then Alice has 6 cards in graveyard
