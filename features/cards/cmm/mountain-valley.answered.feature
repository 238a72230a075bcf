Feature: Mountain Valley

  @answered @model-labelled @proves:mountain-valley
  Scenario: After Alice plays Mountain Valley, Alice cannot activate Mountain Valley
    Given Alice has "Mountain Valley" in hand
    When Alice plays "Mountain Valley"
    Then Alice cannot activate "Mountain Valley"

  @answered @model-labelled @proves:mountain-valley
  Scenario: After Alice activates Mountain Valley, Alice has priority
    Given Alice controls "Mountain Valley"
    And Alice has "Taiga" on top of her library
    When Alice activates "Mountain Valley"
    And the stack resolves
    And Alice answers "search" with "Taiga"
    Then Alice has priority

  @answered @model-labelled @proves:mountain-valley
  Scenario: After Alice activates Mountain Valley, Bob's library was not shuffled
    Given Alice controls "Mountain Valley"
    And Alice has "Snow-Covered Forest", "Mountain" on top of her library
    And Bob has "Mountain", "Dryad Arbor" on top of his library
    When Alice activates "Mountain Valley"
    Then Alice has 1 "Mountain Valley" in graveyard
    When the stack resolves
    Then Alice can answer "search" with Alice's "Mountain" in library
    And Alice can answer "search" with "Snow-Covered Forest" in library
    And Alice cannot answer "search" with Bob's "Mountain" in library
    And Alice can answer "search" with nothing
    And Alice cannot answer "search" with "Dryad Arbor" in library
    When Alice answers "search" with "Snow-Covered Forest"
    Then Alice controls 1 "Snow-Covered Forest"
    And Alice's library was shuffled
    And Bob's library was not shuffled
