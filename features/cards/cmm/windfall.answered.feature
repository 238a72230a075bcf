Feature: Windfall

  @answered @model-labelled @proves:windfall
  Scenario: After Alice casts Windfall, Bob has 4 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Island"
    And Alice has "Windfall", "Merfolk of the Pearl Trident" in hand
    And Bob has "Craw Wurm", "Gray Ogre", "Merfolk of the Pearl Trident", "Hill Giant" in hand
    And Carol has "Pearled Unicorn" in hand
    When Alice casts "Windfall"
    And the stack resolves
    Then Carol has 4 cards in hand
    And Alice has 4 cards in hand
    And Bob has 4 cards in hand

  @answered @model-labelled @proves:windfall
  Scenario: After Alice casts Windfall, Alice has 1 cards in hand
    Given Alice controls 3 "Island"
    And Alice has "Windfall", "Savannah Lions" in hand
    When Alice casts "Windfall"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:windfall
  Scenario: After Alice casts Windfall, Alice has 1 cards in hand (2)
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Island"
    And Alice has "Windfall" in hand
    And Carol has "Gray Ogre" in hand
    When Alice casts "Windfall"
    And the stack resolves
    Then Alice has 1 cards in hand
