Feature: Brainstorm

  @answered @model-labelled @proves:brainstorm
  Scenario: After Alice casts Brainstorm, Bob has 1 cards in hand
    Given Alice controls "Island"
    And Alice has "Brainstorm", "Hill Giant" in hand
    And Bob has "Ancient Brontodon" in hand
    When Alice casts "Brainstorm"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice can answer "choose" with "Hill Giant" in hand, Alice's "Filler" in hand
    And Alice cannot answer "choose" with "Hill Giant" in hand, "Ancient Brontodon" in hand
    When Alice answers "choose" with "Hill Giant", Alice's "Filler"
    Then Alice is asked "order-cards"
    When Alice answers "order-cards" with "Hill Giant", Alice's "Filler"
    Then Alice has 2 cards in hand
    And Bob has 1 cards in hand
