Feature: Inga Rune-Eyes

  @answered @model-labelled @proves:inga-rune-eyes
  Scenario: After Alice casts Inga Rune-Eyes and Alice casts Murder, Alice has 0 cards in hand
    Given Alice controls 4 "Island", 3 "Swamp"
    And Alice has "Inga Rune-Eyes", "Murder" in hand
    And Alice has "Scathe Zombies", "Ancient Brontodon", "Hill Giant" on top of her library
    When Alice casts "Inga Rune-Eyes"
    And the stack resolves
    Then Alice is asked "scry"
    And Alice can answer "scry" with "Hill Giant" in library
    And Alice cannot answer "scry" with Alice's "Filler" in library
    When Alice answers "scry" with "Scathe Zombies", "Ancient Brontodon", "Hill Giant"
    And Alice answers "order-cards" with "Ancient Brontodon", "Hill Giant", "Scathe Zombies"
    Then Alice has "Filler" on top of her library
    When Alice casts "Murder" targeting "Inga Rune-Eyes"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:inga-rune-eyes
  Scenario: After Bob casts Murder targeting Inga Rune-Eyes, Bob has 0 cards in hand
    Given Alice controls "Inga Rune-Eyes", 3 "Plains", 3 "Swamp", "Ancient Brontodon"
    And Alice has "Vindicate", "Murder" in hand
    And Bob controls 3 "Swamp", "Scathe Zombies"
    And Bob has "Murder" in hand
    When Alice casts "Murder" targeting "Ancient Brontodon"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Scathe Zombies"
    And the stack resolves
    And Bob casts "Murder" targeting "Inga Rune-Eyes"
    And the stack resolves
    Then Alice has 3 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:inga-rune-eyes
  Scenario: After Alice casts Inga Rune-Eyes and Alice casts Wrath of God, Alice has 0 cards in hand
    Given Alice controls 4 "Island", 4 "Swamp", "Wall of Stone", 3 "Plains"
    And Alice has "Inga Rune-Eyes", "Wrath of God", "Vindicate" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Inga Rune-Eyes"
    And the stack resolves
    And Alice answers "scry" with Alice's "Filler", Alice's "Filler", Alice's "Filler"
    And Alice casts "Vindicate" targeting "Firdoch Core"
    And the stack resolves
    And Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:inga-rune-eyes
  Scenario: After Alice casts Inga Rune-Eyes, Alice has priority
    Given Alice controls 4 "Island"
    And Alice has "Inga Rune-Eyes" in hand
    And Alice has "Savannah Lions" on top of her library
    When Alice casts "Inga Rune-Eyes"
    And the stack resolves
    And Alice answers "scry" with "Savannah Lions", Alice's "Filler", Alice's "Filler"
    And Alice answers "order-cards" with Alice's "Filler", "Savannah Lions", Alice's "Filler"
    Then Alice has priority
