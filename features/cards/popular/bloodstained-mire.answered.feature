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
