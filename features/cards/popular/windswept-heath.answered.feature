Feature: Windswept Heath

  @answered @model-labelled @proves:windswept-heath
  Scenario: After Alice activates Windswept Heath, Bob's library was not shuffled
    Given Alice controls "Windswept Heath"
    And Alice has "Plains", "Forest" on top of her library
    And Bob has "Forest", "Plains" on top of his library
    Then Alice can activate "Windswept Heath"
    When Alice activates "Windswept Heath"
    Then Alice has 19 life
    And Alice has 1 "Windswept Heath" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Forest" in library
    And Alice can answer "search" with Alice's "Plains" in library
    And Alice cannot answer "search" with Bob's "Forest" in library
    And Alice can answer "search" with nothing
    And Alice cannot answer "search" with Bob's "Plains" in library
    When Alice answers "search" with Alice's "Forest"
    Then Alice controls 1 "Forest"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:windswept-heath
  Scenario: Alice cannot activate Windswept Heath
    Given Alice controls tapped "Windswept Heath"
    Then Alice cannot activate "Windswept Heath"

  @answered @model-labelled @proves:windswept-heath
  Scenario: After Alice activates Windswept Heath, Alice has priority
    Given Alice controls "Windswept Heath"
    And Alice has "Tundra" on top of her library
    When Alice activates "Windswept Heath"
    And the stack resolves
    And Alice answers "search" with "Tundra"
    Then Alice has priority
