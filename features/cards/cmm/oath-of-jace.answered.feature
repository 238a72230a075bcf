Feature: Oath of Jace

  @answered @model-labelled @proves:oath-of-jace
  Scenario: After Alice casts Oath of Jace, Bob has 1 cards in hand
    Given Alice controls 3 "Island"
    And Alice has "Oath of Jace", "Air Elemental", "Craw Wurm" in hand
    And Bob has "Ancient Brontodon" in hand
    When Alice casts "Oath of Jace"
    And the stack resolves
    Then Alice is asked "discard"
    And Alice can answer "discard" with "Air Elemental" in hand, "Craw Wurm" in hand
    When Alice answers "discard" with "Air Elemental", "Craw Wurm"
    Then Alice has 3 cards in hand
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:oath-of-jace
  Scenario: Alice has Filler on top of her library by Alice's upkeep
    Given it is Bob's end step
    And Alice controls "Oath of Jace", "Jace Beleren", "Garruk Wildspeaker"
    And Alice has "Savannah Lions" on top of her library
    And Bob controls "Garruk Wildspeaker"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "scry"
    And Alice can answer "scry" with Alice's "Filler" in library
    And Alice cannot answer "scry" with "Savannah Lions" in library, Alice's "Filler" in library, Alice's "Filler" in library
    When Alice answers "scry" with "Savannah Lions", Alice's "Filler"
    And Alice answers "order-cards" with "Savannah Lions", Alice's "Filler"
    Then Alice has "Filler" on top of her library

  @answered @model-labelled @proves:oath-of-jace
  Scenario: Oath of Jace triggered 0 times by Bob's upkeep
    Given Alice controls "Oath of Jace"
    When the game advances to Bob's upkeep
    Then "Oath of Jace" triggered 0 times

  @answered @model-labelled @proves:oath-of-jace
  Scenario: Alice has priority by Alice's upkeep
    Given Alice controls "Oath of Jace", "Jace Beleren"
    And Alice has "Ancient Brontodon" on top of her library
    When the game advances to Alice's upkeep
    And the stack resolves
    And Alice answers "scry" with "Ancient Brontodon"
    Then Alice has priority
