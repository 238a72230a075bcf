Feature: Scalding Tarn

  @answered @model-labelled @proves:scalding-tarn
  Scenario: After Alice activates Scalding Tarn, Bob's library was not shuffled
    Given Alice controls "Scalding Tarn"
    And Alice has "Island", "Mountain" on top of her library
    And Bob has "Mountain" on top of his library
    Then Alice can activate "Scalding Tarn"
    When Alice activates "Scalding Tarn"
    Then Alice has 19 life
    And Alice has 1 "Scalding Tarn" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with "Island" in library
    And Alice can answer "search" with Alice's "Mountain" in library
    And Alice cannot answer "search" with Bob's "Mountain" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with "Island"
    Then Alice controls 1 "Island"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:scalding-tarn
  Scenario: After Alice activates Scalding Tarn, Alice cannot answer search with Bob's Island in library
    Given Alice controls "Scalding Tarn"
    And Alice has "Island" on top of her library
    And Bob has "Island" on top of his library
    When Alice activates "Scalding Tarn"
    And the stack resolves
    Then Alice cannot answer "search" with Bob's "Island" in library

  @answered @model-labelled @proves:scalding-tarn
  Scenario: Alice cannot activate Scalding Tarn
    Given Alice controls tapped "Scalding Tarn"
    Then Alice cannot activate "Scalding Tarn"

  @answered @model-labelled @proves:scalding-tarn
  Scenario: After Alice activates Scalding Tarn, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Scalding Tarn"
    And Alice has "Tundra" on top of her library
    When Alice activates "Scalding Tarn"
    And the stack resolves
    Then Alice is asked "search"
