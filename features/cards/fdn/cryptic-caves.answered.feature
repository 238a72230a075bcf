Feature: Cryptic Caves

  @answered @model-labelled @proves:cryptic-caves
  Scenario: After Alice activates ability 2 of Cryptic Caves, Bob has 0 cards in hand
    Given Alice controls "Cryptic Caves", "Forest", "Mountain", "Darksteel Citadel", "Snow-Covered Forest"
    Then Alice can activate ability 2 of "Cryptic Caves"
    And Alice can tap "Cryptic Caves" for {C}
    When Alice activates ability 2 of "Cryptic Caves"
    Then Alice has 1 "Cryptic Caves" in graveyard
    When the stack resolves
    Then Alice controls 1 tapped land
    And Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:cryptic-caves
  Scenario: After Alice taps Cryptic Caves for {C}, Alice has {C} in her mana pool
    Given Alice controls "Cryptic Caves", 2 "Forest"
    And Bob controls "Forest", "Darksteel Citadel"
    Then Alice cannot activate ability 2 of "Cryptic Caves"
    When Alice taps "Cryptic Caves" for {C}
    Then Bob has no mana in his mana pool
    And "Cryptic Caves" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:cryptic-caves
  Scenario: Alice cannot activate ability 2 of Cryptic Caves
    Given Alice controls "Cryptic Caves", "Forest", "Savannah Lions", "Plains", "Island"
    Then Alice cannot activate ability 2 of "Cryptic Caves"
