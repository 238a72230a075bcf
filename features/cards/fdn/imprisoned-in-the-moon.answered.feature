Feature: Imprisoned in the Moon

  @answered @model-labelled @proves:imprisoned-in-the-moon
  Scenario: After Alice casts Imprisoned in the Moon and Alice taps Scathe Zombies for {C}, Alice has {C} in her mana pool
    Given Alice controls "Scathe Zombies", 3 "Island"
    And Alice has "Imprisoned in the Moon" in hand
    Then Alice can cast "Imprisoned in the Moon" targeting "Scathe Zombies"
    When Alice casts "Imprisoned in the Moon" targeting "Scathe Zombies"
    And the stack resolves
    Then Alice can tap "Scathe Zombies" for {C}
    And "Scathe Zombies" is not black
    When Alice taps "Scathe Zombies" for {C}
    Then Bob has no mana in his mana pool
    And Alice controls 4 tapped lands
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:imprisoned-in-the-moon
  Scenario: After Alice casts Imprisoned in the Moon targeting Taiga, Bob cannot tap Taiga for {R} by Bob's beginning of combat
    Given Alice controls 3 "Island", "Garruk Wildspeaker"
    And Alice has "Imprisoned in the Moon" in hand
    And Bob controls "Taiga"
    Then Alice can cast "Imprisoned in the Moon" targeting "Garruk Wildspeaker"
    When Alice casts "Imprisoned in the Moon" targeting "Taiga"
    And the game advances to Bob's beginning of combat
    Then Bob cannot tap "Taiga" for {R}

  @answered @model-labelled @proves:imprisoned-in-the-moon
  Scenario: Alice cannot cast Imprisoned in the Moon targeting Sky Skiff
    Given Alice controls "Jace Beleren", 3 "Island", "Sky Skiff"
    And Alice has "Imprisoned in the Moon" in hand
    Then Alice cannot cast "Imprisoned in the Moon" targeting "Sky Skiff"
