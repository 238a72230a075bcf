Feature: Sengir Vampire

  @proves:sengir-vampire
  Scenario: It grows when a creature that it fought dies
    Given Alice controls "Sengir Vampire", "Gray Ogre"
    And Bob controls "Giant Spider"
    When Alice attacks with "Sengir Vampire"
    And Bob blocks "Sengir Vampire" with "Giant Spider"
    And combat ends
    Then "Sengir Vampire" has 1 +1/+1 counter
    And "Gray Ogre" is 2/2
    And "Sengir Vampire" has flying

  @proves:sengir-vampire @ruling
  Scenario: Something else may finish the creature off later that turn
    Given Alice controls "Sengir Vampire", "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Wall of Air"
    When Alice attacks with "Sengir Vampire"
    And Bob blocks "Sengir Vampire" with "Wall of Air"
    And combat ends
    And Alice casts "Lightning Bolt" targeting "Wall of Air"
    And the stack resolves
    Then "Sengir Vampire" is 5/5

  @proves:sengir-vampire
  Scenario: Creatures that it didn't damage this turn give nothing
    Given Alice controls "Sengir Vampire", 3 "Badlands"
    And Alice has "Lightning Bolt", "Terror" in hand
    And Bob controls "Wall of Air", "Gray Ogre"
    When Alice attacks with "Sengir Vampire"
    And Bob blocks "Sengir Vampire" with "Wall of Air"
    And combat ends
    And Alice casts "Lightning Bolt" targeting "Gray Ogre"
    And the stack resolves
    And the turn ends
    And Alice casts "Terror" targeting "Wall of Air"
    And the stack resolves
    Then Bob has "Wall of Air", "Gray Ogre" in graveyard
    And "Sengir Vampire" is 4/4

  @proves:sengir-vampire
  Scenario: A damaged creature that leaves without dying gives nothing
    Given Alice controls "Sengir Vampire", "Island"
    And Alice has "Unsummon" in hand
    And Bob controls "Wall of Air"
    When Alice attacks with "Sengir Vampire"
    And Bob blocks "Sengir Vampire" with "Wall of Air"
    And combat ends
    And Alice casts "Unsummon" targeting "Wall of Air"
    And the stack resolves
    Then "Sengir Vampire" is 4/4

  @proves:sengir-vampire @ruling
  Scenario: Noncombat damage and your own creatures count, but a planeswalker doesn't
    Given Alice controls "Sengir Vampire", "Gray Ogre", 6 "Mountain"
    And Bob controls "Chandra, Torch of Defiance"
    And Alice has 2 "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Sengir Vampire", "Gray Ogre"
    And the stack resolves
    And Alice casts "Soul's Fire" targeting "Sengir Vampire", "Chandra, Torch of Defiance"
    And the stack resolves
    Then Bob has "Chandra, Torch of Defiance" in graveyard
    And "Sengir Vampire" is 5/5

  @proves:sengir-vampire @ruling
  Scenario: Dying together with its victim, it triggers to no effect
    Given Alice controls "Sengir Vampire"
    And Bob controls "Air Elemental"
    When Alice attacks with "Sengir Vampire"
    And Bob blocks "Sengir Vampire" with "Air Elemental"
    And the game advances to Alice's combat damage step
    Then the stack is "Sengir Vampire"
    When the stack resolves
    Then Alice has "Sengir Vampire" in graveyard
    And Bob has "Air Elemental" in graveyard
