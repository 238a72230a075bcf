Feature: Carnelian Orb of Dragonkind

  @answered @model-labelled @proves:carnelian-orb-of-dragonkind
  Scenario: After Alice taps Carnelian Orb of Dragonkind for {R} and Alice casts Garruk Wildspeaker, Garruk Wildspeaker does not have haste
    Given Alice controls "Carnelian Orb of Dragonkind", 3 "Forest"
    And Alice has "Garruk Wildspeaker" in hand
    Then Alice can tap "Carnelian Orb of Dragonkind" for {R}
    When Alice taps "Carnelian Orb of Dragonkind" for {R}
    Then Bob has no mana in his mana pool
    And "Carnelian Orb of Dragonkind" is tapped
    And Alice has {R} in her mana pool
    When Alice casts "Garruk Wildspeaker"
    And the stack resolves
    Then "Garruk Wildspeaker" does not have haste

  @answered @model-labelled @proves:carnelian-orb-of-dragonkind
  Scenario: After Alice casts Chardalyn Dragon, Chardalyn Dragon does not have haste by Bob's precombat main phase
    Given Alice controls "Carnelian Orb of Dragonkind", 5 "Mountain"
    And Alice has "Chardalyn Dragon" in hand
    When Alice casts "Chardalyn Dragon"
    And the stack resolves
    Then "Chardalyn Dragon" has haste
    When the game advances to Bob's precombat main phase
    Then "Chardalyn Dragon" does not have haste

  @answered @model-labelled @proves:carnelian-orb-of-dragonkind
  Scenario: After Alice casts Firdoch Core, Firdoch Core does not have haste
    Given Alice controls "Carnelian Orb of Dragonkind", 2 "Mountain"
    And Alice has "Firdoch Core" in hand
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then "Firdoch Core" does not have haste

  @answered @model-labelled @proves:carnelian-orb-of-dragonkind
  Scenario: After Alice casts Scathe Zombies, Scathe Zombies does not have haste
    Given Alice controls "Carnelian Orb of Dragonkind", 2 "Swamp"
    And Alice has "Scathe Zombies" in hand
    When Alice casts "Scathe Zombies"
    And the stack resolves
    Then "Scathe Zombies" does not have haste
