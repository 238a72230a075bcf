Feature: Kodama's Reach

  @answered @model-labelled @proves:kodamas-reach
  Scenario: After Alice casts Kodama's Reach, Alice controls 4 tapped lands
    Given Alice controls 3 "Forest"
    And Alice has "Kodama's Reach" in hand
    And Alice has "Swamp", 2 "Island" on top of her library
    And Bob has "Island" on top of his library
    When Alice casts "Kodama's Reach"
    And the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Island" in library, Alice's "Island" in library
    And Alice cannot answer "search" with Bob's "Island" in library
    And Alice cannot answer "search" with Alice's "Island" in library, Alice's "Island" in library, "Swamp" in library
    When Alice answers "search" with Alice's "Island", "Swamp"
    Then Alice is asked "choose"
    When Alice answers "choose" with "Swamp"
    Then Alice controls 1 "Swamp"
    And Alice has 1 "Island" in hand
    And Alice's library was shuffled
    And Alice's "Island" was revealed
    And Bob's library was not shuffled
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:kodamas-reach
  Scenario: After Alice casts Kodama's Reach, Alice cannot answer search with Taiga in library
    Given Alice controls 3 "Forest"
    And Alice has "Kodama's Reach" in hand
    And Alice has "Wastes", "Taiga" on top of her library
    When Alice casts "Kodama's Reach"
    And the stack resolves
    Then Alice cannot answer "search" with "Taiga" in library

  @answered @model-labelled @proves:kodamas-reach
  Scenario: After Alice casts Kodama's Reach, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Kodama's Reach" in hand
    And Alice has "Island", "Wastes" on top of her library
    When Alice casts "Kodama's Reach"
    And the stack resolves
    And Alice answers "search" with "Island", "Wastes"
    And Alice answers "choose" with "Island"
    Then Alice has priority
