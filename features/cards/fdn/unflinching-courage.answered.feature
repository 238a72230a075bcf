Feature: Unflinching Courage

  @answered @model-labelled @proves:unflinching-courage
  Scenario: After Alice casts Unflinching Courage targeting Scathe Zombies, Scathe Zombies has trample
    Given Alice controls 2 "Plains", "Forest"
    And Alice has "Unflinching Courage" in hand
    And Bob controls "Scathe Zombies"
    Then Alice cannot cast "Unflinching Courage" targeting "Plains"
    And Alice can cast "Unflinching Courage" targeting "Scathe Zombies"
    When Alice casts "Unflinching Courage" targeting "Scathe Zombies"
    And the stack resolves
    Then "Scathe Zombies" is 4/4
    And "Scathe Zombies" has lifelink
    And "Scathe Zombies" has trample
