Feature: Expedition Map

  @answered @model-labelled @proves:expedition-map
  Scenario: After Alice activates Expedition Map, Bob's library was not shuffled
    Given Alice controls "Expedition Map", 2 "Forest"
    And Alice has "Island" on top of her library
    And Bob has "Mountain" on top of his library
    Then Alice can activate "Expedition Map"
    When Alice activates "Expedition Map"
    Then Alice has 1 "Expedition Map" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Mountain" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with "Island"
    Then Alice has 1 "Island" in hand
    And Alice's library was shuffled
    And Alice controls 2 tapped lands
    And "Island" was revealed
    And Bob's library was not shuffled

  @answered @model-labelled @proves:expedition-map
  Scenario: Alice cannot activate Expedition Map
    Given Alice controls tapped "Expedition Map", 2 "Forest"
    Then Alice cannot activate "Expedition Map"

  @answered @model-labelled @proves:expedition-map
  Scenario: After Alice activates Expedition Map, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Expedition Map", 2 "Forest"
    And Alice has "Forest" on top of her library
    When Alice activates "Expedition Map"
    And the stack resolves
    Then Alice is asked "search"
