Feature: Run Away Together

  @answered @model-labelled @proves:run-away-together
  Scenario: After Alice casts Run Away Together, Alice has 1 cards in hand
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Island", "Hill Giant", "Air Elemental"
    And Alice has "Run Away Together" in hand
    And Carol controls "Scathe Zombies"
    Then Alice can cast "Run Away Together"
    And Alice cannot cast "Run Away Together" targeting "Hill Giant", "Air Elemental"
    When Alice casts "Run Away Together"
    Then Alice cannot answer "target" with "Hill Giant", "Air Elemental"
    And Alice can answer "target" with "Scathe Zombies", "Hill Giant"
    When Alice answers "target" with "Scathe Zombies", "Hill Giant"
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:run-away-together
  Scenario: After Alice casts Run Away Together, Alice has priority
    Given Alice controls 2 "Island", "Savannah Lions"
    And Alice has "Run Away Together" in hand
    And Bob controls "Merfolk of the Pearl Trident"
    And "Merfolk of the Pearl Trident" is owned by Alice
    Then Alice can cast "Run Away Together"
    When Alice casts "Run Away Together"
    Then Alice has priority
