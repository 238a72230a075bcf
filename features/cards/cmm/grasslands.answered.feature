Feature: Grasslands

  @answered @model-labelled @proves:grasslands
  Scenario: After Alice activates Grasslands, Bob's library was not shuffled
    Given Alice controls "Grasslands"
    And Alice has "Forest", "Plains" on top of her library
    And Bob has "Plains", "Taiga" on top of his library
    Then Alice can activate "Grasslands"
    When Alice activates "Grasslands"
    Then Alice has 1 "Grasslands" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with "Forest" in library
    And Alice can answer "search" with Alice's "Plains" in library
    And Alice cannot answer "search" with "Taiga" in library
    And Alice can answer "search" with nothing
    And Alice cannot answer "search" with Bob's "Plains" in library
    When Alice answers "search" with "Forest"
    Then Alice controls 1 "Forest"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:grasslands
  Scenario: After Alice plays Grasslands, Alice cannot activate Grasslands
    Given Alice has "Grasslands" in hand
    When Alice plays "Grasslands"
    Then Alice cannot activate "Grasslands"

  @answered @model-labelled @proves:grasslands
  Scenario: After Alice activates Grasslands, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Grasslands"
    And Alice has "Forest" on top of her library
    When Alice activates "Grasslands"
    And the stack resolves
    Then Alice is asked "search"
