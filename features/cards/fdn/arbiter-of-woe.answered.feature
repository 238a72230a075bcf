Feature: Arbiter of Woe

  @answered @model-labelled @proves:arbiter-of-woe
  Scenario: After Alice casts Arbiter of Woe, Carol has 18 life
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Swamp", "Obsianus Golem"
    And Alice has "Arbiter of Woe", "Air Elemental" in hand
    And Bob has 2 "Grizzly Bears" in hand
    And Carol has "Craw Wurm" in hand
    When Alice casts "Arbiter of Woe"
    And the stack resolves
    Then Bob has 18 life
    And Bob has 1 cards in hand
    And Alice has 22 life
    And Alice has 2 cards in hand
    And Alice has 1 "Obsianus Golem" in graveyard
    And "Arbiter of Woe" has flying
    And Carol has 1 "Craw Wurm" in graveyard
    And Carol has 18 life

  @answered @model-labelled @proves:arbiter-of-woe
  Scenario: Alice cannot cast Arbiter of Woe
    Given Alice controls 6 "Swamp"
    And Alice has "Arbiter of Woe" in hand
    Then Alice cannot cast "Arbiter of Woe"
