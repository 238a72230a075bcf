Feature: Faithless Looting

  @answered @model-labelled @proves:faithless-looting
  Scenario: After Alice casts Faithless Looting, Alice cannot cast Faithless Looting in graveyard using flashback because of cost
    Given Alice controls "Mountain"
    And Alice has "Faithless Looting", "Ancient Brontodon", "Craw Wurm" in hand
    And Bob has "Hill Giant" in hand
    When Alice casts "Faithless Looting"
    And the stack resolves
    Then Alice is asked "discard"
    And Alice can answer "discard" with "Ancient Brontodon" in hand, "Craw Wurm" in hand
    When Alice answers "discard" with "Ancient Brontodon", "Craw Wurm"
    Then Alice has 2 cards in hand
    And Bob has 1 cards in hand
    And Alice cannot cast "Faithless Looting" in graveyard using flashback because of cost

  @answered @model-labelled @proves:faithless-looting
  Scenario: After Alice casts Faithless Looting in graveyard using flashback, Alice controls 3 tapped lands by Bob's precombat main phase
    Given Alice controls 3 "Mountain"
    And Alice has "Faithless Looting" in graveyard
    Then Alice can cast "Faithless Looting" in graveyard using flashback
    When Alice casts "Faithless Looting" in graveyard using flashback
    And the game advances to Bob's precombat main phase
    Then Alice controls 3 tapped lands
