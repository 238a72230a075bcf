Feature: Misty Rainforest

  @answered @model-labelled @proves:misty-rainforest
  Scenario: After Alice activates Misty Rainforest, Bob's library was not shuffled
    Given Alice controls "Misty Rainforest"
    And Alice has "Island", "Forest" on top of her library
    And Bob has "Island", "Forest" on top of his library
    Then Alice can activate "Misty Rainforest"
    When Alice activates "Misty Rainforest"
    Then Alice has 19 life
    And Alice has 1 "Misty Rainforest" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Forest" in library
    And Alice can answer "search" with Alice's "Island" in library
    And Alice cannot answer "search" with Bob's "Forest" in library
    And Alice cannot answer "search" with Bob's "Island" in library
    When Alice answers "search" with nothing
    Then Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:misty-rainforest
  Scenario: After Alice activates Misty Rainforest, Alice controls 1 Dryad Arbor
    Given it is Bob's precombat main phase
    And Alice controls "Misty Rainforest"
    And Alice has "Dryad Arbor" on top of her library
    When Alice activates "Misty Rainforest"
    And the stack resolves
    Then Alice is asked "search"
    When Alice answers "search" with "Dryad Arbor"
    Then Alice controls 1 "Dryad Arbor"

  @answered @model-labelled @proves:misty-rainforest
  Scenario: Alice cannot activate Misty Rainforest
    Given Alice controls tapped "Misty Rainforest"
    Then Alice cannot activate "Misty Rainforest"
