Feature: Three Visits

  @answered @model-labelled @proves:three-visits
  Scenario: After Alice casts Three Visits, Bob's library was not shuffled
    Given Alice controls 2 "Forest"
    And Alice has "Three Visits" in hand
    And Alice has "Dryad Arbor" on top of her library
    And Bob has "Taiga" on top of his library
    When Alice casts "Three Visits"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Taiga" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with "Dryad Arbor"
    Then Alice controls 1 "Dryad Arbor"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:three-visits
  Scenario: After Alice casts Three Visits, Alice has priority
    Given Alice controls 2 "Forest"
    And Alice has "Three Visits" in hand
    And Alice has "Forest" on top of her library
    When Alice casts "Three Visits"
    And the stack resolves
    And Alice answers "search" with Alice's "Forest"
    Then Alice has priority
