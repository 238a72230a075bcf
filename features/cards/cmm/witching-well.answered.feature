Feature: Witching Well

  @answered @model-labelled @proves:witching-well
  Scenario: After Alice activates Witching Well, Bob has 0 cards in hand
    Given Alice controls "Witching Well", 4 "Island"
    Then Alice can activate "Witching Well"
    When Alice activates "Witching Well"
    Then Alice has 1 "Witching Well" in graveyard
    When the stack resolves
    Then Alice has 2 cards in hand
    And Alice controls 4 tapped lands
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:witching-well
  Scenario: After Alice casts Witching Well, Alice has Filler on top of her library
    Given Alice controls "Island"
    And Alice has "Witching Well" in hand
    And Alice has "Ancient Brontodon", "Memnite" on top of her library
    When Alice casts "Witching Well"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice can answer "scry" with "Memnite" in library
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Ancient Brontodon", "Memnite"
    And Alice answers "order-cards" with "Memnite", "Ancient Brontodon"
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:witching-well
  Scenario: After Alice casts Witching Well, Alice has priority
    Given Alice controls "Island"
    And Alice has "Witching Well" in hand
    When Alice casts "Witching Well"
    And the stack resolves
    And Alice answers "scry" with Alice's "Filler", Alice's "Filler"
    Then Alice has priority
