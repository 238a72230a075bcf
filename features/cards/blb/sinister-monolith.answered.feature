Feature: Sinister Monolith

  @answered @model-labelled @proves:sinister-monolith
  Scenario: After Alice activates Sinister Monolith, Bob has 1 cards in hand
    Given Alice controls "Sinister Monolith"
    Then Alice can activate "Sinister Monolith"
    When the game advances to Alice's beginning of combat
    Then "Sinister Monolith" triggered 1 time
    And Alice cannot activate "Sinister Monolith"
    When the game advances to Alice's precombat main phase
    Then Bob has 19 life
    When Alice activates "Sinister Monolith"
    Then Alice has 1 "Sinister Monolith" in graveyard
    And Alice has 19 life
    When the stack resolves
    Then Alice has 19 life
    And Alice has 3 cards in hand
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:sinister-monolith
  Scenario: Bob has 19 life by Alice's beginning of combat
    Given the players are Alice, Bob and Carol
    And Alice controls "Sinister Monolith"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Carol has 19 life
    And Bob has 19 life

  @answered @model-labelled @proves:sinister-monolith
  Scenario: Alice cannot activate Sinister Monolith
    Given Alice controls tapped "Sinister Monolith"
    Then Alice cannot activate "Sinister Monolith"
