Feature: Satyr Enchanter

  @answered @model-labelled @proves:satyr-enchanter
  Scenario: After Alice casts Nyxborn Courser, Bob has 0 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Satyr Enchanter", 3 "Plains"
    And Alice has "Nyxborn Courser" in hand
    And Bob controls 3 "Plains"
    And Bob has "Nyxborn Courser" in hand
    When Bob casts "Nyxborn Courser"
    And the game advances to Alice's precombat main phase
    Then Alice has 2 cards in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:satyr-enchanter
  Scenario: After Alice casts Divination, Alice has 2 cards in hand
    Given Alice controls "Satyr Enchanter", 3 "Island"
    And Alice has "Divination" in hand
    When Alice casts "Divination"
    And the stack resolves
    Then Alice has 2 cards in hand
