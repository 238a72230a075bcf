Feature: Nature's Lore

  @answered @model-labelled @proves:natures-lore
  Scenario: After Alice casts Nature's Lore, Bob's library was not shuffled
    Given Alice controls 2 "Forest"
    And Alice has "Nature's Lore" in hand
    And Alice has "Forest" on top of her library
    And Bob has "Forest" on top of his library
    When Alice casts "Nature's Lore"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Forest" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with Alice's "Forest"
    Then Alice controls 3 "Forest"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:natures-lore
  Scenario: After Alice casts Nature's Lore, Alice has priority
    Given Alice controls 2 "Forest"
    And Alice has "Nature's Lore" in hand
    And Alice has "Taiga" on top of her library
    When Alice casts "Nature's Lore"
    And the stack resolves
    And Alice answers "search" with "Taiga"
    Then Alice has priority
