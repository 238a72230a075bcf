Feature: Dictate of Kruphix

  @answered @model-labelled @proves:dictate-of-kruphix
  Scenario: Carol has 0 cards in hand by Bob's draw step
    Given the players are Alice, Bob and Carol
    And Alice controls "Dictate of Kruphix"
    Then "Dictate of Kruphix" has flash
    When the game advances to Bob's draw step
    And the stack resolves
    Then Bob has 2 cards in hand
    And Carol has 0 cards in hand

  @answered @model-labelled @proves:dictate-of-kruphix
  Scenario: Alice has 2 cards in hand by Alice's precombat main phase
    Given Alice controls "Dictate of Kruphix"
    When the game advances to Alice's precombat main phase
    Then Alice has 2 cards in hand
