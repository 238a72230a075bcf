Feature: Love Song of Night and Day

  @answered @model-labelled @proves:love-song-of-night-and-day
  Scenario: After Alice casts Love Song of Night and Day, Alice cannot answer target with Grizzly Bears, Grizzly Bears, Alice's Bird Token by Alice's precombat main phase
    Given Alice controls 3 "Plains", 2 "Grizzly Bears"
    And Alice has "Love Song of Night and Day" in hand
    When Alice casts "Love Song of Night and Day"
    And the stack resolves
    Then Alice is asked "number"
    And Alice can answer "number" with 3
    And Alice cannot answer "number" with 4
    When Alice answers "number" with 1
    Then Bob has 2 cards in hand
    And Alice has 2 cards in hand
    When the game advances to Alice's precombat main phase
    And the stack resolves
    Then Alice controls 1 "Bird Token"
    And Alice's "Bird Token" is 1/1
    And Alice's "Bird Token" is white
    And Bob controls no "Bird Token"
    And Alice's "Bird Token" has flying
    When the game advances to Alice's precombat main phase
    Then Alice can answer "target" with "Grizzly Bears"
    And Alice cannot answer "target" with "Plains"
    And Alice can answer "target" with "Grizzly Bears", "Grizzly Bears"
    And Alice cannot answer "target" with "Grizzly Bears", "Grizzly Bears", Alice's "Bird Token"

  @answered @model-labelled @proves:love-song-of-night-and-day
  Scenario: After Alice casts Love Song of Night and Day, Ancient Brontodon is 10/10 by Alice's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains", "Ancient Brontodon"
    And Alice has "Love Song of Night and Day" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Love Song of Night and Day"
    And the stack resolves
    And Alice answers "number" with 1
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice
    When Alice answers "target" with Bob
    Then Carol has 0 cards in hand
    When the game advances to Alice's precombat main phase
    And the game advances to Alice's precombat main phase
    And Alice answers "target" with "Ancient Brontodon", "Scathe Zombies"
    And the stack resolves
    Then "Ancient Brontodon" is 10/10

  @answered @model-labelled @proves:love-song-of-night-and-day
  Scenario: After Alice casts Love Song of Night and Day, Alice controls 1 Bird Token
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Love Song of Night and Day" in hand
    When Alice casts "Love Song of Night and Day"
    And the stack resolves
    And Alice answers "number" with 2
    Then Alice controls 1 "Bird Token"

  @answered @model-labelled @proves:love-song-of-night-and-day
  Scenario: Bob has 1 cards in hand by Alice's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls "Love Song of Night and Day"
    When the game advances to Alice's precombat main phase
    And Alice answers "target" with Carol
    And the stack resolves
    Then Bob has 1 cards in hand
