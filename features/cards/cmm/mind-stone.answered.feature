Feature: Mind Stone

  @answered @model-labelled @proves:mind-stone
  Scenario: After Alice taps Mind Stone for {C} and Alice activates ability 2 of Mind Stone, Alice controls 1 tapped land
    Given Alice controls "Mind Stone", "Forest"
    Then Alice can activate ability 2 of "Mind Stone"
    And Alice can tap "Mind Stone" for {C}
    When Alice taps "Mind Stone" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot activate ability 2 of "Mind Stone"
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice activates ability 2 of "Mind Stone"
    Then Alice has 1 "Mind Stone" in graveyard
    When the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 1 cards in hand
    And Alice controls 1 tapped land
