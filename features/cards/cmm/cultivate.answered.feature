Feature: Cultivate

  @answered @model-labelled @proves:cultivate
  Scenario: After Alice casts Cultivate, Alice controls 4 tapped lands
    Given Alice controls 3 "Forest"
    And Alice has "Cultivate" in hand
    And Alice has 2 "Forest", "Island" on top of her library
    And Bob has "Swamp" on top of his library
    When Alice casts "Cultivate"
    And the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Forest" in library, Alice's "Forest" in library
    And Alice cannot answer "search" with "Swamp" in library
    And Alice cannot answer "search" with Alice's "Forest" in library, Alice's "Forest" in library, "Island" in library
    When Alice answers "search" with Alice's "Forest", "Island"
    Then Alice is asked "choose"
    When Alice answers "choose" with "Island"
    Then Alice controls 1 "Island"
    And Alice has 1 "Forest" in hand
    And Alice's library was shuffled
    And Alice's "Forest" was revealed
    And Bob's library was not shuffled
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:cultivate
  Scenario: After Alice casts Cultivate, Alice cannot answer search with Tundra in library
    Given Alice controls 3 "Forest"
    And Alice has "Cultivate" in hand
    And Alice has "Tundra", "Forest" on top of her library
    When Alice casts "Cultivate"
    And the stack resolves
    Then Alice cannot answer "search" with "Tundra" in library

  @answered @model-labelled @proves:cultivate
  Scenario: After Alice casts Cultivate, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Cultivate" in hand
    And Alice has "Wastes", "Mountain" on top of her library
    When Alice casts "Cultivate"
    And the stack resolves
    And Alice answers "search" with "Mountain", "Wastes"
    And Alice answers "choose" with "Wastes"
    Then Alice has priority
