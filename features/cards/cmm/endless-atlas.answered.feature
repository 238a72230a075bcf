Feature: Endless Atlas

  @answered @model-labelled @proves:endless-atlas
  Scenario: After Alice activates Endless Atlas, Bob has 0 cards in hand
    Given Alice controls "Endless Atlas", 3 "Forest"
    Then Alice can activate "Endless Atlas"
    When Alice activates "Endless Atlas"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Alice controls 2 tapped lands
    And "Endless Atlas" is tapped
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:endless-atlas
  Scenario: Alice cannot activate Endless Atlas
    Given Alice controls "Endless Atlas", 2 "Forest", "Swamp"
    And Bob controls 2 "Swamp"
    Then Alice cannot activate "Endless Atlas"
