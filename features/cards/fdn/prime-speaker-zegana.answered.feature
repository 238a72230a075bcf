Feature: Prime Speaker Zegana

  @answered @model-labelled @proves:prime-speaker-zegana
  Scenario: After Alice casts Prime Speaker Zegana, Bob has 0 cards in hand
    Given Alice controls 4 "Island", 2 "Forest", "Savannah Lions"
    And Alice has "Prime Speaker Zegana" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Prime Speaker Zegana"
    And the stack resolves
    Then Alice has 3 cards in hand
    And "Prime Speaker Zegana" is 3/3
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:prime-speaker-zegana
  Scenario: After Alice casts Prime Speaker Zegana, Alice has 1 cards in hand
    Given Alice controls 4 "Island", 2 "Forest", "Spidersilk Armor"
    And Alice has "Prime Speaker Zegana" in hand
    When Alice casts "Prime Speaker Zegana"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:prime-speaker-zegana
  Scenario: After Alice casts Prime Speaker Zegana, Alice has priority
    Given Alice controls 4 "Island", 2 "Forest"
    And Alice has "Prime Speaker Zegana" in hand
    When Alice casts "Prime Speaker Zegana"
    And the stack resolves
    Then Alice has priority
