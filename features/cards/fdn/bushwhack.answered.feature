Feature: Bushwhack

  @answered @model-labelled @proves:bushwhack
  Scenario: After Alice casts Bushwhack choosing mode 1, Bob's library was not shuffled
    Given Alice controls "Forest"
    And Alice has "Bushwhack" in hand
    And Alice has "Forest" on top of her library
    And Bob controls "Savannah Lions"
    And Bob has "Mountain" on top of his library
    Then Alice cannot cast "Bushwhack" choosing mode 2
    And Alice can cast "Bushwhack"
    When Alice casts "Bushwhack" choosing mode 1
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Mountain" in library
    When Alice answers "search" with Alice's "Forest"
    Then Alice has 1 "Forest" in hand
    And Alice's library was shuffled
    And Alice's "Forest" was revealed
    And Bob's library was not shuffled

  @answered @model-labelled @proves:bushwhack
  Scenario: After Alice casts Bushwhack choosing mode 2 targeting Craw Wurm then Grizzly Bears, Bob has 1 Grizzly Bears in graveyard
    Given Alice controls "Forest", "Craw Wurm"
    And Alice has "Bushwhack" in hand
    And Bob controls "Bonesplitter", "Grizzly Bears"
    Then Alice can cast "Bushwhack" choosing mode 2 targeting "Craw Wurm" then "Grizzly Bears"
    And Alice cannot cast "Bushwhack" choosing mode 2 targeting "Craw Wurm" then "Bonesplitter"
    And Alice cannot cast "Bushwhack" choosing mode 2 targeting "Craw Wurm" then "Craw Wurm"
    When Alice casts "Bushwhack" choosing mode 2 targeting "Craw Wurm" then "Grizzly Bears"
    And the stack resolves
    Then Bob has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:bushwhack
  Scenario: Alice can cast Bushwhack choosing mode 2 targeting Hill Giant then Ancient Brontodon
    Given the players are Alice, Bob and Carol
    And Alice controls "Forest", "Hill Giant"
    And Alice has "Bushwhack" in hand
    And Bob controls "Ancient Brontodon"
    Then Alice can cast "Bushwhack" choosing mode 2 targeting "Hill Giant" then "Ancient Brontodon"

  @answered @model-labelled @proves:bushwhack
  Scenario: After Alice casts Bushwhack choosing mode 1, Alice cannot answer search with Taiga in library
    Given Alice controls "Forest"
    And Alice has "Bushwhack" in hand
    And Alice has "Forest", "Taiga" on top of her library
    When Alice casts "Bushwhack" choosing mode 1
    And the stack resolves
    Then Alice cannot answer "search" with "Taiga" in library

  @answered @model-labelled @proves:bushwhack
  Scenario: After Alice casts Bushwhack choosing mode 1, Alice has priority
    Given Alice controls "Forest"
    And Alice has "Bushwhack" in hand
    And Alice has "Plains" on top of her library
    When Alice casts "Bushwhack" choosing mode 1
    And the stack resolves
    And Alice answers "search" with "Plains"
    Then Alice has priority
