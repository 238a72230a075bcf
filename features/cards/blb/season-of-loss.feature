Feature: Season of Loss

  @proves:season-of-loss
  Scenario: The modes may add up to five and no more
    Given Alice controls 6 "Swamp", "Grizzly Bears"
    And Alice has "Season of Loss" in hand
    And Alice has "Memnite" in graveyard
    When Alice casts "Season of Loss"
    Then Alice can answer "mode" with 1, 1, 3
    And Alice cannot answer "mode" with 1, 1, 1, 3
    And Alice cannot answer "mode" with 2, 2, 2
