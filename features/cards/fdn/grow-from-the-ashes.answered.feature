Feature: Grow from the Ashes

  @answered @model-labelled @proves:grow-from-the-ashes
  Scenario: After Alice casts Grow from the Ashes using kicker, Bob's library was not shuffled
    Given Alice controls 5 "Forest"
    And Alice has "Grow from the Ashes" in hand
    And Alice has 2 "Forest", "Island" on top of her library
    And Bob has "Swamp" on top of his library
    Then Alice can cast "Grow from the Ashes" using kicker
    When Alice casts "Grow from the Ashes" using kicker
    And the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Forest" in library, Alice's "Forest" in library
    And Alice cannot answer "search" with "Swamp" in library
    And Alice cannot answer "search" with Alice's "Forest" in library, Alice's "Forest" in library, "Island" in library
    When Alice answers "search" with Alice's "Forest", "Island"
    Then Alice has "Filler" on top of her library
    And Alice controls 5 tapped lands
    And Alice controls 6 "Forest"
    And Bob's library was not shuffled

  @answered @model-labelled @proves:grow-from-the-ashes
  Scenario: After Alice casts Grow from the Ashes, Bob's library was not shuffled
    Given Alice controls 3 "Forest"
    And Alice has "Grow from the Ashes" in hand
    And Alice has 3 "Island", "Plains" on top of her library
    And Bob has "Forest" on top of his library
    When Alice casts "Grow from the Ashes"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Forest" in library
    And Alice cannot answer "search" with "Island" in library, "Island" in library
    When Alice answers "search" with "Island"
    Then Alice controls 1 "Island"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:grow-from-the-ashes
  Scenario: After Alice casts Grow from the Ashes, Alice cannot answer search with Taiga in library
    Given Alice controls 3 "Forest"
    And Alice has "Grow from the Ashes" in hand
    And Alice has "Swamp", "Island", "Forest", "Taiga" on top of her library
    When Alice casts "Grow from the Ashes"
    And the stack resolves
    Then Alice cannot answer "search" with "Taiga" in library

  @answered @model-labelled @proves:grow-from-the-ashes
  Scenario: After Alice casts Grow from the Ashes using kicker, Alice cannot answer search with Taiga in library
    Given Alice controls 5 "Forest"
    And Alice has "Grow from the Ashes" in hand
    And Alice has "Taiga", "Forest" on top of her library
    When Alice casts "Grow from the Ashes" using kicker
    And the stack resolves
    Then Alice cannot answer "search" with "Taiga" in library

  @answered @model-labelled @proves:grow-from-the-ashes
  Scenario: After Alice casts Grow from the Ashes, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Grow from the Ashes" in hand
    And Alice has "Forest" on top of her library
    When Alice casts "Grow from the Ashes"
    And the stack resolves
    And Alice answers "search" with Alice's "Forest"
    Then Alice has priority

  @answered @model-labelled @proves:grow-from-the-ashes
  Scenario: After Alice casts Grow from the Ashes using kicker, Alice has priority
    Given Alice controls 5 "Forest"
    And Alice has "Grow from the Ashes" in hand
    And Alice has 2 "Island" on top of her library
    When Alice casts "Grow from the Ashes" using kicker
    And the stack resolves
    And Alice answers "search" with "Island", "Island"
    Then Alice has priority
