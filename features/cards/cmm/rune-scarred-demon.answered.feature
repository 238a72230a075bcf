Feature: Rune-Scarred Demon

  @answered @model-labelled @proves:rune-scarred-demon
  Scenario: After Alice casts Rune-Scarred Demon, Bob's library was not shuffled
    Given Alice controls 7 "Swamp"
    And Alice has "Rune-Scarred Demon" in hand
    And Alice has "Sacred Nectar" on top of her library
    And Bob has "Craw Wurm" on top of his library
    When Alice casts "Rune-Scarred Demon"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Craw Wurm" in library
    When Alice answers "search" with Alice's "Filler"
    Then Alice's library was shuffled
    And Alice has 1 cards in hand
    And "Rune-Scarred Demon" has flying
    And Bob's library was not shuffled

  @answered @model-labelled @proves:rune-scarred-demon
  Scenario: After Alice casts Rune-Scarred Demon, Alice has priority
    Given Alice controls 7 "Swamp"
    And Alice has "Rune-Scarred Demon" in hand
    And Alice has "Ancient Brontodon" on top of her library
    When Alice casts "Rune-Scarred Demon"
    And the stack resolves
    And Alice answers "search" with "Ancient Brontodon"
    Then Alice has priority
