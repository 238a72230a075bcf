Feature: Verdant Catacombs

  @answered @model-labelled @proves:verdant-catacombs
  Scenario: After Alice activates Verdant Catacombs, Bob's library was not shuffled
    Given Alice controls "Verdant Catacombs"
    And Alice has "Taiga", "Swamp" on top of her library
    And Bob has "Badlands", "Forest" on top of his library
    Then Alice can activate "Verdant Catacombs"
    When Alice activates "Verdant Catacombs"
    Then Alice has 19 life
    And Alice has 1 "Verdant Catacombs" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with "Swamp" in library
    And Alice can answer "search" with "Taiga" in library
    And Alice cannot answer "search" with "Badlands" in library
    And Alice can answer "search" with nothing
    And Alice cannot answer "search" with "Forest" in library
    When Alice answers "search" with "Taiga"
    Then Alice controls 1 "Taiga"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:verdant-catacombs
  Scenario: Alice cannot activate Verdant Catacombs
    Given Alice controls tapped "Verdant Catacombs"
    Then Alice cannot activate "Verdant Catacombs"

  @answered @model-labelled @proves:verdant-catacombs
  Scenario: After Alice activates Verdant Catacombs, Alice has priority
    Given Alice controls "Verdant Catacombs"
    And Alice has "Swamp" on top of her library
    When Alice activates "Verdant Catacombs"
    And the stack resolves
    And Alice answers "search" with "Swamp"
    Then Alice has priority
