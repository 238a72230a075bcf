Feature: Fleeting Distraction

  @answered @model-labelled @proves:fleeting-distraction
  Scenario: After Alice casts Fleeting Distraction targeting Scathe Zombies, Scathe Zombies is 2/2 by Bob's upkeep
    Given Alice controls "Island", "Scathe Zombies"
    And Alice has "Fleeting Distraction" in hand
    Then Alice cannot cast "Fleeting Distraction" targeting "Island"
    When Alice casts "Fleeting Distraction" targeting "Scathe Zombies"
    And the stack resolves
    Then "Scathe Zombies" is 1/2
    And Alice has 1 cards in hand
    And Bob has 0 cards in hand
    When the game advances to Bob's upkeep
    Then "Scathe Zombies" is 2/2
