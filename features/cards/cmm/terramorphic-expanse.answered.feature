Feature: Terramorphic Expanse

  @answered @model-labelled @proves:terramorphic-expanse
  Scenario: After Alice plays Terramorphic Expanse and Alice activates Terramorphic Expanse, Bob's library was not shuffled
    Given Alice has "Terramorphic Expanse" in hand
    And Alice has "Darksteel Citadel", "Forest" on top of her library
    And Bob has "Forest" on top of his library
    When Alice plays "Terramorphic Expanse"
    Then Alice can activate "Terramorphic Expanse"
    When Alice activates "Terramorphic Expanse"
    Then Alice has 1 "Terramorphic Expanse" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Forest" in library
    And Alice cannot answer "search" with "Darksteel Citadel" in library
    When Alice answers "search" with Alice's "Forest"
    Then Alice controls 1 tapped land
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:terramorphic-expanse
  Scenario: Alice cannot activate Terramorphic Expanse
    Given Alice controls tapped "Terramorphic Expanse"
    Then Alice cannot activate "Terramorphic Expanse"

  @answered @model-labelled @proves:terramorphic-expanse
  Scenario: After Alice activates Terramorphic Expanse, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Terramorphic Expanse"
    And Alice has "Plains" on top of her library
    When Alice activates "Terramorphic Expanse"
    And the stack resolves
    Then Alice is asked "search"
