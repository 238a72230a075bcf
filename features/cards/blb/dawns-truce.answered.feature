Feature: Dawn's Truce

  @answered @model-labelled @proves:dawns-truce
  Scenario: After Alice casts Dawn's Truce using gift, Plains does not have indestructible by Alice's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Plains"
    And Alice has "Dawn's Truce" in hand
    And Bob controls "Zombie Token of Moan of the Unhallowed"
    Then Alice can cast "Dawn's Truce" using gift
    When Alice casts "Dawn's Truce" using gift
    And Alice answers "choose" with Bob
    And the stack resolves
    Then Alice has hexproof
    And Bob has 1 cards in hand
    And "Plains" has hexproof
    And "Plains" has indestructible
    And Carol has 0 cards in hand
    And Bob does not have hexproof
    And "Zombie Token" does not have hexproof
    And "Zombie Token" does not have indestructible
    When the game advances to Alice's precombat main phase
    Then Alice does not have hexproof
    And "Plains" does not have indestructible

  @answered @model-labelled @proves:dawns-truce
  Scenario: After Alice casts Dawn's Truce, Plains does not have indestructible
    Given Alice controls 2 "Plains"
    And Alice has "Dawn's Truce" in hand
    When Alice casts "Dawn's Truce"
    And the stack resolves
    Then "Plains" does not have indestructible
