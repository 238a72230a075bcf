Feature: Alania's Pathmaker

  @answered @model-labelled @proves:alanias-pathmaker
  Scenario: After Alice casts Alania's Pathmaker, Alice cannot play Plains in exile by Alice's precombat main phase
    Given Alice controls 4 "Mountain"
    And Alice has "Alania's Pathmaker" in hand
    And Alice has "Plains" on top of her library
    When Alice casts "Alania's Pathmaker"
    And the game advances to Bob's precombat main phase
    Then Alice has 1 "Plains" in exile
    And Alice has 1 cards in exile
    And Bob has 0 cards in exile
    And Bob cannot play "Plains" in exile
    When the game advances to Alice's precombat main phase
    Then Alice can play "Plains" in exile
    When the game advances to Alice's precombat main phase
    Then Alice cannot play "Plains" in exile
