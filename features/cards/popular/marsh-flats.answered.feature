Feature: Marsh Flats

  @answered @model-labelled @proves:marsh-flats
  Scenario: After Alice activates Marsh Flats, Bob's library was not shuffled
    Given it is Bob's end step
    And Alice controls "Marsh Flats"
    And Alice has "Badlands", "Swamp" on top of her library
    And Bob has "Badlands" on top of his library
    Then Alice can activate "Marsh Flats"
    When Alice activates "Marsh Flats"
    Then Alice has 19 life
    And Alice has 1 "Marsh Flats" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Badlands" in library
    And Alice can answer "search" with nothing
    And Alice can answer "search" with "Swamp" in library
    When Alice answers "search" with Alice's "Badlands"
    Then Alice controls 1 "Badlands"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:marsh-flats
  Scenario: After Alice activates Marsh Flats, Alice cannot answer search with Plains in library
    Given Alice controls "Marsh Flats"
    And Alice has "Island", "Tundra" on top of her library
    And Bob has "Plains" on top of his library
    When Alice activates "Marsh Flats"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Island" in library
    And Alice cannot answer "search" with "Plains" in library

  @answered @model-labelled @proves:marsh-flats
  Scenario: Alice cannot activate Marsh Flats
    Given Alice controls tapped "Marsh Flats"
    Then Alice cannot activate "Marsh Flats"
