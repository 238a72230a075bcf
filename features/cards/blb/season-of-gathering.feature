Feature: Season of Gathering

  @proves:season-of-gathering
  Scenario: The modes may add up to five and no more
    Given Alice controls 6 "Forest"
    And Alice has "Season of Gathering" in hand
    When Alice casts "Season of Gathering"
    Then Alice can answer "mode" with 1, 1, 3
    And Alice cannot answer "mode" with 1, 1, 1, 3
    And Alice cannot answer "mode" with 2, 2, 2

  @proves:season-of-gathering
  Scenario Outline: Only the chosen type is destroyed
    Given Alice controls 6 "Forest"
    And Alice has "Season of Gathering" in hand
    And Bob controls "Sol Ring", "Crusade"
    When Alice casts "Season of Gathering" choosing modes 2
    And the stack resolves
    And Alice answers "mode" with <type>
    Then Bob has "<gone>" in his graveyard
    And Bob controls "<kept>"

    Examples:
      | type | gone     | kept     |
      | 1    | Sol Ring | Crusade  |
      | 2    | Crusade  | Sol Ring |
