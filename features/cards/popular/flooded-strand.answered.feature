Feature: Flooded Strand

  @answered @model-labelled @proves:flooded-strand
  Scenario: After Alice activates Flooded Strand, Bob's library was not shuffled
    Given Alice controls "Flooded Strand"
    And Alice has "Island", "Plains" on top of her library
    And Bob has "Island" on top of his library
    Then Alice can activate "Flooded Strand"
    When Alice activates "Flooded Strand"
    Then Alice has 19 life
    And Alice has 1 "Flooded Strand" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with "Plains" in library
    And Alice can answer "search" with Alice's "Island" in library
    And Alice cannot answer "search" with Bob's "Island" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with Alice's "Island"
    Then Alice controls 1 "Island"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:flooded-strand
  Scenario: After Alice activates Flooded Strand, Alice cannot answer search with Tundra in library
    Given Alice controls "Flooded Strand"
    And Alice has "Plains" on top of her library
    And Bob has "Tundra" on top of his library
    When Alice activates "Flooded Strand"
    And the stack resolves
    Then Alice cannot answer "search" with "Tundra" in library

  @answered @model-labelled @proves:flooded-strand
  Scenario: Alice cannot activate Flooded Strand
    Given Alice controls tapped "Flooded Strand"
    Then Alice cannot activate "Flooded Strand"

  @answered @model-labelled @proves:flooded-strand
  Scenario: After Alice activates Flooded Strand, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Flooded Strand"
    And Alice has "Plains" on top of her library
    When Alice activates "Flooded Strand"
    And the stack resolves
    Then Alice is asked "search"
