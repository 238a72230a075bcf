Feature: Mire Triton

  @answered @model-labelled @proves:mire-triton
  Scenario: After Alice casts Mire Triton, Bob has 0 cards in graveyard
    Given Alice controls 2 "Swamp"
    And Alice has "Mire Triton" in hand
    When Alice casts "Mire Triton"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has 22 life
    And Alice has 2 cards in graveyard
    And "Mire Triton" has deathtouch
    And Bob has 20 life
    And Bob has 0 cards in graveyard
