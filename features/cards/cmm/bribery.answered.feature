Feature: Bribery

  @answered @model-labelled @proves:bribery
  Scenario: After Alice casts Bribery targeting Carol, Bob's library was not shuffled
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Island"
    And Alice has "Bribery" in hand
    And Bob has "Savannah Lions" on top of his library
    And Carol has "Hill Giant" on top of her library
    Then Alice can cast "Bribery" targeting Carol
    And Alice cannot cast "Bribery" targeting Alice
    When Alice casts "Bribery" targeting Carol
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Savannah Lions" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with "Hill Giant"
    Then Carol's library was shuffled
    And Alice controls 1 "Hill Giant"
    And Bob's library was not shuffled

  @answered @model-labelled @proves:bribery
  Scenario: After Alice casts Bribery targeting Bob, Alice has priority
    Given Alice controls 5 "Island"
    And Alice has "Bribery" in hand
    And Bob has "Obsianus Golem" on top of his library
    When Alice casts "Bribery" targeting Bob
    And the stack resolves
    And Alice answers "search" with "Obsianus Golem"
    Then Alice has priority
