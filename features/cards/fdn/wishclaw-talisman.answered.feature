Feature: Wishclaw Talisman

  @answered @model-labelled @proves:wishclaw-talisman
  Scenario: After Alice activates Wishclaw Talisman, Alice controls 1 tapped land
    Given it is Bob's end step
    And Alice controls "Wishclaw Talisman", "Swamp"
    And Alice has "Grizzly Bears" on top of her library
    And Bob has "Craw Wurm" on top of his library
    And "Wishclaw Talisman" has 1 wish counter
    Then Alice cannot activate "Wishclaw Talisman"
    When the game advances to Alice's upkeep
    Then Alice can activate "Wishclaw Talisman"
    When Alice activates "Wishclaw Talisman"
    Then "Wishclaw Talisman" has no wish counters
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Craw Wurm" in library
    When Alice answers "search" with "Grizzly Bears"
    Then Bob controls 1 "Wishclaw Talisman"
    And Alice has 1 "Grizzly Bears" in hand
    And Alice's library was shuffled
    And "Wishclaw Talisman" is tapped
    And Bob's library was not shuffled
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:wishclaw-talisman
  Scenario: After Alice casts Wishclaw Talisman, Wishclaw Talisman has 3 wish counters
    Given Alice controls 2 "Swamp"
    And Alice has "Wishclaw Talisman" in hand
    When Alice casts "Wishclaw Talisman"
    And the top of the stack resolves
    Then "Wishclaw Talisman" has 3 wish counters

  @answered @model-labelled @proves:wishclaw-talisman
  Scenario: After Alice activates Wishclaw Talisman, Carol controls 1 Wishclaw Talisman
    Given the players are Alice, Bob and Carol
    And Alice controls "Wishclaw Talisman", "Swamp"
    And Alice has "Craw Wurm" on top of her library
    And "Wishclaw Talisman" has 2 wish counters
    When Alice activates "Wishclaw Talisman"
    And the stack resolves
    And Alice answers "search" with "Craw Wurm"
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Alice
    When Alice answers "choose" with Carol
    Then Carol controls 1 "Wishclaw Talisman"

  @answered @model-labelled @proves:wishclaw-talisman
  Scenario: After Alice activates Wishclaw Talisman, Bob controls 1 Wishclaw Talisman by Bob's upkeep
    Given Alice controls "Wishclaw Talisman", "Swamp"
    And Alice has "Seal of Fire" on top of her library
    And "Wishclaw Talisman" has 2 wish counters
    When Alice activates "Wishclaw Talisman"
    And the stack resolves
    And Alice answers "search" with "Seal of Fire"
    And the game advances to Bob's upkeep
    Then Bob controls 1 "Wishclaw Talisman"

  @answered @model-labelled @proves:wishclaw-talisman
  Scenario: After Alice activates Wishclaw Talisman, Alice has priority
    Given the players are Alice, Bob and Carol
    And Alice controls "Wishclaw Talisman", "Swamp"
    And Alice has "Taiga" on top of her library
    And "Wishclaw Talisman" has 6 wish counters
    When Alice activates "Wishclaw Talisman"
    And the stack resolves
    And Alice answers "search" with "Taiga"
    And Alice answers "choose" with Carol
    Then Alice has priority
