Feature: Insurrection

  @answered @model-labelled @proves:insurrection
  Scenario: After Alice casts Insurrection, Scathe Zombies does not have haste by Bob's precombat main phase
    Given Alice controls 8 "Mountain", tapped "Scathe Zombies"
    And Alice has "Insurrection" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Insurrection"
    And the stack resolves
    Then Alice can attack with "Scathe Zombies", "Craw Wurm"
    And "Mountain" does not have haste
    And Alice controls 8 tapped lands
    When the game advances to Bob's precombat main phase
    Then Bob controls 1 "Craw Wurm"
    And "Scathe Zombies" does not have haste
