Feature: Archmage of Runes

  @answered @model-labelled @proves:archmage-of-runes
  Scenario: After Alice casts Divination, Bob has 1 cards in hand
    Given Alice controls "Archmage of Runes", 3 "Island", "Mountain"
    And Alice has "Divination", "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice controls 4 tapped lands
    When the game advances to Alice's precombat main phase
    And Alice casts "Divination"
    And the stack resolves
    Then Alice has 4 cards in hand
    And Alice controls 2 tapped lands
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:archmage-of-runes
  Scenario: After Alice casts Giant Growth targeting Archmage of Runes, Bob controls 2 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Archmage of Runes", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls 2 "Plains"
    And Bob has "Sacred Nectar" in hand
    When Bob casts "Sacred Nectar"
    And Alice casts "Giant Growth" targeting "Archmage of Runes"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob controls 2 tapped lands

  @answered @model-labelled @proves:archmage-of-runes
  Scenario: After Alice casts Murder targeting Hill Giant, Alice controls 2 tapped lands
    Given Alice controls "Archmage of Runes", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Murder" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls 2 tapped lands

  @answered @model-labelled @proves:archmage-of-runes
  Scenario: After Bob casts Angel's Mercy, Bob controls 4 tapped lands
    Given Alice controls "Archmage of Runes"
    And Bob controls 4 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Bob casts "Angel's Mercy"
    And the stack resolves
    Then Bob controls 4 tapped lands
