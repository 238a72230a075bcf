Feature: Rampant Growth

  @answered @model-labelled @proves:rampant-growth
  Scenario: After Alice casts Rampant Growth, Alice controls 3 tapped lands
    Given Alice controls 2 "Forest"
    And Alice has "Rampant Growth" in hand
    And Alice has "Plains", "Darksteel Citadel" on top of her library
    And Bob has "Plains" on top of his library
    When Alice casts "Rampant Growth"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Plains" in library
    And Alice cannot answer "search" with "Darksteel Citadel" in library
    When Alice answers "search" with Alice's "Plains"
    Then Alice controls 1 "Plains"
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And Alice controls 3 tapped lands

  @answered @model-labelled @proves:rampant-growth
  Scenario: After Alice casts Rampant Growth, Alice has priority
    Given Alice controls 2 "Forest"
    And Alice has "Rampant Growth" in hand
    And Alice has "Forest" on top of her library
    When Alice casts "Rampant Growth"
    And the stack resolves
    And Alice answers "search" with Alice's "Forest"
    Then Alice has priority
