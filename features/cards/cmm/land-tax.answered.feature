Feature: Land Tax

  @answered @model-labelled @proves:land-tax
  Scenario: Bob's library was not shuffled by Alice's upkeep
    Given it is Bob's end step
    And Alice controls "Land Tax", "Swamp"
    And Alice has "Snow-Covered Forest", "Island" on top of her library
    And Bob controls "Plains", "Island"
    And Bob has "Mountain" on top of his library
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Mountain" in library
    When Alice answers "search" with Alice's "Island", "Snow-Covered Forest"
    Then Alice has 1 "Island" in hand
    And Alice's library was shuffled
    And Alice's "Island" was revealed
    And Bob's library was not shuffled

  @answered @model-labelled @proves:land-tax
  Scenario: Land Tax triggered 0 times by Alice's upkeep
    Given Alice controls "Land Tax", 2 "Swamp", "Darksteel Citadel", "Forest"
    And Bob controls "Swamp", 2 "Plains", "Food Token of Bake into a Pie", "Mountain"
    When the game advances to Alice's upkeep
    Then Alice can decline to attack
    And "Land Tax" triggered 0 times

  @answered @model-labelled @proves:land-tax
  Scenario: Alice can answer search with Alice's Forest in library, Island in library, Island in library by Alice's upkeep
    Given Alice controls "Land Tax"
    And Alice has 2 "Island", "Forest" on top of her library
    And Bob controls "Forest"
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice can answer "search" with Alice's "Forest" in library, "Island" in library, "Island" in library

  @answered @model-labelled @proves:land-tax
  Scenario: Alice cannot answer search with Island in library, Plains in library, Plains in library, Swamp in library by Alice's upkeep
    Given Alice controls "Land Tax"
    And Alice has "Island", "Swamp", 2 "Plains" on top of her library
    And Bob controls "Wastes"
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Island" in library, "Plains" in library, "Plains" in library, "Swamp" in library

  @answered @model-labelled @proves:land-tax
  Scenario: Alice is asked may by Alice's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls "Land Tax"
    And Bob controls "Forest"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:land-tax
  Scenario: After Alice casts Land Tax, Alice's library was not shuffled by Alice's upkeep
    Given Alice controls "Plains"
    And Alice has "Land Tax" in hand
    And Bob controls "Island", "Mountain"
    When Alice casts "Land Tax"
    And the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:land-tax
  Scenario: Alice cannot answer search with Taiga in library by Alice's upkeep
    Given Alice controls "Land Tax"
    And Alice has "Wastes", "Taiga" on top of her library
    And Bob controls "Swamp"
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Taiga" in library

  @answered @model-labelled @proves:land-tax
  Scenario: Bob can decline to attack by Bob's upkeep
    Given it is Bob's upkeep
    And Alice controls "Land Tax"
    And Alice has "Swamp", "Forest" on top of her library
    And Bob controls "Island"
    When the game advances to Bob's upkeep
    And Alice answers "may" with yes
    And Alice answers "search" with "Forest", "Swamp"
    Then Bob can decline to attack

  @answered @model-labelled @proves:land-tax
  Scenario: After Alice casts Land Tax, Alice can decline to attack by Alice's upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Plains", "Forest"
    And Alice has "Land Tax" in hand
    And Bob controls "Forest", "Taiga", "Wastes"
    And Carol controls "Plains"
    When Alice casts "Land Tax"
    And the game advances to Alice's upkeep
    Then Alice can decline to attack

  @answered @model-labelled @proves:land-tax
  Scenario: Alice has priority by Alice's upkeep
    Given Alice controls "Land Tax"
    And Alice has 2 "Forest", "Wastes" on top of her library
    And Bob controls "Swamp"
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Forest", "Forest", "Wastes"
    Then Alice has priority

  @answered @model-labelled @proves:land-tax
  Scenario: After Bob casts Boomerang targeting Dryad Arbor, Alice has priority
    Given Alice controls "Land Tax", 4 "Swamp", "Tundra", "Plains", "Forest", "Mountain", "Island"
    And Bob controls "Snow-Covered Forest", "Mountain", "Wastes", 2 "Swamp", "Forest", "Dryad Arbor", 3 "Island"
    And Bob has "Boomerang" in hand
    When the game advances to Alice's upkeep
    And Bob casts "Boomerang" targeting "Dryad Arbor"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Alice has priority
