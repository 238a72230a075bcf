Feature: Burnished Hart

  @answered @model-labelled @proves:burnished-hart
  Scenario: After Alice activates Burnished Hart, Bob's library was not shuffled
    Given Alice controls "Burnished Hart", 3 "Forest"
    And Alice has 2 "Island", "Swamp" on top of her library
    And Bob has "Mountain" on top of his library
    Then Alice can activate "Burnished Hart"
    When Alice activates "Burnished Hart"
    Then Alice has 1 "Burnished Hart" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with "Island" in library, "Island" in library
    And Alice cannot answer "search" with "Mountain" in library
    And Alice cannot answer "search" with "Island" in library, "Island" in library, "Swamp" in library
    When Alice answers "search" with "Island", "Swamp"
    Then Alice controls 5 tapped lands
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:burnished-hart
  Scenario: After Alice activates Burnished Hart, Alice cannot answer search with Tundra in library
    Given Alice controls "Burnished Hart", 3 "Forest"
    And Alice has "Plains", "Tundra" on top of her library
    When Alice activates "Burnished Hart"
    And the stack resolves
    Then Alice cannot answer "search" with "Tundra" in library

  @answered @model-labelled @proves:burnished-hart
  Scenario: After Alice activates Burnished Hart, Alice is asked search
    Given it is Bob's end step
    And Alice controls "Burnished Hart", 3 "Forest"
    And Alice has "Plains" on top of her library
    When Alice activates "Burnished Hart"
    And the stack resolves
    Then Alice is asked "search"
