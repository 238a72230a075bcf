Feature: Evolving Wilds

  @answered @model-labelled @proves:evolving-wilds
  Scenario: After Alice activates Evolving Wilds, Bob's library was not shuffled
    Given Alice controls "Evolving Wilds"
    And Alice has "Island" on top of her library
    And Bob has "Island" on top of his library
    Then Alice can activate "Evolving Wilds"
    When Alice activates "Evolving Wilds"
    Then Alice has 1 "Evolving Wilds" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Island" in library
    When Alice answers "search" with Alice's "Island"
    Then Alice controls 1 tapped land
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:evolving-wilds
  Scenario: Alice cannot activate Evolving Wilds
    Given Alice controls tapped "Evolving Wilds"
    Then Alice cannot activate "Evolving Wilds"

  @answered @model-labelled @proves:evolving-wilds
  Scenario: After Alice activates Evolving Wilds, Alice cannot answer search with Darksteel Citadel in library
    Given Alice controls "Evolving Wilds"
    And Alice has "Forest", "Darksteel Citadel" on top of her library
    When Alice activates "Evolving Wilds"
    And the stack resolves
    Then Alice cannot answer "search" with "Darksteel Citadel" in library

  @answered @model-labelled @proves:evolving-wilds
  Scenario: After Alice activates Evolving Wilds, Alice is asked search
    Given it is Bob's end step
    And Alice controls "Evolving Wilds"
    And Alice has "Snow-Covered Forest" on top of her library
    When Alice activates "Evolving Wilds"
    And the stack resolves
    Then Alice is asked "search"
