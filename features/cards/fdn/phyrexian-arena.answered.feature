Feature: Phyrexian Arena

  @answered @model-labelled @proves:phyrexian-arena
  Scenario: Bob has 1 cards in hand by Alice's upkeep
    Given Alice controls "Phyrexian Arena"
    When the game advances to Alice's upkeep
    Then Alice has 20 life
    When the stack resolves
    Then Alice has 19 life
    And Alice has 1 cards in hand
    And Bob has 20 life
    And Bob has 1 cards in hand
