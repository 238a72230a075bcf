Feature: Circuitous Route

  @answered @model-labelled @proves:circuitous-route
  Scenario: After Alice casts Circuitous Route, Bob's library was not shuffled
    Given Alice controls 4 "Forest"
    And Alice has "Circuitous Route" in hand
    And Alice has "Forest", "Tundra", "Baldur's Gate" on top of her library
    And Bob has "Forest", "Baldur's Gate" on top of his library
    When Alice casts "Circuitous Route"
    And the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Baldur's Gate" in library, Alice's "Forest" in library
    And Alice cannot answer "search" with "Tundra" in library
    And Alice cannot answer "search" with Bob's "Forest" in library
    And Alice cannot answer "search" with Bob's "Baldur's Gate" in library
    When Alice answers "search" with Alice's "Baldur's Gate", Alice's "Forest"
    Then Alice has "Filler" on top of her library
    And Alice controls 6 tapped lands
    And Bob's library was not shuffled

  @answered @model-labelled @proves:circuitous-route
  Scenario: After Alice casts Circuitous Route, Alice cannot answer search with Alice's Forest in library, Swamp in library, Swamp in library
    Given Alice controls 4 "Forest"
    And Alice has "Circuitous Route" in hand
    And Alice has "Forest", 2 "Swamp" on top of her library
    When Alice casts "Circuitous Route"
    And the stack resolves
    Then Alice cannot answer "search" with Alice's "Forest" in library, "Swamp" in library, "Swamp" in library

  @answered @model-labelled @proves:circuitous-route
  Scenario: After Alice casts Circuitous Route, Alice has priority
    Given Alice controls 4 "Forest"
    And Alice has "Circuitous Route" in hand
    And Alice has "Baldur's Gate" on top of her library
    When Alice casts "Circuitous Route"
    And the stack resolves
    And Alice answers "search" with "Baldur's Gate"
    Then Alice has priority
