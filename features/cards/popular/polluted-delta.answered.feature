Feature: Polluted Delta

  @answered @model-labelled @proves:polluted-delta
  Scenario: After Alice activates Polluted Delta, Bob's library was not shuffled
    Given Alice controls "Polluted Delta"
    And Alice has "Swamp", "Island" on top of her library
    And Bob has "Island", "Swamp" on top of his library
    Then Alice can activate "Polluted Delta"
    When Alice activates "Polluted Delta"
    Then Alice has 19 life
    And Alice has 1 "Polluted Delta" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Island" in library
    And Alice can answer "search" with Alice's "Swamp" in library
    And Alice cannot answer "search" with Bob's "Island" in library
    And Alice can answer "search" with nothing
    And Alice cannot answer "search" with Bob's "Swamp" in library
    When Alice answers "search" with Alice's "Island"
    Then Alice controls 1 "Island"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:polluted-delta
  Scenario: Alice cannot activate Polluted Delta
    Given Alice controls tapped "Polluted Delta"
    Then Alice cannot activate "Polluted Delta"

  @answered @model-labelled @proves:polluted-delta
  Scenario: After Alice activates Polluted Delta, Alice is asked search
    Given it is Bob's end step
    And Alice controls "Polluted Delta"
    And Alice has "Badlands" on top of her library
    When Alice activates "Polluted Delta"
    And the top of the stack resolves
    Then Alice is asked "search"
