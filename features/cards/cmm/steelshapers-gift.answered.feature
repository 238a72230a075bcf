Feature: Steelshaper's Gift

  @answered @model-labelled @proves:steelshapers-gift
  Scenario: After Alice casts Steelshaper's Gift, Bob's library was not shuffled
    Given Alice controls "Plains"
    And Alice has "Steelshaper's Gift" in hand
    And Alice has "Echo Circlet" on top of her library
    And Bob has "Bonesplitter" on top of his library
    When Alice casts "Steelshaper's Gift"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Bonesplitter" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with "Echo Circlet"
    Then Alice has 1 "Echo Circlet" in hand
    And Alice's library was shuffled
    And "Echo Circlet" was revealed
    And Bob's library was not shuffled

  @answered @model-labelled @proves:steelshapers-gift
  Scenario: After Alice casts Steelshaper's Gift, Alice has priority
    Given Alice controls "Plains"
    And Alice has "Steelshaper's Gift" in hand
    And Alice has "Bonesplitter" on top of her library
    When Alice casts "Steelshaper's Gift"
    And the stack resolves
    And Alice answers "search" with "Bonesplitter"
    Then Alice has priority
