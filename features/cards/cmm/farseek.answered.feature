Feature: Farseek

  @answered @model-labelled @proves:farseek
  Scenario: After Alice casts Farseek, Alice controls 3 tapped lands
    Given Alice controls 2 "Forest"
    And Alice has "Farseek" in hand
    And Alice has "Plains", "Swamp" on top of her library
    And Bob has "Mountain", "Swamp", "Island", "Plains" on top of his library
    When Alice casts "Farseek"
    And the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Plains" in library
    And Alice can answer "search" with Alice's "Swamp" in library
    And Alice cannot answer "search" with Bob's "Plains" in library
    And Alice can answer "search" with nothing
    And Alice cannot answer "search" with "Island" in library
    And Alice cannot answer "search" with Bob's "Swamp" in library
    And Alice cannot answer "search" with "Mountain" in library
    When Alice answers "search" with Alice's "Plains"
    Then Alice controls 1 "Plains"
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And Alice controls 3 tapped lands

  @answered @model-labelled @proves:farseek
  Scenario: After Alice casts Farseek, Alice can answer search with Mountain in library
    Given Alice controls 2 "Forest"
    And Alice has "Farseek" in hand
    And Alice has "Island", "Mountain" on top of her library
    When Alice casts "Farseek"
    And the stack resolves
    Then Alice can answer "search" with "Island" in library
    And Alice can answer "search" with "Mountain" in library

  @answered @model-labelled @proves:farseek
  Scenario: After Alice casts Farseek, Alice has priority
    Given Alice controls 2 "Forest"
    And Alice has "Farseek" in hand
    And Alice has "Plains" on top of her library
    When Alice casts "Farseek"
    And the stack resolves
    And Alice answers "search" with "Plains"
    Then Alice has priority
