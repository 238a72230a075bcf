Feature: Lunar Insight

  @answered @model-labelled @proves:lunar-insight
  Scenario: After Alice casts Lunar Insight, Bob has 0 cards in hand
    Given Alice controls 3 "Island", "Savannah Lions", "Ancient Brontodon"
    And Alice has "Lunar Insight" in hand
    And Bob controls "Pearled Unicorn"
    When Alice casts "Lunar Insight"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand
