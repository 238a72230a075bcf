Feature: Heaped Harvest

  @answered @model-labelled @proves:heaped-harvest
  Scenario: After Alice casts Heaped Harvest and Alice activates Heaped Harvest, Bob has 20 life
    Given Alice controls 5 "Forest"
    And Alice has "Heaped Harvest" in hand
    And Alice has "Island" on top of her library
    And Bob has "Plains" on top of his library
    When Alice casts "Heaped Harvest"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with no
    Then Alice can activate "Heaped Harvest"
    And Alice's library was not shuffled
    When Alice activates "Heaped Harvest"
    And the top of the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Plains" in library
    When Alice answers "search" with "Island"
    And the stack resolves
    Then Alice has 23 life
    And Alice controls 6 tapped lands
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And Bob has 20 life

  @answered @model-labelled @proves:heaped-harvest
  Scenario: After Alice casts Heaped Harvest, Alice controls 4 tapped lands
    Given Alice controls 3 "Forest"
    And Alice has "Heaped Harvest" in hand
    And Alice has "Mountain" on top of her library
    And Bob has "Forest" on top of his library
    When Alice casts "Heaped Harvest"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Forest" in library
    When Alice answers "search" with "Mountain"
    Then Alice controls 1 "Mountain"
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:heaped-harvest
  Scenario: After Alice casts Heaped Harvest, Alice cannot answer search with Taiga in library
    Given Alice controls 3 "Forest"
    And Alice has "Heaped Harvest" in hand
    And Alice has "Taiga", "Forest" on top of her library
    When Alice casts "Heaped Harvest"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Taiga" in library

  @answered @model-labelled @proves:heaped-harvest
  Scenario: After Alice casts Heaped Harvest and Alice activates Heaped Harvest, Alice's library was not shuffled
    Given Alice controls 5 "Forest"
    And Alice has "Heaped Harvest" in hand
    When Alice casts "Heaped Harvest"
    And the stack resolves
    And Alice answers "may" with no
    And Alice activates "Heaped Harvest"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:heaped-harvest
  Scenario: Alice cannot activate Heaped Harvest
    Given Alice controls tapped "Heaped Harvest", 2 "Forest"
    Then Alice cannot activate "Heaped Harvest"

  @answered @model-labelled @proves:heaped-harvest
  Scenario: After Alice activates Heaped Harvest, Alice cannot answer search with Taiga in library
    Given Alice controls "Heaped Harvest", 2 "Forest"
    And Alice has "Taiga", "Forest" on top of her library
    When Alice activates "Heaped Harvest"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Taiga" in library

  @answered @model-labelled @proves:heaped-harvest
  Scenario: After Alice casts Heaped Harvest, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Heaped Harvest" in hand
    And Alice has "Forest" on top of her library
    When Alice casts "Heaped Harvest"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with Alice's "Forest"
    Then Alice has priority

  @answered @model-labelled @proves:heaped-harvest
  Scenario: After Alice activates Claws of Gix, Heaped Harvest triggered 0 times
    Given Alice controls "Heaped Harvest", "Snow-Covered Forest", "Claws of Gix"
    When Alice activates "Claws of Gix"
    And Alice answers "sacrifice" with "Snow-Covered Forest"
    Then "Heaped Harvest" triggered 0 times
    And Alice has priority

  @answered @model-labelled @proves:heaped-harvest
  Scenario: After Alice activates Heaped Harvest, Alice has priority
    Given Alice controls "Heaped Harvest", 2 "Forest"
    And Alice has "Mountain" on top of her library
    When Alice activates "Heaped Harvest"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Mountain"
    Then Alice has priority
