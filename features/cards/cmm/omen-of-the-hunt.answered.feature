Feature: Omen of the Hunt

  @answered @model-labelled @proves:omen-of-the-hunt
  Scenario: After Alice casts Omen of the Hunt, Alice controls 4 tapped lands
    Given Alice controls 6 "Forest"
    And Alice has "Omen of the Hunt" in hand
    And Alice has "Dryad Arbor", "Swamp" on top of her library
    And Bob has "Wastes" on top of his library
    When Alice casts "Omen of the Hunt"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Wastes" in library
    And Alice cannot answer "search" with "Dryad Arbor" in library
    When Alice answers "search" with "Swamp"
    Then Alice can activate "Omen of the Hunt"
    And Alice controls 1 "Swamp"
    And Alice's library was shuffled
    And "Omen of the Hunt" has flash
    And Bob's library was not shuffled
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:omen-of-the-hunt
  Scenario: After Alice activates Omen of the Hunt, Alice has Filler on top of her library
    Given Alice controls "Omen of the Hunt", 3 "Forest"
    And Alice has "Island", "Mountain" on top of her library
    When Alice activates "Omen of the Hunt"
    Then Alice has 1 "Omen of the Hunt" in graveyard
    When the stack resolves
    Then Alice is asked "scry"
    And Alice can answer "scry" with "Mountain" in library
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Island", "Mountain"
    And Alice answers "order-cards" with "Island", "Mountain"
    Then Alice controls 3 tapped lands
    And Alice has "Filler" on top of her library

  @answered @model-labelled @proves:omen-of-the-hunt
  Scenario: After Alice casts Omen of the Hunt, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls 3 "Forest"
    And Alice has "Omen of the Hunt" in hand
    And Alice has "Snow-Covered Forest" on top of her library
    When Alice casts "Omen of the Hunt"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"

  @answered @model-labelled @proves:omen-of-the-hunt
  Scenario: After Alice casts Omen of the Hunt, Alice's library was not shuffled
    Given Alice controls 3 "Forest"
    And Alice has "Omen of the Hunt" in hand
    When Alice casts "Omen of the Hunt"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:omen-of-the-hunt
  Scenario: After Alice activates Omen of the Hunt, Alice is asked scry
    Given it is Bob's precombat main phase
    And Alice controls "Omen of the Hunt", 3 "Forest"
    When Alice activates "Omen of the Hunt"
    And the stack resolves
    Then Alice is asked "scry"
