Feature: Oreskos Explorer

  @answered @model-labelled @proves:oreskos-explorer
  Scenario: After Alice casts Oreskos Explorer, Bob's library was not shuffled
    Given Alice controls 2 "Plains"
    And Alice has "Oreskos Explorer" in hand
    When Alice casts "Oreskos Explorer"
    And the stack resolves
    Then Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:oreskos-explorer
  Scenario: After Alice casts Oreskos Explorer, Tundra was revealed
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Plains"
    And Alice has "Oreskos Explorer" in hand
    And Alice has "Plains", "Tundra" on top of her library
    And Bob has "Plains" on top of his library
    And Carol controls 2 "Taiga", "Forest"
    When Alice casts "Oreskos Explorer"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Alice's "Plains" in library, "Tundra" in library
    And Alice can answer "search" with Alice's "Plains" in library
    And Alice cannot answer "search" with Alice's "Filler" in library
    And Alice cannot answer "search" with Bob's "Plains" in library
    When Alice answers "search" with "Tundra"
    Then Alice has 1 "Tundra" in hand
    And "Tundra" was revealed

  @answered @model-labelled @proves:oreskos-explorer
  Scenario: After Alice casts Oreskos Explorer, Alice is asked search
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Plains"
    And Alice has "Oreskos Explorer" in hand
    And Alice has "Plains" on top of her library
    And Bob controls 3 "Swamp"
    When Alice casts "Oreskos Explorer"
    And the stack resolves
    Then Alice is asked "search"

  @answered @model-labelled @proves:oreskos-explorer
  Scenario: After Alice casts Oreskos Explorer, Alice has priority
    Given Alice controls 2 "Plains"
    And Alice has "Oreskos Explorer" in hand
    And Alice has "Plains" on top of her library
    When Alice casts "Oreskos Explorer"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:oreskos-explorer
  Scenario: After Alice casts Oreskos Explorer, Alice has priority (2)
    Given Alice controls 2 "Plains"
    And Alice has "Oreskos Explorer" in hand
    And Alice has "Plains" on top of her library
    And Bob controls "Plains", 2 "Darksteel Citadel"
    When Alice casts "Oreskos Explorer"
    And the top of the stack resolves
    And the top of the stack resolves
    And Alice answers "search" with Alice's "Plains"
    Then Alice has priority
