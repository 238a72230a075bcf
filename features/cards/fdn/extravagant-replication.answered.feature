Feature: Extravagant Replication

  @answered @model-labelled @proves:extravagant-replication
  Scenario: Bob controls no Obsianus Golem by Bob's upkeep
    Given Alice controls "Extravagant Replication", "Obsianus Golem"
    When the game advances to Bob's upkeep
    Then Bob can decline to attack
    When the game advances to Bob's upkeep
    Then Alice controls 2 "Obsianus Golem"
    And Bob controls no "Obsianus Golem"

  @answered @model-labelled @proves:extravagant-replication
  Scenario: Alice controls 2 Scathe Zombies by Alice's upkeep
    Given Alice controls "Extravagant Replication", "Scathe Zombies"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice controls 2 "Scathe Zombies"

  @answered @model-labelled @proves:extravagant-replication
  Scenario: After Alice casts Extravagant Replication, Alice cannot answer target with Ancient Brontodon by Alice's upkeep
    Given Alice controls 6 "Island", "Hill Giant", "Grizzly Bears"
    And Alice has "Extravagant Replication" in hand
    And Bob controls "Ancient Brontodon"
    When Alice casts "Extravagant Replication"
    And the game advances to Alice's upkeep
    Then Alice cannot answer "target" with "Extravagant Replication"
    And Alice cannot answer "target" with "Island"
    And Alice cannot answer "target" with "Ancient Brontodon"
