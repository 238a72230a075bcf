Feature: Exclude

  @answered @model-labelled @proves:exclude
  Scenario: After Alice casts Exclude targeting Scathe Zombies on the stack, Bob has 2 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls 3 "Island", 3 "Swamp"
    And Alice has "Exclude", "Scathe Zombies" in hand
    And Bob controls 3 "Island"
    And Bob has "Divination" in hand
    When Bob casts "Divination"
    Then Alice cannot cast "Exclude"
    When the game advances to Alice's precombat main phase
    And Alice casts "Scathe Zombies"
    Then Alice can cast "Exclude"
    When Alice casts "Exclude" targeting "Scathe Zombies" on the stack
    And the stack resolves
    Then Alice has 2 cards in hand
    And Alice has 1 "Scathe Zombies" in graveyard
    And Bob has 2 cards in hand
