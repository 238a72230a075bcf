Feature: Crash Through

  @answered @model-labelled @proves:crash-through
  Scenario: After Alice casts Crash Through, Scathe Zombies does not have trample by Alice's precombat main phase
    Given Alice controls "Mountain", "Scathe Zombies"
    And Alice has "Crash Through" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Crash Through"
    And the stack resolves
    Then Alice has 1 cards in hand
    And "Scathe Zombies" has trample
    And "Mountain" does not have trample
    And "Craw Wurm" does not have trample
    And Bob has 0 cards in hand
    When the game advances to Alice's precombat main phase
    Then "Scathe Zombies" does not have trample
