Feature: Hedron Archive

  @answered @model-labelled @proves:hedron-archive
  Scenario: After Alice activates ability 2 of Hedron Archive, Bob has 0 cards in hand
    Given Alice controls "Hedron Archive", 2 "Forest"
    Then Alice can tap "Hedron Archive" for {C}{C}
    And Alice can activate ability 2 of "Hedron Archive"
    When Alice activates ability 2 of "Hedron Archive"
    Then Alice has 1 "Hedron Archive" in graveyard
    When the stack resolves
    Then Alice has 2 cards in hand
    And Alice controls 2 tapped lands
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:hedron-archive
  Scenario: After Alice taps Hedron Archive for {C}{C}, Alice has {C}{C} in her mana pool
    Given Alice controls "Hedron Archive"
    Then Alice cannot activate ability 2 of "Hedron Archive" because of cost
    When Alice taps "Hedron Archive" for {C}{C}
    Then Bob has no mana in his mana pool
    And Alice has {C}{C} in her mana pool
