Feature: Sublime Exhalation

  @answered @model-labelled @proves:sublime-exhalation
  Scenario: After Alice casts Sublime Exhalation, Alice has 2 cards in graveyard
    Given Alice controls 6 "Plains", "Air Elemental"
    And Alice has "Sublime Exhalation" in hand
    Then Alice can cast "Sublime Exhalation"
    When Alice casts "Sublime Exhalation"
    And the stack resolves
    Then Alice has 2 cards in graveyard
