Feature: Oblivion Sower

  @answered @model-labelled @proves:oblivion-sower
  Scenario: After Alice casts Oblivion Sower, Alice has 1 cards in exile
    Given Alice controls 6 "Forest"
    And Alice has "Oblivion Sower" in hand
    And Alice has "Forest" in exile
    And Bob has "Darksteel Citadel" in exile
    And Bob has "Craw Wurm" on top of his library
    When Alice casts "Oblivion Sower"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Alice's "Forest" in exile
    And Alice cannot answer "choose" with "Craw Wurm" in exile
    When Alice answers "choose" with "Darksteel Citadel" in exile
    Then Bob has 4 cards in exile
    And Alice has 1 cards in exile

  @answered @model-labelled @proves:oblivion-sower
  Scenario: After Alice casts Oblivion Sower, Bob has 1 cards in exile
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Forest"
    And Alice has "Oblivion Sower" in hand
    And Bob has "Forest" in exile
    And Carol has "Forest", "Taiga" in exile
    When Alice casts "Oblivion Sower"
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice
    When Alice answers "target" with Carol
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "choose" with Bob's "Forest" in exile
    When Alice answers "choose" with Carol's "Forest" in exile, "Taiga" in exile
    Then Carol has 4 cards in exile
    And Bob has 1 cards in exile

  @answered @model-labelled @proves:oblivion-sower
  Scenario: After Alice casts Oblivion Sower, Bob has 4 cards in exile by Bob's upkeep
    Given Alice controls 6 "Forest"
    And Alice has "Oblivion Sower" in hand
    When Alice casts "Oblivion Sower"
    And the stack resolves
    And Alice answers "may" with no
    And the game advances to Bob's upkeep
    Then Bob has 4 cards in exile

  @answered @model-labelled @proves:oblivion-sower
  Scenario: After Alice casts Oblivion Sower, Alice has priority
    Given Alice controls 6 "Forest"
    And Alice has "Oblivion Sower" in hand
    And Bob has "Plains" in exile
    When Alice casts "Oblivion Sower"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Plains" in exile
    Then Alice has priority
