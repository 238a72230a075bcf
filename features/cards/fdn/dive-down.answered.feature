Feature: Dive Down

  @answered @model-labelled @proves:dive-down
  Scenario: After Alice casts Dive Down targeting Scathe Zombies, Scathe Zombies is 2/2 by Alice's upkeep
    Given Alice controls "Island", "Scathe Zombies"
    And Alice has "Dive Down" in hand
    And Bob controls "Soldier Token of Raise the Alarm"
    Then Alice cannot cast "Dive Down" targeting "Island"
    And Alice cannot cast "Dive Down" targeting "Soldier Token"
    And Alice can cast "Dive Down" targeting "Scathe Zombies"
    When Alice casts "Dive Down" targeting "Scathe Zombies"
    And the stack resolves
    Then "Scathe Zombies" is 2/5
    And "Scathe Zombies" has hexproof
    When the game advances to Alice's upkeep
    Then "Scathe Zombies" is 2/2
