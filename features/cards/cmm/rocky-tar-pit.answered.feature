Feature: Rocky Tar Pit

  @answered @model-labelled @proves:rocky-tar-pit
  Scenario: After Alice activates Rocky Tar Pit, Bob's library was not shuffled
    Given Alice controls "Rocky Tar Pit"
    And Alice has "Mountain", "Swamp" on top of her library
    And Bob has "Mountain", "Swamp" on top of his library
    Then Alice can activate "Rocky Tar Pit"
    When Alice activates "Rocky Tar Pit"
    Then Alice has 1 "Rocky Tar Pit" in graveyard
    When the stack resolves
    Then Alice is asked "search"
    And Alice can answer "search" with Alice's "Swamp" in library
    And Alice can answer "search" with Alice's "Mountain" in library
    And Alice cannot answer "search" with Bob's "Swamp" in library
    And Alice can answer "search" with nothing
    And Alice cannot answer "search" with Bob's "Mountain" in library
    When Alice answers "search" with Alice's "Mountain"
    Then Alice controls 1 "Mountain"
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @answered @model-labelled @proves:rocky-tar-pit
  Scenario: After Alice plays Rocky Tar Pit, Alice cannot activate Rocky Tar Pit
    Given Alice has "Rocky Tar Pit" in hand
    When Alice plays "Rocky Tar Pit"
    Then Alice cannot activate "Rocky Tar Pit"

  @answered @model-labelled @proves:rocky-tar-pit
  Scenario: After Alice activates Rocky Tar Pit, Alice is asked search
    Given it is Bob's upkeep
    And Alice controls "Rocky Tar Pit"
    And Alice has "Mountain" on top of her library
    When Alice activates "Rocky Tar Pit"
    And the stack resolves
    Then Alice is asked "search"
