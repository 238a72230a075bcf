Feature: Krosan Verge

  @answered @model-labelled @proves:krosan-verge
  Scenario: After Alice activates ability 2 of Krosan Verge, Bob's library was not shuffled
    Given Alice controls "Krosan Verge", 2 "Forest"
    And Alice has "Forest", "Plains" on top of her library
    And Bob has "Plains", "Forest" on top of his library
    Then Alice can activate ability 2 of "Krosan Verge"
    And Alice can tap "Krosan Verge" for {C}
    When Alice activates ability 2 of "Krosan Verge"
    Then Alice has 1 "Krosan Verge" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Forest" in library, Alice's "Plains" in library
    And Alice cannot answer "search" with Bob's "Forest" in library
    And Alice cannot answer "search" with Alice's "Filler" in library
    And Alice cannot answer "search" with Bob's "Plains" in library
    When Alice answers "search" with Alice's "Forest", Alice's "Plains"
    Then Alice controls 4 tapped lands
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:krosan-verge
  Scenario: After Alice taps Krosan Verge for {C} and Alice activates ability 2 of Krosan Verge, Alice cannot answer search with Alice's Forest in library, Alice's Forest in library
    Given Alice controls "Krosan Verge", 2 "Forest", "Hill Giant"
    And Alice has 3 "Forest" on top of her library
    And Bob controls "Grizzly Bears"
    When Alice taps "Krosan Verge" for {C}
    Then Bob has no mana in his mana pool
    And "Krosan Verge" is tapped
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Krosan Verge"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Alice's "Forest" in library, Alice's "Forest" in library

  @answered @model-labelled @proves:krosan-verge
  Scenario: After Alice plays Krosan Verge, Krosan Verge is tapped
    Given Alice has "Krosan Verge" in hand
    When Alice plays "Krosan Verge"
    Then "Krosan Verge" is tapped

  @answered @model-labelled @proves:krosan-verge
  Scenario: After Alice activates ability 2 of Krosan Verge, Alice has priority
    Given Alice controls "Krosan Verge", 2 "Forest"
    And Alice has "Tundra", "Dryad Arbor" on top of her library
    When Alice activates ability 2 of "Krosan Verge"
    And the stack resolves
    And Alice answers "search" with "Tundra", "Dryad Arbor"
    Then Alice has priority

  @answered @model-labelled @proves:krosan-verge
  Scenario: After Alice activates ability 2 of Krosan Verge, Alice cannot answer search with Plains in library, Tundra in library
    Given Alice controls "Krosan Verge", 2 "Forest"
    And Alice has "Tundra", "Plains" on top of her library
    When Alice activates ability 2 of "Krosan Verge"
    And the stack resolves
    Then Alice cannot answer "search" with "Plains" in library, "Tundra" in library
