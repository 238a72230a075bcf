Feature: Season of Gathering

  @proves:season-of-gathering
  Scenario: The modes may add up to five and no more
    Given Alice controls 6 "Forest"
    And Alice has "Season of Gathering" in hand
    When Alice casts "Season of Gathering"
    Then Alice can answer "mode" with 1, 1, 3
    And Alice cannot answer "mode" with 1, 1, 1, 3
    And Alice cannot answer "mode" with 2, 2, 2
