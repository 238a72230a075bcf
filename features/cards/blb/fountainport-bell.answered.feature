Feature: Fountainport Bell

  @answered @model-labelled @proves:fountainport-bell
  Scenario: After Alice casts Fountainport Bell and Alice activates Fountainport Bell, Alice controls 2 tapped lands
    Given Alice controls 2 "Forest"
    And Alice has "Fountainport Bell" in hand
    And Alice has "Forest" on top of her library
    And Bob has "Island" on top of his library
    When Alice casts "Fountainport Bell"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Island" in library
    When Alice answers "search" with Alice's "Forest"
    Then Alice can activate "Fountainport Bell"
    And Alice's "Forest" was revealed
    And Alice's library was shuffled
    When Alice activates "Fountainport Bell"
    Then Alice has 1 "Fountainport Bell" in graveyard
    When the stack resolves
    Then Bob has "Island" on top of his library
    And Alice has 1 "Forest" in hand
    And Alice has 1 cards in hand
    And Alice controls 2 tapped lands

  @answered @model-labelled @proves:fountainport-bell
  Scenario: After Alice casts Fountainport Bell, Alice cannot answer search with Dryad Arbor in library
    Given Alice controls "Forest"
    And Alice has "Fountainport Bell" in hand
    And Alice has "Forest", "Dryad Arbor" on top of her library
    When Alice casts "Fountainport Bell"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Dryad Arbor" in library

  @answered @model-labelled @proves:fountainport-bell
  Scenario: After Alice casts Fountainport Bell, Alice has priority
    Given Alice controls "Forest"
    And Alice has "Fountainport Bell" in hand
    And Alice has "Plains" on top of her library
    When Alice casts "Fountainport Bell"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Plains"
    Then Alice has priority
