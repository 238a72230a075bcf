Feature: Season of Weaving

  @proves:season-of-weaving
  Scenario: The modes may add up to five and no more
    Given Alice controls 6 "Island", "Grizzly Bears"
    And Alice has "Season of Weaving" in hand
    And Alice has "Memnite" in graveyard
    When Alice casts "Season of Weaving"
    Then Alice can answer "mode" with 1, 1, 3
    And Alice cannot answer "mode" with 1, 1, 1, 3
    And Alice cannot answer "mode" with 2, 2, 2
