Feature: Mind Spiral

  @answered @model-labelled @proves:mind-spiral
  Scenario: After Alice casts Mind Spiral using gift targeting Bob then Pearled Unicorn, Alice has 0 cards in hand
    Given Alice controls 5 "Island", "Savannah Lions"
    And Alice has "Mind Spiral" in hand
    And Bob controls "Treasure Token of Strike It Rich", "Pearled Unicorn"
    Then Alice can cast "Mind Spiral" using gift targeting Bob then "Pearled Unicorn"
    And Alice can cast "Mind Spiral" using gift targeting Alice
    And Alice cannot cast "Mind Spiral" using gift targeting Bob then "Treasure Token"
    And Alice cannot cast "Mind Spiral" using gift targeting Bob then "Savannah Lions"
    When Alice casts "Mind Spiral" using gift targeting Bob then "Pearled Unicorn"
    And the stack resolves
    Then Bob controls 1 "Fish Token"
    And Bob's "Fish Token" is 1/1
    And Bob has 3 cards in hand
    And "Pearled Unicorn" has 1 stun counters
    And Bob's "Fish Token" is blue
    And Bob controls 2 tapped creatures
    And Alice controls no "Fish Token"
    And Alice has 0 cards in hand

  @answered @model-labelled @proves:mind-spiral
  Scenario: After Alice casts Mind Spiral using gift targeting Carol then Craw Wurm, Carol controls no Fish Token
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Island"
    And Alice has "Mind Spiral" in hand
    And Carol controls "Craw Wurm"
    Then Alice can cast "Mind Spiral" using gift targeting Carol then "Craw Wurm"
    When Alice casts "Mind Spiral" using gift targeting Carol then "Craw Wurm"
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Bob has 0 cards in hand
    And Carol controls no "Fish Token"

  @answered @model-labelled @proves:mind-spiral
  Scenario: Alice can cast Mind Spiral
    Given Alice controls 5 "Island"
    And Alice has "Mind Spiral" in hand
    Then Alice can cast "Mind Spiral"
