Feature: Craterhoof Behemoth

  @answered @model-labelled @proves:craterhoof-behemoth
  Scenario: After Alice casts Craterhoof Behemoth, Scathe Zombies is 2/2 by Bob's upkeep
    Given Alice controls 8 "Forest", "Scathe Zombies"
    And Alice has "Craterhoof Behemoth" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Craterhoof Behemoth"
    And the stack resolves
    Then "Scathe Zombies" is 4/4
    And "Craterhoof Behemoth" has haste
    And "Forest" does not have trample
    And "Hill Giant" is 3/3
    And "Scathe Zombies" has trample
    When the game advances to Bob's upkeep
    Then "Scathe Zombies" is 2/2
