Feature: Deep Analysis

  @answered @model-labelled @proves:deep-analysis
  Scenario: After Alice casts Deep Analysis in graveyard using flashback targeting Bob, Alice has 0 cards in hand
    Given Alice controls 2 "Island"
    And Alice has "Deep Analysis" in graveyard
    Then Alice can cast "Deep Analysis" in graveyard using flashback targeting Bob
    And Alice can cast "Deep Analysis" in graveyard using flashback targeting Alice
    When Alice casts "Deep Analysis" in graveyard using flashback targeting Bob
    And the stack resolves
    Then Bob has 2 cards in hand
    And Alice has 17 life
    And Alice controls 2 tapped lands
    And Alice has 0 cards in hand

  @answered @model-labelled @proves:deep-analysis
  Scenario: After Alice casts Deep Analysis targeting Carol, Bob has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Island"
    And Alice has "Deep Analysis" in hand
    When Alice casts "Deep Analysis" targeting Carol
    And the stack resolves
    Then Bob has 0 cards in hand
