Feature: Drogskol Reaver

  @answered @model-labelled @proves:drogskol-reaver
  Scenario: After Alice casts Sacred Nectar, Bob has 0 cards in hand
    Given Alice controls "Drogskol Reaver", 2 "Plains"
    And Alice has "Sacred Nectar" in hand
    Then "Drogskol Reaver" has flying
    And "Drogskol Reaver" has double strike
    And "Drogskol Reaver" has lifelink
    When Alice casts "Sacred Nectar"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:drogskol-reaver
  Scenario: After Bob casts Angel's Mercy, Alice has 0 cards in hand
    Given Alice controls "Drogskol Reaver"
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Bob casts "Angel's Mercy"
    And the stack resolves
    Then Alice has 0 cards in hand
