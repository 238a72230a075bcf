Feature: Pearl of Wisdom

  @answered @model-labelled @proves:pearl-of-wisdom
  Scenario: After Alice casts Pearl of Wisdom, Bob has 0 cards in hand
    Given Alice controls 3 "Island"
    And Alice has "Pearl of Wisdom" in hand
    And Bob controls "Sledding Otter-Penguin"
    When Alice casts "Pearl of Wisdom"
    And the stack resolves
    Then Alice controls 3 tapped lands
    And Alice has 2 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:pearl-of-wisdom
  Scenario: After Alice casts Pearl of Wisdom, Firdoch Core is tapped
    Given Alice controls "Island", "Firdoch Core"
    And Alice has "Pearl of Wisdom" in hand
    Then Alice can cast "Pearl of Wisdom"
    When Alice casts "Pearl of Wisdom"
    And the stack resolves
    Then "Firdoch Core" is tapped
