Feature: Flashfreeze

  @answered @model-labelled @proves:flashfreeze
  Scenario: After Bob casts Sacred Nectar, Alice cannot cast Flashfreeze
    Given Alice controls 2 "Island", "Mountain"
    And Alice has "Flashfreeze", "Tarfire" in hand
    And Bob controls 2 "Plains"
    And Bob has "Sacred Nectar" in hand
    When Alice casts "Tarfire" targeting Alice
    Then Alice can cast "Flashfreeze"
    When the game advances to Bob's precombat main phase
    And Bob casts "Sacred Nectar"
    Then Alice cannot cast "Flashfreeze"

  @answered @model-labelled @proves:flashfreeze
  Scenario: After Alice casts Flashfreeze targeting Ancient Brontodon on the stack, Bob has 1 Ancient Brontodon in graveyard
    Given it is Bob's precombat main phase
    And Alice controls 2 "Island"
    And Alice has "Flashfreeze" in hand
    And Bob controls 8 "Forest"
    And Bob has "Ancient Brontodon" in hand
    When Bob casts "Ancient Brontodon"
    Then Alice can cast "Flashfreeze" targeting "Ancient Brontodon" on the stack
    When Alice casts "Flashfreeze" targeting "Ancient Brontodon" on the stack
    And the stack resolves
    Then Bob has 1 "Ancient Brontodon" in graveyard
