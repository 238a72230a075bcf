Feature: Charmed Sleep

  @answered @model-labelled @proves:charmed-sleep
  Scenario: After Alice casts Charmed Sleep targeting Fire Elemental, Fire Elemental is tapped by Alice's upkeep
    Given Alice controls 3 "Island"
    And Alice has "Charmed Sleep" in hand
    And Bob controls "Fire Elemental"
    Then Alice cannot cast "Charmed Sleep" targeting "Island"
    And Alice can cast "Charmed Sleep" targeting "Fire Elemental"
    When Alice casts "Charmed Sleep" targeting "Fire Elemental"
    And the game advances to Alice's upkeep
    Then "Fire Elemental" is tapped

  @answered @model-labelled @proves:charmed-sleep
  Scenario: After Bob casts Burst of Energy targeting Scathe Zombies, Scathe Zombies is untapped
    Given Alice controls tapped "Scathe Zombies", "Charmed Sleep"
    And Bob controls "Plains"
    And Bob has "Burst of Energy" in hand
    And "Charmed Sleep" is attached to "Scathe Zombies"
    When Bob casts "Burst of Energy" targeting "Scathe Zombies"
    And the stack resolves
    Then "Scathe Zombies" is untapped
