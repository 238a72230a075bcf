Feature: Myriad Landscape

  @answered @model-labelled @proves:myriad-landscape
  Scenario: After Alice activates ability 2 of Myriad Landscape, Bob's library was not shuffled
    Given Alice controls "Myriad Landscape", 2 "Forest"
    And Alice has "Wastes", "Forest" on top of her library
    And Bob has "Plains" on top of his library
    Then Alice can activate ability 2 of "Myriad Landscape"
    And Alice can tap "Myriad Landscape" for {C}
    When Alice activates ability 2 of "Myriad Landscape"
    Then Alice has 1 "Myriad Landscape" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Alice's "Forest" in library, "Wastes" in library
    And Alice can answer "search" with "Wastes" in library
    And Alice cannot answer "search" with "Plains" in library
    When Alice answers "search" with Alice's "Forest"
    Then Alice controls 3 tapped lands
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:myriad-landscape
  Scenario: After Alice activates ability 2 of Myriad Landscape, Alice can answer search with Island in library, Island in library
    Given Alice controls "Myriad Landscape", 2 "Forest"
    And Alice has 2 "Island" on top of her library
    When Alice activates ability 2 of "Myriad Landscape"
    And the stack resolves
    Then Alice can answer "search" with "Island" in library, "Island" in library

  @answered @model-labelled @proves:myriad-landscape
  Scenario: After Alice plays Myriad Landscape and Alice taps Myriad Landscape for {C}, Alice has {C} in her mana pool
    Given Alice has "Myriad Landscape" in hand
    When Alice plays "Myriad Landscape"
    Then Alice cannot tap "Myriad Landscape" for {C}
    When the game advances to Alice's precombat main phase
    And Alice taps "Myriad Landscape" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:myriad-landscape
  Scenario: After Alice activates ability 2 of Myriad Landscape, Alice can answer search with Mountain in library, Mountain in library
    Given Alice controls "Myriad Landscape", 2 "Forest"
    And Alice has 2 "Mountain" on top of her library
    When Alice activates ability 2 of "Myriad Landscape"
    And the stack resolves
    Then Alice can answer "search" with "Mountain" in library, "Mountain" in library

  @answered @model-labelled @proves:myriad-landscape
  Scenario: After Alice activates ability 2 of Myriad Landscape, Alice can answer search with Swamp in library, Swamp in library
    Given Alice controls "Myriad Landscape", 2 "Forest"
    And Alice has 2 "Swamp" on top of her library
    When Alice activates ability 2 of "Myriad Landscape"
    And the stack resolves
    Then Alice can answer "search" with "Swamp" in library, "Swamp" in library

  @answered @model-labelled @proves:myriad-landscape
  Scenario: After Alice activates ability 2 of Myriad Landscape, Alice can answer search with Alice's Forest in library, Alice's Forest in library
    Given Alice controls "Myriad Landscape", 2 "Forest"
    And Alice has 2 "Forest" on top of her library
    When Alice activates ability 2 of "Myriad Landscape"
    And the stack resolves
    Then Alice can answer "search" with Alice's "Forest" in library, Alice's "Forest" in library

  @answered @model-labelled @proves:myriad-landscape
  Scenario: After Alice activates ability 2 of Myriad Landscape, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Myriad Landscape", 2 "Forest"
    And Alice has "Island" on top of her library
    When Alice activates ability 2 of "Myriad Landscape"
    And the stack resolves
    Then Alice is asked "search"

  @answered @model-labelled @proves:myriad-landscape
  Scenario: After Alice plays Myriad Landscape and Alice activates ability 2 of Myriad Landscape, Alice cannot answer search with Tundra in library
    Given Alice controls 2 "Forest"
    And Alice has "Myriad Landscape" in hand
    And Alice has 2 "Forest", "Tundra" on top of her library
    When Alice plays "Myriad Landscape"
    And the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Myriad Landscape"
    And the stack resolves
    Then Alice cannot answer "search" with "Tundra" in library

  @answered @model-labelled @proves:myriad-landscape
  Scenario: After Alice activates ability 2 of Myriad Landscape, Alice can answer search with Plains in library, Plains in library
    Given Alice controls "Myriad Landscape", 2 "Forest"
    And Alice has 2 "Plains" on top of her library
    When Alice activates ability 2 of "Myriad Landscape"
    And the stack resolves
    Then Alice can answer "search" with "Plains" in library, "Plains" in library
