Feature: Campus Guide

  @answered @model-labelled @proves:campus-guide
  Scenario: After Alice casts Campus Guide, Alice has Forest on top of her library
    Given Alice controls 2 "Forest"
    And Alice has "Campus Guide" in hand
    And Alice has "Forest" on top of her library
    And Bob has "Swamp" on top of his library
    When Alice casts "Campus Guide"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Swamp" in library
    When Alice answers "search" with Alice's "Forest"
    Then Alice's library was shuffled
    And Alice's "Forest" was revealed
    And Bob's library was not shuffled
    And Alice has "Forest" on top of her library

  @answered @model-labelled @proves:campus-guide
  Scenario: After Alice casts Campus Guide, Alice cannot answer search with Dryad Arbor in library
    Given Alice controls 2 "Forest"
    And Alice has "Campus Guide" in hand
    And Alice has "Swamp", "Dryad Arbor" on top of her library
    When Alice casts "Campus Guide"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Dryad Arbor" in library

  @answered @model-labelled @proves:campus-guide
  Scenario: After Alice casts Campus Guide, Alice has priority
    Given Alice controls 2 "Forest"
    And Alice has "Campus Guide" in hand
    And Alice has "Forest" on top of her library
    When Alice casts "Campus Guide"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with Alice's "Forest"
    Then Alice has priority
