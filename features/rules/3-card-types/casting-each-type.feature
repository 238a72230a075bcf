Feature: When each card type is cast, and what becomes of it

  @cr:301.1 @cr:301.2
  Scenario: An artifact is cast in its caster's main phase with the stack empty
    Given it is Alice's upkeep
    And Alice controls "Plains"
    And Alice has "Sol Ring" in hand
    Then Alice cannot cast "Sol Ring" because of timing
    When the game advances to Alice's precombat main
    And Alice casts "Sol Ring"
    Then the stack is "Sol Ring"
    When the stack resolves
    Then Alice controls "Sol Ring"

  @cr:302.1 @cr:302.2
  Scenario: A creature can't be cast over another spell
    Given Alice controls 2 "Forest"
    And Alice has "Ornithopter", "Grizzly Bears" in hand
    When Alice casts "Ornithopter"
    Then Alice cannot cast "Grizzly Bears" because of timing
    When the stack resolves
    And Alice casts "Grizzly Bears"
    Then the stack is "Grizzly Bears"
    When the stack resolves
    Then Alice controls "Grizzly Bears"

  @cr:303.1 @cr:303.2
  Scenario: An enchantment can't be cast in the other player's main phase
    Given it is Bob's postcombat main phase
    And Alice controls 2 "Plains"
    And Alice has "Crusade" in hand
    Then Alice cannot cast "Crusade" because of timing
    When the game advances to Alice's precombat main
    And Alice casts "Crusade"
    Then the stack is "Crusade"
    When the stack resolves
    Then Alice controls "Crusade"

  @cr:306.1 @cr:306.2 @cr:505.6a
  Scenario: A planeswalker can't be cast in combat but can after it
    Given it is Alice's beginning of combat
    And Alice controls 4 "Plains"
    And Alice has "Karn, the Great Creator" in hand
    Then Alice cannot cast "Karn, the Great Creator" because of timing
    When combat ends
    And Alice casts "Karn, the Great Creator"
    Then the stack is "Karn, the Great Creator"
    When the stack resolves
    Then Alice controls "Karn, the Great Creator"

  @cr:307.1 @cr:307.2
  Scenario: A sorcery waits for a main phase, resolves and goes to the graveyard
    Given it is Alice's draw step
    And Alice controls 2 "Plains"
    And Alice has "Servo Exhibition" in hand
    Then Alice cannot cast "Servo Exhibition" because of timing
    When the game advances to Alice's precombat main
    And Alice casts "Servo Exhibition"
    Then the stack is "Servo Exhibition"
    When the stack resolves
    Then Alice controls 2 "Servo"
    And Alice has "Servo Exhibition" in graveyard

  @cr:302.2 @cr:304.2
  Scenario: Another player's card serves its caster and then returns to its owner
    Given the card:
      """
      CARD Test Graveyard Cast
      COST 0
      TYPE Instant
      SPELL
        target $card, in(graveyard)
        cast you, $card, free
      END
      """
    And Bob has "Grizzly Bears", "Lightning Bolt" in graveyard
    And Alice has 2 "Test Graveyard Cast" in hand
    When Alice casts "Test Graveyard Cast" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    When Alice casts "Test Graveyard Cast" targeting "Lightning Bolt"
    And the stack resolves
    And Alice answers "target" with Bob
    Then Bob has 17 life
    And Bob has "Lightning Bolt" in graveyard

  @cr:307.4 @cr:400.4a
  Scenario: A sorcery that would enter the battlefield stays where it is
    Given the card:
      """
      CARD Test Summons
      COST 0
      TYPE Instant
      SPELL
        target $card, in(graveyard)
        move $card, battlefield
      END
      """
    And Alice has "Wrath of God" in graveyard
    And Alice has "Test Summons" in hand
    When Alice casts "Test Summons" targeting "Wrath of God"
    And the stack resolves
    Then Alice has "Wrath of God" in graveyard
    And Alice controls no "Wrath of God"

  @cr:307.5
  Scenario: Sorcery timing holds for a player who may cast no sorceries
    Given the card:
      """
      CARD Test Silence
      COST 0
      TYPE Enchantment
      STATIC
        cant casts(player, spell)
      END
      """
    And Alice controls "Test Silence", "Torch Gauntlet", "Grizzly Bears", 2 "Plains"
    Then Alice can equip "Torch Gauntlet" to "Grizzly Bears"
    When the game advances to Alice's end step
    Then Alice cannot equip "Torch Gauntlet" to "Grizzly Bears" because of timing

  @cr:300.2a @cr:305.9
  Scenario: An artifact land is played and never cast
    Given the card:
      """
      CARD Test Free Cast
      COST 0
      TYPE Instant
      SPELL
        cast you, in(hand, of: you), free
      END
      """
    And Alice has "Seat of the Synod" in hand
    And Alice has "Test Free Cast" in hand
    Then Alice cannot cast "Seat of the Synod" because of restriction
    When Alice casts "Test Free Cast"
    And the stack resolves
    Then Alice has "Seat of the Synod" in hand
    When Alice plays "Seat of the Synod"
    Then Alice has played 1 land this turn

  @cr:300.2b @cr:308.1
  Scenario: A kindred card is cast and resolves as its other type
    Given it is Alice's upkeep
    And Alice controls "Mountain", 2 "Swamp"
    And Alice has "Bitterblossom" in hand
    And Alice has "Tarfire" in hand
    Then Alice cannot cast "Bitterblossom" because of timing
    When Alice casts "Tarfire" targeting Bob
    And the stack resolves
    Then Alice has "Tarfire" in graveyard
    When the game advances to Alice's precombat main
    And Alice casts "Bitterblossom"
    And the stack resolves
    Then Alice controls "Bitterblossom"

  @cr:308.2
  Scenario: A kindred permanent has a creature type without being a creature
    Given Bob controls "Boggart Shenanigans"
    And Alice controls 3 "Plains"
    And Alice has "Tivadar's Crusade" in hand
    Then "Boggart Shenanigans" is not a creature
    When Alice casts "Tivadar's Crusade"
    And the stack resolves
    Then Bob has "Boggart Shenanigans" in graveyard

  @cr:301.4
  Scenario: An artifact can have a color
    Given Alice controls "Fabrication Foundry"
    Then "Fabrication Foundry" is an artifact
    And "Fabrication Foundry" is white

  @cr:302.6
  Scenario: A creature that changes sides has to settle in again
    Given Bob controls "Prodigal Sorcerer"
    And Alice controls 5 "Island"
    And Alice has "Invoke the Winds" in hand
    When Alice casts "Invoke the Winds" targeting "Prodigal Sorcerer"
    And the stack resolves
    Then Alice cannot activate "Prodigal Sorcerer" targeting Bob
    And Alice cannot attack with "Prodigal Sorcerer"
    When the turn ends
    Then Alice cannot activate "Prodigal Sorcerer" targeting Bob
    When the game advances to Alice's upkeep
    Then Alice can activate "Prodigal Sorcerer" targeting Bob

  @cr:305.2 @cr:305.2a
  Scenario: An extra land play is measured against the lands already played
    Given Alice controls "Exploration"
    And Alice has played 1 land this turn
    And Alice has "Forest", "Island" in hand
    When Alice plays "Forest"
    Then Alice cannot play "Island"

  @cr:305.2a
  Scenario: A land played during a spell uses up the turn's play
    Given the card:
      """
      CARD Test Land Drop
      COST 0
      TYPE Instant
      SPELL
        play you, land & in(hand, of: you)
      END
      """
    And Alice has "Forest", "Island" in hand
    And Alice has "Test Land Drop" in hand
    When Alice casts "Test Land Drop"
    And the stack resolves
    And Alice answers "choose" with "Forest"
    Then Alice controls "Forest"
    And Alice cannot play "Island"

  @cr:305.2b
  Scenario: An instruction to play a land is ignored when no play is left
    Given the card:
      """
      CARD Test Land Drop
      COST 0
      TYPE Instant
      SPELL
        play you, land & in(hand, of: you)
      END
      """
    And Alice has played 1 land this turn
    And Alice has "Forest" in hand
    And Alice has "Test Land Drop" in hand
    When Alice casts "Test Land Drop"
    And the stack resolves
    Then Alice has "Forest" in hand

  @cr:305.3
  Scenario: An instruction to play a land is ignored in the other player's turn
    Given the card:
      """
      CARD Test Land Drop
      COST 0
      TYPE Instant
      SPELL
        play you, land & in(hand, of: you)
      END
      """
    And Bob has "Forest" in hand
    And Bob has "Test Land Drop" in hand
    When Bob casts "Test Land Drop"
    And the stack resolves
    Then Bob has "Forest" in hand

  @cr:305.4
  Scenario: A land put onto the battlefield isn't played
    Given Alice has "Forest" in graveyard
    And Alice controls 2 "Snow-Covered Forest"
    And Alice has "Island" in hand
    And Alice has "Restore" in hand
    When Alice casts "Restore" targeting "Forest"
    And the stack resolves
    Then Alice controls "Forest"
    And Alice can play "Island"

  @cr:305.6
  Scenario: Each basic land type brings its own mana
    Given Alice controls "Tundra", "Badlands", "Forest"
    Then Alice can tap "Tundra" for {W}
    And Alice can tap "Tundra" for {U}
    And Alice can tap "Badlands" for {B}
    And Alice can tap "Badlands" for {R}
    And Alice can tap "Forest" for {G}
    And Alice cannot tap "Tundra" for {G}

  @cr:305.7
  Scenario: A land whose type is set trades its abilities for the new mana
    Given Alice controls "Urborg, Tomb of Yawgmoth", "Blood Moon", "Forest"
    Then "Forest" is not a Swamp
    And "Urborg, Tomb of Yawgmoth" is legendary
    And Alice can tap "Urborg, Tomb of Yawgmoth" for {R}
    And Alice cannot tap "Urborg, Tomb of Yawgmoth" for {B}

  @cr:306.6 @cr:508.1b
  Scenario: Each attacker is sent at the player or at a planeswalker
    Given Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Nissa, Vital Force"
    When Alice attacks "Nissa, Vital Force" with "Grizzly Bears"
    And Alice attacks with "Hill Giant"
    And combat ends
    Then "Nissa, Vital Force" has 3 loyalty counters
    And Bob has 17 life

  @cr:306.7
  Scenario: Damage to a player can't be passed on to a planeswalker
    Given Bob controls "Nissa, Vital Force"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 17 life
    And "Nissa, Vital Force" has 5 loyalty counters
    And Alice was never asked "may"
