Feature: Mindwrack Harpy

  @answered @model-labelled @proves:mindwrack-harpy
  Scenario: After Alice casts Mindwrack Harpy, Alice has 3 cards in graveyard by Alice's beginning of combat
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Swamp"
    And Alice has "Mindwrack Harpy" in hand
    When Alice casts "Mindwrack Harpy"
    And the game advances to Alice's beginning of combat
    And the stack resolves
    Then Bob has 3 cards in graveyard
    And "Mindwrack Harpy" has flying
    And Carol has 3 cards in graveyard
    And Alice has 3 cards in graveyard

  @answered @model-labelled @proves:mindwrack-harpy
  Scenario: Alice has 3 cards in graveyard by Alice's beginning of combat
    Given it is Bob's upkeep
    And Alice controls "Mindwrack Harpy"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Alice has 3 cards in graveyard
