Feature: Mystical Teachings

  @answered @model-labelled @proves:mystical-teachings
  Scenario: After Alice casts Mystical Teachings, Bob's library was not shuffled
    Given it is Bob's precombat main phase
    And Alice controls 4 "Island"
    And Alice has "Mystical Teachings" in hand
    And Alice has "Ashcoat Bear", "Angel's Mercy" on top of her library
    And Bob has "Ashcoat Bear", "Giant Growth" on top of his library
    When Alice casts "Mystical Teachings"
    And the stack resolves
    Then Alice is asked "search"
    And Alice cannot answer "search" with "Giant Growth" in library
    And Alice can answer "search" with nothing
    And Alice can answer "search" with "Angel's Mercy" in library
    And Alice can answer "search" with Alice's "Ashcoat Bear" in library
    And Alice cannot answer "search" with Bob's "Ashcoat Bear" in library
    When Alice answers "search" with Alice's "Ashcoat Bear"
    Then Alice has 1 "Ashcoat Bear" in hand
    And Alice's library was shuffled
    And Alice's "Ashcoat Bear" was revealed
    And Bob's library was not shuffled

  @answered @model-labelled @proves:mystical-teachings
  Scenario: After Alice casts Mystical Teachings in graveyard using flashback, Alice controls 6 tapped lands
    Given Alice controls 4 "Island", 2 "Swamp"
    And Alice has "Mystical Teachings" in graveyard
    Then Alice can cast "Mystical Teachings" in graveyard using flashback
    When Alice casts "Mystical Teachings" in graveyard using flashback
    And the stack resolves
    Then Alice controls 6 tapped lands
