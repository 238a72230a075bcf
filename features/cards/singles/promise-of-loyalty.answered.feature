Feature: Promise of Loyalty

  @answered @model-labelled @proves:promise-of-loyalty
  Scenario: After Alice casts Promise of Loyalty, Carol cannot attack Alice's Jace Beleren with Scathe Zombies by Carol's beginning of combat
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Plains", "Hill Giant", "Scathe Zombies", "Jace Beleren"
    And Alice has "Promise of Loyalty" in hand
    And Bob controls "Pearled Unicorn", "Jace Beleren", "Hill Giant"
    And Carol controls "Air Elemental", "Scathe Zombies"
    When Alice casts "Promise of Loyalty"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Plains"
    When Alice answers "choose" with Alice's "Scathe Zombies"
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with Alice's "Hill Giant"
    When Bob answers "choose" with Bob's "Hill Giant"
    Then Carol is asked "choose"
    And Carol cannot answer "choose" with "Pearled Unicorn"
    When Carol answers "choose" with Carol's "Scathe Zombies"
    Then Alice can attack Bob's "Jace Beleren" with "Scathe Zombies"
    And Bob has 1 "Pearled Unicorn" in graveyard
    And Alice can attack Bob with "Scathe Zombies"
    And Alice's "Scathe Zombies" has 1 vow counters
    And Carol has 1 "Air Elemental" in graveyard
    And Alice has 1 "Hill Giant" in graveyard
    When the game advances to Carol's beginning of combat
    Then Carol cannot attack Alice with "Scathe Zombies"
    And Carol cannot attack Alice's "Jace Beleren" with "Scathe Zombies"
