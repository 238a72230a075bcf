Feature: Bloodstained Mire

  @answered @model-labelled @proves:bloodstained-mire
  Scenario: After Alice activates Bloodstained Mire, Alice cannot answer search with Bob's Swamp in library
    Given Alice controls "Bloodstained Mire"
    And Alice has "Swamp" on top of her library
    And Bob has "Swamp" on top of his library
    When Alice activates "Bloodstained Mire"
    And the stack resolves
    Then Alice cannot answer "search" with Bob's "Swamp" in library

  @answered @model-labelled @proves:bloodstained-mire
  Scenario: Alice cannot activate Bloodstained Mire
    Given Alice controls tapped "Bloodstained Mire"
    Then Alice cannot activate "Bloodstained Mire"

  @answered @model-labelled @proves:bloodstained-mire
  Scenario: After Alice activates Bloodstained Mire, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Bloodstained Mire"
    And Alice has "Taiga" on top of her library
    When Alice activates "Bloodstained Mire"
    And the stack resolves
    Then Alice is asked "search"

  @answered @model-labelled @proves:bloodstained-mire
  Scenario: After Alice activates Bloodstained Mire, Bob's library was not shuffled
    Given Alice controls "Bloodstained Mire"
    And Alice has "Mountain" on top of her library
    And Bob has "Taiga" on top of his library
    When Alice activates "Bloodstained Mire"
    Then Alice has 19 life
    And Alice has 1 "Bloodstained Mire" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with nothing
    And Alice cannot answer "search" with "Taiga" in library
    When Alice answers "search" with "Mountain"
    Then Alice controls 1 "Mountain"
    And Alice's library was shuffled
    And Bob's library was not shuffled
