Feature: Khalni Heart Expedition

  @answered @model-labelled @proves:khalni-heart-expedition
  Scenario: After Alice plays Island, Khalni Heart Expedition has 1 quest counters
    Given Alice controls "Khalni Heart Expedition"
    And Alice has "Island" in hand
    Then Alice cannot activate "Khalni Heart Expedition"
    When Alice plays "Island"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Khalni Heart Expedition" has 1 quest counters

  @answered @model-labelled @proves:khalni-heart-expedition
  Scenario: After Alice activates Khalni Heart Expedition, Alice controls 2 tapped lands
    Given Alice controls "Khalni Heart Expedition"
    And Alice has "Forest", "Swamp" on top of her library
    And Bob has "Mountain" on top of his library
    And "Khalni Heart Expedition" has 3 quest counters
    Then Alice can activate "Khalni Heart Expedition"
    When Alice activates "Khalni Heart Expedition"
    Then Alice has 1 "Khalni Heart Expedition" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with "Forest" in library, "Swamp" in library
    And Alice cannot answer "search" with "Mountain" in library
    When Alice answers "search" with "Forest", "Swamp"
    Then Alice controls 1 "Forest"
    And Alice's library was shuffled
    And Bob's library was not shuffled
    And Alice controls 2 tapped lands

  @answered @model-labelled @proves:khalni-heart-expedition
  Scenario: Alice cannot activate Khalni Heart Expedition
    Given Alice controls "Khalni Heart Expedition"
    And "Khalni Heart Expedition" has 2 quest counters
    Then Alice cannot activate "Khalni Heart Expedition"

  @answered @model-labelled @proves:khalni-heart-expedition
  Scenario: After Alice activates Khalni Heart Expedition, Alice cannot answer search with Taiga in library
    Given Alice controls "Khalni Heart Expedition"
    And Alice has "Plains", "Taiga" on top of her library
    And "Khalni Heart Expedition" has 3 quest counters
    When Alice activates "Khalni Heart Expedition"
    And the stack resolves
    Then Alice cannot answer "search" with "Taiga" in library

  @answered @model-labelled @proves:khalni-heart-expedition
  Scenario: After Bob plays Forest, Bob can decline to attack
    Given Alice controls "Khalni Heart Expedition"
    And Bob has "Forest" on top of his library
    When the game advances to Bob's precombat main phase
    And Bob plays "Forest"
    Then Bob can decline to attack

  @answered @model-labelled @proves:khalni-heart-expedition
  Scenario: After Alice activates Khalni Heart Expedition, Alice cannot answer search with Island in library, Island in library, Mountain in library
    Given Alice controls "Khalni Heart Expedition"
    And Alice has "Mountain", 2 "Island" on top of her library
    And "Khalni Heart Expedition" has 4 quest counters
    When Alice activates "Khalni Heart Expedition"
    And the stack resolves
    Then Alice cannot answer "search" with "Island" in library, "Island" in library, "Mountain" in library

  @answered @model-labelled @proves:khalni-heart-expedition
  Scenario: After Alice activates Khalni Heart Expedition, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Khalni Heart Expedition"
    And Alice has "Island" on top of her library
    And "Khalni Heart Expedition" has 4 quest counters
    When Alice activates "Khalni Heart Expedition"
    And the stack resolves
    Then Alice is asked "search"

  @answered @model-labelled @proves:khalni-heart-expedition
  Scenario: After Alice casts Sky Skiff, Alice has priority
    Given Alice controls "Khalni Heart Expedition", 2 "Forest"
    And Alice has "Sky Skiff" in hand
    When Alice casts "Sky Skiff"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:khalni-heart-expedition
  Scenario: After Alice plays Swamp, Alice has priority
    Given Alice controls "Khalni Heart Expedition"
    And Alice has "Swamp" in hand
    When Alice plays "Swamp"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
