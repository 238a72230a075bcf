Feature: Greater Tanuki

  @answered @model-labelled @proves:greater-tanuki
  Scenario: After Alice activates Greater Tanuki in hand, Bob's library was not shuffled
    Given Alice controls 3 "Forest"
    And Alice has "Greater Tanuki" in hand
    And Alice has "Plains" on top of her library
    And Bob has "Plains" on top of his library
    Then Alice can activate "Greater Tanuki" in hand
    When Alice activates "Greater Tanuki" in hand
    Then Alice has 1 "Greater Tanuki" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Plains" in library
    When Alice answers "search" with Alice's "Plains"
    Then Alice controls 4 tapped lands
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:greater-tanuki
  Scenario: Greater Tanuki has trample
    Given Alice controls "Greater Tanuki"
    Then "Greater Tanuki" has trample

  @answered @model-labelled @proves:greater-tanuki
  Scenario: After Alice activates Greater Tanuki in hand, Alice cannot answer search with Dryad Arbor in library
    Given Alice controls 3 "Forest"
    And Alice has "Greater Tanuki" in hand
    And Alice has "Swamp", "Dryad Arbor" on top of her library
    When Alice activates "Greater Tanuki" in hand
    And the stack resolves
    Then Alice cannot answer "search" with "Dryad Arbor" in library

  @answered @model-labelled @proves:greater-tanuki
  Scenario: After Alice activates Greater Tanuki in hand, Alice is asked search
    Given it is Bob's upkeep
    And Alice controls 3 "Forest"
    And Alice has "Greater Tanuki" in hand
    And Alice has "Plains" on top of her library
    When Alice activates "Greater Tanuki" in hand
    And the stack resolves
    Then Alice is asked "search"

  @answered @model-labelled @proves:greater-tanuki
  Scenario: After Alice activates Greater Tanuki in hand, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Greater Tanuki", "Savannah Lions" in hand
    When Alice activates "Greater Tanuki" in hand
    Then Alice has priority
