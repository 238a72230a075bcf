Feature: Flood Plain

  @answered @model-labelled @proves:flood-plain
  Scenario: After Alice activates Flood Plain, Bob's library was not shuffled
    Given Alice controls "Flood Plain"
    And Alice has "Plains", "Island" on top of her library
    And Bob has "Tundra" on top of his library
    Then Alice can activate "Flood Plain"
    When Alice activates "Flood Plain"
    Then Alice has 1 "Flood Plain" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Tundra" in library
    And Alice can answer "search" with "Plains" in library
    And Alice can answer "search" with "Island" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with "Plains"
    Then Alice controls 1 "Plains"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:flood-plain
  Scenario: After Alice plays Flood Plain, Alice cannot activate Flood Plain
    Given Alice has "Flood Plain" in hand
    When Alice plays "Flood Plain"
    Then Alice cannot activate "Flood Plain"

  @answered @model-labelled @proves:flood-plain
  Scenario: After Alice activates Flood Plain, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Flood Plain"
    And Alice has "Island" on top of her library
    When Alice activates "Flood Plain"
    And the stack resolves
    Then Alice is asked "search"
