Feature: Wayfarer's Bauble

  @answered @model-labelled @proves:wayfarers-bauble
  Scenario: After Alice activates Wayfarer's Bauble, Bob's library was not shuffled
    Given Alice controls "Wayfarer's Bauble", 2 "Forest"
    And Alice has "Swamp" on top of her library
    And Bob has "Mountain" on top of his library
    Then Alice can activate "Wayfarer's Bauble"
    When Alice activates "Wayfarer's Bauble"
    Then Alice has 1 "Wayfarer's Bauble" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Mountain" in library
    When Alice answers "search" with "Swamp"
    Then Alice controls 3 tapped lands
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:wayfarers-bauble
  Scenario: After Alice activates Wayfarer's Bauble, Alice cannot answer search with Tundra in library
    Given Alice controls "Wayfarer's Bauble", 2 "Forest"
    And Alice has "Tundra", "Swamp" on top of her library
    When Alice activates "Wayfarer's Bauble"
    And the stack resolves
    Then Alice cannot answer "search" with "Tundra" in library

  @answered @model-labelled @proves:wayfarers-bauble
  Scenario: Alice cannot activate Wayfarer's Bauble
    Given Alice controls tapped "Wayfarer's Bauble", 2 "Forest"
    Then Alice cannot activate "Wayfarer's Bauble"

  @answered @model-labelled @proves:wayfarers-bauble
  Scenario: After Alice activates Wayfarer's Bauble, Alice is asked search
    Given it is Bob's precombat main phase
    And Alice controls "Wayfarer's Bauble", 2 "Forest"
    And Alice has "Mountain" on top of her library
    When Alice activates "Wayfarer's Bauble"
    And the stack resolves
    Then Alice is asked "search"
