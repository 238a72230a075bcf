Feature: Star of Extinction

  @answered @model-labelled @proves:star-of-extinction
  Scenario: After Alice casts Star of Extinction targeting Mountain, Bob has 1 Scathe Zombies in graveyard
    Given Alice controls 7 "Mountain", "Jace Beleren"
    And Alice has "Star of Extinction" in hand
    And Bob controls "Scathe Zombies"
    Then Alice cannot cast "Star of Extinction" targeting "Jace Beleren"
    When Alice casts "Star of Extinction" targeting "Mountain"
    And the stack resolves
    Then Alice has 1 "Jace Beleren" in graveyard
    And Alice has 1 "Mountain" in graveyard
    And Bob has 1 "Scathe Zombies" in graveyard
