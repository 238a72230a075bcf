Feature: The costs, timing and reach of keywords that work outside the battlefield

  @cr:702.29a
  Scenario: Cycling discards that card, and only its player draws
    Given Alice controls "Forest", "Plains"
    And Alice has "Sandbar Merfolk", "Grizzly Bears" in hand
    When Alice uses cycling of "Sandbar Merfolk"
    And the stack resolves
    Then Alice has "Sandbar Merfolk" in graveyard
    And Alice has 2 cards in hand
    And Bob has 0 cards in hand

  @cr:702.29e
  Scenario: Typecycling costs its mana and that card, and searches and shuffles its player's library for the type
    Given Alice controls 2 "Island"
    And Alice has "Wirewood Guardian", "Grizzly Bears" in hand
    And Alice's library is "Forest", "Mountain"
    And Bob's library is "Taiga"
    When Alice uses forestcycling of "Wirewood Guardian"
    And the stack resolves
    Then Alice cannot answer "search" with "Mountain"
    And Alice cannot answer "search" with "Taiga"
    When Alice answers "search" with "Forest"
    Then "Island" is tapped
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @cr:702.52a @cr:702.52b
  Scenario: Dredge replaces only its player's draw, and mills just so many of their cards
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD dredge(2)
      END
      CARD Peek
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        draw $p, 1
      END
      """
    And Alice has "Subject" in graveyard
    And Alice has 2 cards in library
    And Alice will answer "may" with yes
    And Alice has "Peek" in hand
    And Alice has "Peek" in hand
    When Alice casts "Peek" targeting Bob
    And the stack resolves
    And Alice casts "Peek" targeting Alice
    And the stack resolves
    Then Alice has 0 cards in library
    And Bob has 19 cards in library
    And Alice has "Subject" in hand

  @cr:702.141a
  Scenario: Encore is a sorcery that costs its mana and the card, and its copies have haste until they are sacrificed
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD encore({1})
      END
      CARD Hush
      COST 0
      TYPE Instant
      SPELL
        target $t, ability-of(this | other)
        counter $t
      END
      """
    And the players are Alice, Bob and Carol
    And it is Alice's upkeep
    And Alice controls "Forest"
    And Alice has "Subject" in graveyard
    And Alice has "Hush" in hand
    Then Alice cannot use encore of "Subject" because of timing
    When the game advances to Alice's postcombat main
    And Alice uses encore of "Subject"
    Then Alice has "Subject" in exile
    And "Forest" is tapped
    When the stack resolves
    Then Alice controls 3 permanents
    And Bob controls 0 permanents
    And Carol controls 0 permanents
    When the game advances to Alice's end
    And Alice casts "Hush" targeting "Subject"
    And the stack resolves
    And the game advances to Bob's end
    Then the stack is empty
    And "Subject" on the battlefield has haste
    When the game advances to Alice's postcombat main
    Then Alice has 20 life
    And Bob has 20 life
    And Carol has 20 life

  @cr:702.129a
  Scenario: Eternalize is a sorcery that costs its mana and the card
    Given it is Alice's upkeep
    And Alice controls 6 "Island"
    And Alice has "Proven Combatant" in graveyard
    Then Alice cannot use eternalize of "Proven Combatant" because of timing
    When the game advances to Alice's precombat main
    And Alice uses eternalize of "Proven Combatant"
    Then Alice has "Proven Combatant" in exile
    And "Island" is tapped
    When the stack resolves
    Then Alice controls 7 permanents
    And Bob controls 0 permanents

  @cr:702.128a
  Scenario: So is embalm
    Given it is Alice's upkeep
    And Alice controls 4 "Island"
    And Alice has "Tah-Crop Skirmisher" in graveyard
    Then Alice cannot use embalm of "Tah-Crop Skirmisher" because of timing
    When the game advances to Alice's precombat main
    And Alice uses embalm of "Tah-Crop Skirmisher"
    And the stack resolves
    Then Alice controls 5 permanents
    And Bob controls 0 permanents

  @cr:702.57b
  Scenario: Forecast costs its mana, in its owner's upkeep only
    Given it is Bob's upkeep
    And Alice controls 3 "Island"
    And Alice has "Skyscribing" in hand
    Then Alice cannot use forecast of "Skyscribing"
    When the game advances to Alice's upkeep
    And Alice uses forecast of "Skyscribing"
    And the stack resolves
    Then "Island" is tapped

  @cr:702.55a
  Scenario: A creature haunts a creature, and stays in exile
    Given Alice controls "Absolver Thrull", "Forest", "Grizzly Bears", "Gray Ogre", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Absolver Thrull"
    And the top of the stack resolves
    Then Alice cannot answer "target" with "Forest"
    When Alice answers "target" with "Grizzly Bears"
    And the stack resolves
    And the turn ends
    Then Alice has "Absolver Thrull" in exile

  @cr:702.55a
  Scenario: A sorcery haunts a creature as it resolves, and not when another does
    Given Alice controls "Forest", "Grizzly Bears", "Gray Ogre", "Plains"
    And Alice has "Benediction of Moons" as "old" in graveyard
    And Alice has "Benediction of Moons" as "new" in hand
    When Alice casts "new"
    And the top of the stack resolves
    Then Alice cannot answer "target" with "Forest"
    When Alice answers "target" with "Grizzly Bears"
    And the stack resolves
    And the turn ends
    Then Alice has "new" in exile
    And Alice has "old" in graveyard

  @cr:702.59a
  Scenario: Recover triggers only on its owner's creatures, and the card is exiled for good unless they pay
    Given Alice controls "Grizzly Bears", "Forest", "Sol Ring", 8 "Plains", 3 "Swamp"
    And Bob controls "Gray Ogre", "Island", "Plains"
    And Alice has "Sun's Bounty" in graveyard
    And Alice will answer "may" with no
    And Alice has "Vindicate" in hand
    And Alice has "Vindicate" in hand
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Sol Ring"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Gray Ogre"
    And the stack resolves
    Then Alice has "Sun's Bounty" in graveyard
    When Alice casts "Vindicate" targeting "Grizzly Bears"
    And the stack resolves
    And the turn ends
    Then Alice has "Sun's Bounty" in exile

  @cr:702.77a
  Scenario: Reinforce costs its mana and that card, and targets a creature
    Given Alice controls "Grizzly Bears", "Forest", "Plains"
    And Alice has "Mosquito Guard", "Gray Ogre" in hand
    Then Alice cannot use reinforce of "Mosquito Guard" targeting "Forest"
    When Alice uses reinforce of "Mosquito Guard" targeting "Grizzly Bears"
    Then Alice has "Mosquito Guard" in graveyard
    And "Forest" is tapped
    When the stack resolves
    Then "Grizzly Bears" is 3/3

  @cr:702.97a
  Scenario: Scavenge is a sorcery that costs its mana and the card, and targets a creature
    Given it is Alice's upkeep
    And Alice controls "Grizzly Bears", 6 "Forest"
    And Alice has "Drudge Beetle" in graveyard
    Then Alice cannot use scavenge of "Drudge Beetle" because of timing
    When the game advances to Alice's precombat main
    Then Alice cannot use scavenge of "Drudge Beetle" targeting "Forest"
    When Alice uses scavenge of "Drudge Beetle" targeting "Grizzly Bears"
    Then Alice has "Drudge Beetle" in exile
    And "Forest" is tapped
    When the stack resolves
    Then "Grizzly Bears" is 4/4

  @cr:702.53a
  Scenario: Transmute is a sorcery
    Given it is Alice's upkeep
    And Alice controls "Forest", "Island", "Swamp"
    And Alice has "Dimir Infiltrator", "Gray Ogre" in hand
    And Alice's library is "Grizzly Bears", "Lightning Bolt"
    And Bob's library is "Terror"
    Then Alice cannot use transmute of "Dimir Infiltrator" because of timing
    When the game advances to Alice's precombat main
    Then Alice has "Grizzly Bears" in hand

  @cr:702.53a
  Scenario: Transmute costs its mana and that card, and reveals a card of just that mana value from its player's library
    Given Alice controls "Forest", "Island", "Swamp"
    And Alice has "Dimir Infiltrator", "Gray Ogre" in hand
    And Alice's library is "Grizzly Bears", "Lightning Bolt"
    And Bob's library is "Terror"
    When Alice uses transmute of "Dimir Infiltrator"
    Then Alice has "Dimir Infiltrator" in graveyard
    And "Forest" is tapped
    When the stack resolves
    Then Alice cannot answer "search" with "Lightning Bolt"
    And Alice cannot answer "search" with "Terror"
    When Alice answers "search" with "Grizzly Bears"
    Then "Grizzly Bears" was revealed
    And Alice's library was shuffled
    And Bob's library was not shuffled

  @cr:702.71a
  Scenario: Transfigure is a sorcery that costs its mana and the creature, and finds just that mana value in its player's library
    Given it is Alice's upkeep
    And Alice controls "Fleshwrither", "Forest", 2 "Swamp"
    And Alice's library is "Island", "Hill Giant", "Gray Ogre"
    And Bob's library is "Bog Wraith"
    Then Alice cannot use transfigure of "Fleshwrither" because of timing
    When the game advances to Alice's precombat main
    And Alice uses transfigure of "Fleshwrither"
    Then Alice has "Fleshwrither" in graveyard
    And "Forest" is tapped
    When the stack resolves
    Then Alice cannot answer "search" with "Gray Ogre"
    And Alice cannot answer "search" with "Bog Wraith"
    When Alice answers "search" with "Hill Giant"
    Then Alice's library was shuffled
    And Bob's library was not shuffled

  @cr:702.84a
  Scenario: Unearth is a sorcery that costs its mana; the creature keeps haste, and is exiled at the next end step only
    Given it is Alice's upkeep
    And Alice controls "Swamp", "Island"
    And Alice has "Dregscape Zombie" in graveyard
    And Alice has "Stifle" in hand
    Then Alice cannot use unearth of "Dregscape Zombie" because of timing
    When the game advances to Alice's precombat main
    And Alice uses unearth of "Dregscape Zombie"
    And the stack resolves
    Then "Swamp" is tapped
    When the game advances to Alice's end
    And Alice casts "Stifle" targeting "Dregscape Zombie"
    And the stack resolves
    And the game advances to Bob's end
    Then the stack is empty
    And "Dregscape Zombie" has haste

  @cr:702.84a
  Scenario: A card that has left the graveyard isn't unearthed, and nothing waits for the end step
    Given Alice controls "Forest", "Swamp", 2 "Forest"
    And Alice has "Dregscape Zombie" in graveyard
    And Alice has "Wildwood Rebirth" in hand
    When Alice uses unearth of "Dregscape Zombie"
    And Alice casts "Wildwood Rebirth" targeting "Dregscape Zombie" in graveyard
    And the stack resolves
    And the game advances to Alice's end
    Then the stack is empty

  @cr:702.35a
  Scenario: Madness is for that card, and its owner casts it
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Instant
      SPELL
        gain-life you, 1
      KEYWORD madness({0})
      END
      CARD Toss
      COST 0
      TYPE Instant
      SPELL
        target $p, player
        discard $p, 1
      END
      """
    And Alice has "Subject", "Grizzly Bears" in hand
    And Alice will answer "discard" with "Grizzly Bears"
    And Alice will answer "may" with yes
    And Alice has "Toss" in hand
    And Bob has "Toss" in hand
    When Alice casts "Toss" targeting Alice
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard
    And the stack is empty
    When Bob casts "Toss" targeting Alice
    And the stack resolves
    Then Alice has 21 life
    And Bob has 20 life

  @cr:702.139a
  Scenario: Only the chosen companion can be bought, by its owner
    Given Alice controls 3 "Forest"
    And Alice has "Keruga, the Macrosage" in sideboard
    Then Alice cannot take the special action of "Keruga, the Macrosage" in sideboard

  @cr:702.178a
  Scenario: Max speed is its controller's own, and works from the zone that it says
    Given Alice has "Glitch Ghost Surveyor" as "mine" in graveyard
    And Bob has "Glitch Ghost Surveyor" as "theirs" in graveyard
    And Alice's speed is 4
    And Bob's speed is 3
    And Alice controls 3 "Plains"
    And Bob controls 3 "Plains"
    Then Alice can activate "mine"
    And Bob cannot activate "theirs" in graveyard
