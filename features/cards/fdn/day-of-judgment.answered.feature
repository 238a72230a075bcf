Feature: Day of Judgment

  @answered @model-labelled @proves:day-of-judgment
  Scenario: After Alice casts Day of Judgment, Alice has 2 cards in graveyard
    Given Alice controls 4 "Plains", "Merfolk of the Pearl Trident"
    And Alice has "Day of Judgment" in hand
    When Alice casts "Day of Judgment"
    And the stack resolves
    Then Alice has 2 cards in graveyard
