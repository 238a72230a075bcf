Feature: Jeska's Will

  @answered @model-labelled @proves:jeskas-will
  Scenario: After Alice casts Jeska's Will choosing modes 1 and 2 targeting Bob, Alice has 3 cards in exile by Bob's upkeep
    Given it is a Commander game
    And Alice controls 3 "Mountain", "Isamaru, Hound of Konda"
    And Alice has "Jeska's Will", "Hill Giant" in hand
    And Bob has "Savannah Lions", "Craw Wurm" in hand
    And "Isamaru, Hound of Konda" is Alice's commander
    Then Alice can cast "Jeska's Will" choosing modes 1 and 2 targeting Bob
    And Alice can cast "Jeska's Will" choosing mode 1
    And Alice cannot cast "Jeska's Will" choosing modes 1 and 2 targeting Alice
    When Alice casts "Jeska's Will" choosing modes 1 and 2 targeting Bob
    And the stack resolves
    Then Alice has {R}{R} in her mana pool
    And Bob has no mana in his mana pool
    And Bob has 0 cards in exile
    When the game advances to Bob's upkeep
    Then Alice has 3 cards in exile

  @answered @model-labelled @proves:jeskas-will
  Scenario: After Alice casts Jeska's Will choosing mode 1 targeting Carol, Alice has no mana in her mana pool
    Given the players are Alice, Bob and Carol
    And it is a Commander game
    And Alice controls 3 "Mountain"
    And Alice has "Jeska's Will" in hand
    And Bob has "Obsianus Golem" in hand
    And Carol controls "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Carol's commander
    Then Alice cannot cast "Jeska's Will" choosing modes 1 and 2
    And Alice can cast "Jeska's Will" choosing mode 1 targeting Carol
    When Alice casts "Jeska's Will" choosing mode 1 targeting Carol
    And the stack resolves
    Then Alice has no mana in her mana pool

  @answered @model-labelled @proves:jeskas-will
  Scenario: After Alice casts Jeska's Will choosing modes 1 and 2 targeting Bob, Alice cannot cast Savannah Lions in exile by Alice's precombat main phase
    Given it is a Commander game
    And Alice controls 3 "Mountain", "Isamaru, Hound of Konda", "Plains"
    And Alice has "Jeska's Will" in hand
    And Alice has "Savannah Lions" on top of her library
    And "Isamaru, Hound of Konda" is Alice's commander
    When Alice casts "Jeska's Will" choosing modes 1 and 2 targeting Bob
    And the stack resolves
    Then Alice can cast "Savannah Lions" in exile
    When the game advances to Alice's precombat main phase
    Then Alice cannot cast "Savannah Lions" in exile

  @answered @model-labelled @proves:jeskas-will
  Scenario: After Alice casts Jeska's Will choosing mode 2 and Alice casts Vindicate, Bob cannot cast Ashcoat Bear in exile
    Given Alice controls 4 "Mountain", "Plains", "Swamp"
    And Alice has "Jeska's Will", "Vindicate" in hand
    And Alice has "Ashcoat Bear" on top of her library
    And Bob controls "Mountain", "Forest"
    When Alice casts "Jeska's Will" choosing mode 2
    And the stack resolves
    And Alice casts "Vindicate" targeting Bob's "Mountain"
    Then Bob cannot cast "Ashcoat Bear" in exile
