Feature: Solemn Simulacrum

  @answered @model-labelled @proves:solemn-simulacrum
  Scenario: After Alice casts Solemn Simulacrum and Bob casts Murder, Alice has 1 cards in hand
    Given Alice controls 4 "Forest"
    And Alice has "Solemn Simulacrum" in hand
    And Alice has "Wastes" on top of her library
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    And Bob has "Forest" on top of his library
    When Alice casts "Solemn Simulacrum"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Forest" in library
    When Alice answers "search" with "Wastes"
    Then Alice controls 1 "Wastes"
    And Alice's library was shuffled
    And Alice controls 5 tapped lands
    When Bob casts "Murder" targeting "Solemn Simulacrum"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Bob has "Forest" on top of his library
    And Alice has 1 cards in hand

  @answered @model-labelled @proves:solemn-simulacrum
  Scenario: After Alice casts Solemn Simulacrum, Alice cannot answer search with Taiga in library
    Given Alice controls 4 "Forest"
    And Alice has "Solemn Simulacrum" in hand
    And Alice has "Taiga", "Forest" on top of her library
    When Alice casts "Solemn Simulacrum"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Taiga" in library

  @answered @model-labelled @proves:solemn-simulacrum
  Scenario: After Alice casts Solemn Simulacrum, Alice's library was not shuffled
    Given Alice controls 4 "Forest"
    And Alice has "Solemn Simulacrum" in hand
    When Alice casts "Solemn Simulacrum"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:solemn-simulacrum
  Scenario: After Alice casts Murder targeting Solemn Simulacrum, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Solemn Simulacrum", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Solemn Simulacrum"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:solemn-simulacrum
  Scenario: After Alice casts Solemn Simulacrum, Alice has priority
    Given Alice controls 4 "Forest"
    And Alice has "Solemn Simulacrum" in hand
    And Alice has "Wastes" on top of her library
    When Alice casts "Solemn Simulacrum"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Wastes"
    Then Alice has priority
