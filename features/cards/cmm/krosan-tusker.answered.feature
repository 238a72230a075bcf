Feature: Krosan Tusker

  @answered @model-labelled @proves:krosan-tusker
  Scenario: After Alice uses cycling of Krosan Tusker in hand, Bob's library was not shuffled
    Given Alice controls 3 "Forest"
    And Alice has "Krosan Tusker" in hand
    And Alice has "Plains" on top of her library
    And Bob has "Swamp" on top of his library
    Then Alice can use cycling of "Krosan Tusker" in hand
    When Alice uses cycling of "Krosan Tusker" in hand
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Swamp" in library
    When Alice answers "search" with "Plains"
    Then Alice has 1 "Plains" in hand
    And Alice's library was shuffled
    And Alice controls 3 tapped lands
    And "Plains" was revealed
    And Bob's library was not shuffled

  @answered @model-labelled @proves:krosan-tusker
  Scenario: After Alice uses cycling of Krosan Tusker in hand, Alice cannot answer search with Tundra in library
    Given it is Bob's end step
    And Alice controls 3 "Forest"
    And Alice has "Krosan Tusker" in hand
    And Alice has "Tundra", "Island" on top of her library
    When Alice uses cycling of "Krosan Tusker" in hand
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Tundra" in library

  @answered @model-labelled @proves:krosan-tusker
  Scenario: After Alice uses cycling of Krosan Tusker in hand, Alice's library was not shuffled
    Given Alice controls 3 "Forest"
    And Alice has "Krosan Tusker" in hand
    When Alice uses cycling of "Krosan Tusker" in hand
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:krosan-tusker
  Scenario: After Alice uses cycling of Krosan Tusker in hand and Alice uses cycling of Barren Moor in hand, Krosan Tusker triggered 1 time
    Given Alice controls 3 "Forest", "Swamp"
    And Alice has "Krosan Tusker", "Barren Moor" in hand
    When Alice uses cycling of "Krosan Tusker" in hand
    And Alice uses cycling of "Barren Moor" in hand
    Then "Krosan Tusker" triggered 1 time
    And Alice has priority
