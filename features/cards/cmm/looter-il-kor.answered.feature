Feature: Looter il-Kor

  @answered @model-labelled @proves:looter-il-kor
  Scenario: After Alice casts Soul's Fire targeting Looter il-Kor then Bob, Bob has 0 cards in hand
    Given Alice controls "Looter il-Kor", 3 "Mountain"
    And Alice has "Merfolk of the Pearl Trident", "Soul's Fire" in hand
    Then "Looter il-Kor" has shadow
    When Alice casts "Soul's Fire" targeting "Looter il-Kor" then Bob
    And the stack resolves
    Then Alice is asked "discard"
    When Alice answers "discard" with "Merfolk of the Pearl Trident"
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:looter-il-kor
  Scenario: After Alice casts Soul's Fire targeting Looter il-Kor then Bob, Bob has 1 Craw Wurm in hand
    Given Alice controls "Looter il-Kor", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    And Bob has "Craw Wurm" in hand
    When Alice casts "Soul's Fire" targeting "Looter il-Kor" then Bob
    And the stack resolves
    Then Bob has 1 "Craw Wurm" in hand

  @answered @model-labelled @proves:looter-il-kor
  Scenario: After Alice casts Soul's Fire targeting Looter il-Kor then Carol, Alice has 2 cards in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls "Looter il-Kor", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Looter il-Kor" then Carol
    And the stack resolves
    Then Alice has 2 cards in graveyard

  @answered @model-labelled @proves:looter-il-kor
  Scenario: After Alice casts Soul's Fire targeting Looter il-Kor then Alice, Alice has 1 cards in graveyard
    Given Alice controls "Looter il-Kor", 3 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Looter il-Kor" then Alice
    And the stack resolves
    Then Alice has 1 cards in graveyard
