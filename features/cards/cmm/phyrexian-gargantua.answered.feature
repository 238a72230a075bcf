Feature: Phyrexian Gargantua

  @answered @model-labelled @proves:phyrexian-gargantua
  Scenario: After Alice casts Phyrexian Gargantua, Bob has 0 cards in hand
    Given Alice controls 6 "Swamp"
    And Alice has "Phyrexian Gargantua" in hand
    When Alice casts "Phyrexian Gargantua"
    And the stack resolves
    Then Alice has 18 life
    And Alice has 2 cards in hand
    And Bob has 20 life
    And Bob has 0 cards in hand
