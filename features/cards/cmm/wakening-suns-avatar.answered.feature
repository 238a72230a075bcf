Feature: Wakening Sun's Avatar

  @answered @model-labelled @proves:wakening-suns-avatar
  Scenario: After Alice casts Wakening Sun's Avatar, Alice has 1 cards in graveyard
    Given Alice controls 8 "Plains", "Watchwolf"
    And Alice has "Wakening Sun's Avatar" in hand
    When Alice casts "Wakening Sun's Avatar"
    And the stack resolves
    Then Alice has 1 "Watchwolf" in graveyard
    And Alice has 1 cards in graveyard
