Feature: Tinybones, Bauble Burglar

  @answered @model-labelled @proves:tinybones-bauble-burglar
  Scenario: After Alice activates Tinybones, Bauble Burglar, Bob has 2 cards in exile by Alice's precombat main phase
    Given Alice controls "Tinybones, Bauble Burglar", 3 "Swamp", "Island"
    And Alice has "Mind Rot", "Boomerang" in hand
    And Bob has "Hill Giant" in exile
    Then Alice can activate "Tinybones, Bauble Burglar"
    And Alice cannot cast "Hill Giant" in exile
    When Alice casts "Mind Rot" targeting Alice
    And the game advances to Alice's precombat main phase
    And Alice activates "Tinybones, Bauble Burglar"
    And the stack resolves
    Then Alice has 1 "Boomerang" in graveyard
    And Alice controls 4 tapped lands
    And "Tinybones, Bauble Burglar" is tapped
    And Alice has 1 cards in hand
    When the game advances to Alice's precombat main phase
    Then Bob has 2 cards in exile

  @answered @model-labelled @proves:tinybones-bauble-burglar
  Scenario: After Alice activates Tinybones, Bauble Burglar and Alice casts Boomerang, Alice cannot activate Tinybones, Bauble Burglar
    Given Alice controls "Tinybones, Bauble Burglar", 2 "Island", "Plains", 2 "Mountain", 2 "Forest", "Swamp"
    And Alice has "Boomerang" in hand
    And Bob has "Ancient Brontodon", "Isamaru, Hound of Konda" in hand
    When Alice activates "Tinybones, Bauble Burglar"
    And the stack resolves
    Then Bob is asked "discard"
    When Bob answers "discard" with "Ancient Brontodon"
    Then "Ancient Brontodon" in exile has 1 stash counters
    When the game advances to Alice's precombat main phase
    Then Alice can cast "Ancient Brontodon" in exile
    When Alice casts "Boomerang" targeting "Tinybones, Bauble Burglar"
    Then Alice cannot activate "Tinybones, Bauble Burglar"

  @answered @model-labelled @proves:tinybones-bauble-burglar
  Scenario: After Alice activates Tinybones, Bauble Burglar, Alice cannot cast Boomerang in exile by Bob's precombat main phase
    Given Alice controls "Tinybones, Bauble Burglar", "Plains", 2 "Mountain", 2 "Forest", "Swamp"
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice activates "Tinybones, Bauble Burglar"
    And the stack resolves
    Then Alice can cast "Boomerang" in exile
    And Bob cannot cast "Boomerang" in exile
    When the game advances to Bob's precombat main phase
    Then Alice cannot cast "Boomerang" in exile

  @answered @model-labelled @proves:tinybones-bauble-burglar
  Scenario: After Alice activates Tinybones, Bauble Burglar, Alice can cast Savannah Lions in exile
    Given the players are Alice, Bob and Carol
    And Alice controls "Tinybones, Bauble Burglar", 5 "Swamp"
    And Bob has "Savannah Lions" in hand
    And Carol has "Circle of Protection: Red" in hand
    When Alice activates "Tinybones, Bauble Burglar"
    And the stack resolves
    Then Carol has 1 "Circle of Protection: Red" in exile
    And Bob has 1 "Savannah Lions" in exile
    And Alice can cast "Savannah Lions" in exile

  @answered @model-labelled @proves:tinybones-bauble-burglar
  Scenario: After Alice casts Tinybones, Bauble Burglar and Carol casts Mind Rot, Bob has 3 cards in exile
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Swamp"
    And Alice has "Tinybones, Bauble Burglar" in hand
    And Bob has "Savannah Lions" in hand
    And Carol controls 3 "Swamp"
    And Carol has "Merfolk of the Pearl Trident", "Mind Rot" in hand
    When Alice casts "Tinybones, Bauble Burglar"
    And the game advances to Alice's precombat main phase
    And Alice activates "Tinybones, Bauble Burglar"
    And the stack resolves
    And Bob answers "discard" with "Savannah Lions"
    And Carol answers "discard" with "Merfolk of the Pearl Trident"
    And the game advances to Carol's precombat main phase
    And Carol casts "Mind Rot" targeting Bob
    And the stack resolves
    Then Bob has 3 cards in exile
