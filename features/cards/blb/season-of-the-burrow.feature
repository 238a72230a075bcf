Feature: Season of the Burrow

  @proves:season-of-the-burrow
  Scenario: The modes may add up to five and no more
    Given Alice controls 6 "Plains", "Grizzly Bears"
    And Alice has "Season of the Burrow" in hand
    And Alice has "Memnite" in graveyard
    When Alice casts "Season of the Burrow"
    Then Alice can answer "mode" with 1, 1, 3
    And Alice cannot answer "mode" with 1, 1, 1, 3
    And Alice cannot answer "mode" with 2, 2, 2
