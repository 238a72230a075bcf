Feature: Windcaller Aven

  @answered @model-labelled @proves:windcaller-aven
  Scenario: Windcaller Aven has cycling
    Given Alice controls "Windcaller Aven"
    Then "Windcaller Aven" has flying
    And "Windcaller Aven" has cycling

  @answered @model-labelled @proves:windcaller-aven
  Scenario: After Alice uses cycling of Windcaller Aven in hand, Ancient Brontodon does not have flying by Bob's upkeep
    Given Alice controls "Island", "Ancient Brontodon", "Grizzly Bears"
    And Alice has "Windcaller Aven" in hand
    Then Alice can use cycling of "Windcaller Aven" in hand
    When Alice uses cycling of "Windcaller Aven" in hand
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Island"
    When Alice answers "target" with "Ancient Brontodon"
    And the stack resolves
    Then "Ancient Brontodon" has flying
    And Alice controls 1 tapped land
    When the game advances to Bob's upkeep
    Then "Ancient Brontodon" does not have flying

  @answered @model-labelled @proves:windcaller-aven
  Scenario: After Alice uses cycling of Windcaller Aven in hand and Alice uses cycling of Barren Moor in hand, Merfolk of the Pearl Trident does not have flying
    Given Alice controls "Island", "Merfolk of the Pearl Trident", "Swamp"
    And Alice has "Windcaller Aven", "Barren Moor" in hand
    When Alice uses cycling of "Windcaller Aven" in hand
    And the game advances to Bob's precombat main phase
    And Alice uses cycling of "Barren Moor" in hand
    And the stack resolves
    Then "Merfolk of the Pearl Trident" does not have flying
