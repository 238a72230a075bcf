Feature: Micromancer

  @answered @model-labelled @proves:micromancer
  Scenario: After Alice casts Micromancer, Bob's library was not shuffled
    Given Alice controls 4 "Island"
    And Alice has "Micromancer" in hand
    And Alice has "Lava Spike", "Giant Growth" on top of her library
    And Bob has "Bump in the Night", "Reach Through Mists" on top of his library
    When Alice casts "Micromancer"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with Alice's "Filler" in library
    And Alice cannot answer "search" with "Reach Through Mists" in library
    And Alice can answer "search" with "Giant Growth" in library
    And Alice can answer "search" with "Lava Spike" in library
    And Alice cannot answer "search" with "Bump in the Night" in library
    When Alice answers "search" with "Lava Spike"
    Then Alice has 1 "Lava Spike" in hand
    And Alice's library was shuffled
    And "Lava Spike" was revealed
    And Bob's library was not shuffled

  @answered @model-labelled @proves:micromancer
  Scenario: After Alice casts Micromancer, Alice cannot answer search with Unholy Strength in library
    Given Alice controls 4 "Island"
    And Alice has "Micromancer" in hand
    And Alice has "Lava Spike", "Unholy Strength" on top of her library
    When Alice casts "Micromancer"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Unholy Strength" in library

  @answered @model-labelled @proves:micromancer
  Scenario: After Alice casts Micromancer, Alice cannot answer search with Angel's Mercy in library
    Given Alice controls 4 "Island"
    And Alice has "Micromancer" in hand
    And Alice has "Reach Through Mists", "Angel's Mercy" on top of her library
    When Alice casts "Micromancer"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot answer "search" with "Angel's Mercy" in library

  @answered @model-labelled @proves:micromancer
  Scenario: After Alice casts Micromancer, Alice's library was not shuffled
    Given Alice controls 4 "Island"
    And Alice has "Micromancer" in hand
    When Alice casts "Micromancer"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled

  @answered @model-labelled @proves:micromancer
  Scenario: After Alice casts Micromancer, Alice has priority
    Given Alice controls 4 "Island"
    And Alice has "Micromancer" in hand
    And Alice has "Tarfire" on top of her library
    When Alice casts "Micromancer"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Tarfire"
    Then Alice has priority
