Feature: Inspiration from Beyond

  @answered @model-labelled @proves:inspiration-from-beyond
  Scenario: After Alice casts Inspiration from Beyond, Bob has 1 cards in graveyard
    Given Alice controls 3 "Island"
    And Alice has "Inspiration from Beyond" in hand
    And Alice has "Giant Growth" in graveyard
    And Alice has "Craw Wurm" on top of her library
    And Bob has "Reach Through Mists" in graveyard
    When Alice casts "Inspiration from Beyond"
    And the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Reach Through Mists" in graveyard
    And Alice cannot answer "choose" with "Craw Wurm" in graveyard
    When Alice answers "choose" with "Giant Growth" in graveyard
    Then Alice has 1 "Giant Growth" in hand
    And Alice has 4 cards in graveyard
    And Alice cannot cast "Inspiration from Beyond" in graveyard using flashback because of cost
    And Bob has 1 cards in graveyard

  @answered @model-labelled @proves:inspiration-from-beyond
  Scenario: After Alice casts Inspiration from Beyond in graveyard using flashback, Alice controls 7 tapped lands
    Given Alice controls 7 "Island"
    And Alice has "Inspiration from Beyond", "Shock" in graveyard
    And Bob has "Sacred Nectar" in graveyard
    Then Alice can cast "Inspiration from Beyond" in graveyard using flashback
    When Alice casts "Inspiration from Beyond" in graveyard using flashback
    And the stack resolves
    Then Alice cannot answer "choose" with "Sacred Nectar" in graveyard
    When Alice answers "choose" with "Shock" in graveyard
    Then Alice controls 7 tapped lands

  @answered @model-labelled @proves:inspiration-from-beyond
  Scenario: After Alice casts Inspiration from Beyond, Alice has priority
    Given Alice controls 3 "Island"
    And Alice has "Inspiration from Beyond" in hand
    And Alice has "Shock" in graveyard
    When Alice casts "Inspiration from Beyond"
    And the stack resolves
    And Alice answers "choose" with "Shock" in graveyard
    Then Alice has priority
