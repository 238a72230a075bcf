Feature: Font of Fertility

  @answered @model-labelled @proves:font-of-fertility
  Scenario: After Alice activates Font of Fertility, Bob's library was not shuffled
    Given Alice controls "Font of Fertility", 2 "Forest"
    And Alice has "Island", "Taiga" on top of her library
    And Bob has "Plains" on top of his library
    Then Alice can activate "Font of Fertility"
    When Alice activates "Font of Fertility"
    Then Alice has 1 "Font of Fertility" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Plains" in library
    And Alice cannot answer "search" with "Taiga" in library
    When Alice answers "search" with "Island"
    Then Alice controls 3 tapped lands
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:font-of-fertility
  Scenario: After Alice activates Font of Fertility, Alice is asked search
    Given it is Bob's upkeep
    And Alice controls "Font of Fertility", 2 "Forest"
    And Alice has "Plains" on top of her library
    When Alice activates "Font of Fertility"
    And the stack resolves
    Then Alice is asked "search"
