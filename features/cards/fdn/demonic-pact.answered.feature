Feature: Demonic Pact

  @answered @model-labelled @proves:demonic-pact
  Scenario: After Alice casts Demonic Pact, Bob does not lose by Alice's upkeep
    Given Alice controls 4 "Swamp"
    And Alice has "Demonic Pact" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Demonic Pact"
    And the game advances to Alice's upkeep
    Then Alice is asked "mode"
    And Alice can answer "mode" with 4
    When Alice answers "mode" with 1
    Then Alice is asked "target"
    And Alice can answer "target" with "Obsianus Golem"
    When Alice answers "target" with Bob
    Then Alice has 20 life
    When the game advances to Alice's upkeep
    Then Alice cannot answer "mode" with 1
    When Alice answers "mode" with 4
    Then Alice has 24 life
    When the stack resolves
    Then Bob has 16 life
    And Alice loses
    And Bob does not lose

  @answered @model-labelled @proves:demonic-pact
  Scenario: Alice has 1 Scathe Zombies in hand by Alice's upkeep
    Given Alice controls "Demonic Pact"
    And Alice has "Scathe Zombies" in hand
    And Bob has "Pearled Unicorn", "Air Elemental" in hand
    When the game advances to Alice's upkeep
    And Alice answers "mode" with 2
    And the stack resolves
    Then Bob is asked "discard"
    And Bob can answer "discard" with "Pearled Unicorn" in hand, "Air Elemental" in hand
    When Bob answers "discard" with "Pearled Unicorn", "Air Elemental"
    Then Bob has 1 "Pearled Unicorn" in graveyard
    And Alice has 1 "Scathe Zombies" in hand

  @answered @model-labelled @proves:demonic-pact
  Scenario: Bob has 1 cards in hand by Alice's upkeep
    Given Alice controls "Demonic Pact"
    When the game advances to Alice's upkeep
    And Alice answers "mode" with 4
    Then Bob has 1 cards in hand
    And Alice has priority

  @answered @model-labelled @proves:demonic-pact
  Scenario: Bob has 1 Merfolk of the Pearl Trident in hand by Bob's precombat main phase
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Demonic Pact"
    And Bob has "Merfolk of the Pearl Trident" in hand
    When the game advances to Bob's precombat main phase
    And Alice answers "mode" with 2
    Then Alice cannot answer "target" with Alice
    When Alice answers "target" with Carol
    Then Bob has 1 "Merfolk of the Pearl Trident" in hand

  @answered @model-labelled @proves:demonic-pact
  Scenario: Bob has 1 cards in hand by Alice's upkeep (2)
    Given Alice controls "Demonic Pact"
    When the game advances to Alice's upkeep
    And Alice answers "mode" with 3
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 1 cards in hand
