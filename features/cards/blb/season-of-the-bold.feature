Feature: Season of the Bold

  @proves:season-of-the-bold
  Scenario: The modes may add up to five and no more
    Given Alice controls 6 "Mountain", "Grizzly Bears"
    And Alice has "Season of the Bold" in hand
    And Alice has "Memnite" in graveyard
    When Alice casts "Season of the Bold"
    Then Alice can answer "mode" with 1, 1, 3
    And Alice cannot answer "mode" with 1, 1, 1, 3
    And Alice cannot answer "mode" with 2, 2, 2
