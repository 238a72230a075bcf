Feature: Nekusar, the Mindrazer

  @answered @model-labelled @proves:nekusar-the-mindrazer
  Scenario: Alice has 2 cards in hand by Alice's precombat main phase
    Given Alice controls "Nekusar, the Mindrazer"
    When the game advances to Bob's draw step
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Nekusar, the Mindrazer", "Nekusar, the Mindrazer"
    And the game advances to Alice's precombat main phase
    Then Bob has 18 life
    And Alice has 20 life
    And Alice has 2 cards in hand

  @answered @model-labelled @proves:nekusar-the-mindrazer
  Scenario: Bob has 20 life by Carol's draw step
    Given the players are Alice, Bob and Carol
    And it is Carol's upkeep
    And Alice controls "Nekusar, the Mindrazer"
    When the game advances to Carol's draw step
    And Alice answers "order-triggers" with "Nekusar, the Mindrazer", "Nekusar, the Mindrazer"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:nekusar-the-mindrazer
  Scenario: After Carol casts Reach Through Mists, Carol has 19 life
    Given the players are Alice, Bob and Carol
    And it is Bob's end step
    And Alice controls "Nekusar, the Mindrazer"
    And Carol controls "Island"
    And Carol has "Reach Through Mists" in hand
    When Carol casts "Reach Through Mists"
    And the stack resolves
    Then Carol has 19 life

  @answered @model-labelled @proves:nekusar-the-mindrazer
  Scenario: After Alice casts Reach Through Mists, Alice has 20 life
    Given Alice controls "Nekusar, the Mindrazer", "Island"
    And Alice has "Reach Through Mists" in hand
    When Alice casts "Reach Through Mists"
    And the stack resolves
    Then Alice has 20 life
