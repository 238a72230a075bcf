Feature: Arid Mesa

  @answered @model-labelled @proves:arid-mesa
  Scenario: After Alice activates Arid Mesa, Bob's library was not shuffled
    Given Alice controls "Arid Mesa"
    And Alice has "Mountain", "Plains" on top of her library
    And Bob has "Plains", "Mountain" on top of his library
    Then Alice can activate "Arid Mesa"
    When Alice activates "Arid Mesa"
    Then Alice has 19 life
    And Alice has 1 "Arid Mesa" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Mountain" in library
    And Alice can answer "search" with Alice's "Plains" in library
    And Alice cannot answer "search" with Bob's "Mountain" in library
    And Alice can answer "search" with nothing
    And Alice cannot answer "search" with Bob's "Plains" in library
    When Alice answers "search" with Alice's "Mountain"
    Then Alice controls 1 "Mountain"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:arid-mesa
  Scenario: Alice cannot activate Arid Mesa
    Given Alice controls tapped "Arid Mesa"
    Then Alice cannot activate "Arid Mesa"

  @answered @model-labelled @proves:arid-mesa
  Scenario: After Alice activates Arid Mesa, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Arid Mesa"
    And Alice has "Plains" on top of her library
    When Alice activates "Arid Mesa"
    And the stack resolves
    Then Alice is asked "search"
