Feature: Nissa, Vital Force

  @proves:nissa-vital-force
  Scenario: Her first ability untaps a land and animates it until Alice's next turn
    Given Alice controls "Nissa, Vital Force", tapped "Forest", "Grizzly Bears"
    And Bob controls "Island"
    Then Alice cannot activate ability 1 of "Nissa, Vital Force" targeting "Island" because of target
    And Alice cannot activate ability 1 of "Nissa, Vital Force" targeting "Grizzly Bears" because of target
    When Alice activates ability 1 of "Nissa, Vital Force" targeting "Forest"
    And the stack resolves
    Then "Nissa, Vital Force" has 6 loyalty counters
    And "Forest" is untapped
    And "Forest" is 5/5
    And "Forest" is a creature
    And "Forest" is an Elemental
    And "Forest" is colorless
    And "Forest" has haste
    When the game advances to Bob's end step
    Then "Forest" is 5/5
    When the turn ends
    Then "Forest" is not a creature
    And "Forest" does not have haste

  @proves:nissa-vital-force @ruling
  Scenario: An untapped land will do, and it keeps its types and abilities
    Given Alice controls "Nissa, Vital Force", "Taiga"
    When Alice activates ability 1 of "Nissa, Vital Force" targeting "Taiga"
    And the stack resolves
    And Alice taps "Taiga" for {R}
    Then "Taiga" is 5/5
    And "Taiga" is a land
    And "Taiga" is a Mountain
    And Alice has {R} in her mana pool

  @proves:nissa-vital-force @ruling
  Scenario: Her second ability returns a card of any permanent type from Alice's graveyard
    Given Alice controls "Nissa, Vital Force"
    And Alice has "Grizzly Bears", "Forest", "Sol Ring", "Crusade", "Chandra, Pyrogenius", "Fog", "Regrowth" in graveyard
    And Alice has "Gray Ogre" in hand
    And Bob has "Hill Giant" in graveyard
    Then Alice can activate ability 2 of "Nissa, Vital Force" targeting "Grizzly Bears"
    And Alice can activate ability 2 of "Nissa, Vital Force" targeting "Sol Ring"
    And Alice can activate ability 2 of "Nissa, Vital Force" targeting "Crusade"
    And Alice can activate ability 2 of "Nissa, Vital Force" targeting "Chandra, Pyrogenius"
    And Alice cannot activate ability 2 of "Nissa, Vital Force" targeting "Fog" because of target
    And Alice cannot activate ability 2 of "Nissa, Vital Force" targeting "Regrowth" because of target
    And Alice cannot activate ability 2 of "Nissa, Vital Force" targeting "Hill Giant" because of target
    And Alice cannot activate ability 2 of "Nissa, Vital Force" targeting "Gray Ogre" in hand because of target
    When Alice activates ability 2 of "Nissa, Vital Force" targeting "Forest"
    And the stack resolves
    Then Alice has "Forest" in hand
    And "Nissa, Vital Force" has 2 loyalty counters

  @proves:nissa-vital-force
  Scenario: Her emblem offers a card for each of Alice's lands and nothing else
    Given Alice controls "Nissa, Vital Force"
    And "Nissa, Vital Force" has 7 loyalty counters
    And Alice has "Forest", "Ornithopter" in hand
    And Bob has "Island" in hand
    When Alice activates ability 3 of "Nissa, Vital Force"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the top of the stack resolves
    Then "Nissa, Vital Force" has 1 loyalty counter
    And the stack is empty
    When Alice plays "Forest"
    Then the stack is "Nissa, Vital Force Emblem"
    When the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 card in hand
    And Bob has 1 card in hand
    When the game advances to Bob's precombat main
    And Bob plays "Island"
    Then the stack is empty

  @proves:nissa-vital-force
  Scenario: The emblem outlasts her, and its card may be declined
    Given Alice controls "Nissa, Vital Force"
    And "Nissa, Vital Force" has 6 loyalty counters
    And Alice has "Forest" in hand
    When Alice activates ability 3 of "Nissa, Vital Force"
    And the stack resolves
    And Alice plays "Forest"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Nissa, Vital Force" in graveyard
    And Alice has 0 cards in hand

  @proves:nissa-vital-force
  Scenario: Her other lands stay as they are
    Given Alice controls "Nissa, Vital Force", tapped "Forest", tapped "Plains"
    When Alice activates ability 1 of "Nissa, Vital Force" targeting "Forest"
    And the stack resolves
    Then "Forest" is 5/5
    And "Plains" is tapped
    And "Plains" is not a creature
