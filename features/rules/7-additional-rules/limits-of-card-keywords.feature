Feature: The costs, timing and reach of keywords that work outside the battlefield

  @cr:702.29a
  Scenario: Cycling discards that card, and only its player draws
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD cycling({1})
      END
      """
    And Alice controls "Forest"
    And Alice has "Subject", "Grizzly Bears" in hand
    When Alice uses cycling of "Subject"
    And the stack resolves
    Then Alice has "Subject" in graveyard
    And Alice has 2 cards in hand
    And Bob has 0 cards in hand

  @cr:702.29e
  Scenario: Typecycling costs its mana and that card, and searches and shuffles its player's library for the type
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD typecycling(Forest, {1})
      END
      """
    And Alice controls "Island"
    And Alice has "Subject", "Grizzly Bears" in hand
    And Alice's library is "Forest", "Mountain"
    And Bob's library is "Taiga"
    When Alice uses forestcycling of "Subject"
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
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD eternalize({1})
      END
      """
    And it is Alice's upkeep
    And Alice controls "Forest"
    And Alice has "Subject" in graveyard
    Then Alice cannot use eternalize of "Subject" because of timing
    When the game advances to Alice's precombat main
    And Alice uses eternalize of "Subject"
    Then Alice has "Subject" in exile
    And "Forest" is tapped
    When the stack resolves
    Then Alice controls 2 permanents
    And Bob controls 0 permanents

  @cr:702.128a
  Scenario: So is embalm
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD embalm({1})
      END
      """
    And it is Alice's upkeep
    And Alice controls "Forest"
    And Alice has "Subject" in graveyard
    Then Alice cannot use embalm of "Subject" because of timing
    When the game advances to Alice's precombat main
    And Alice uses embalm of "Subject"
    And the stack resolves
    Then Alice controls 2 permanents
    And Bob controls 0 permanents

  @cr:702.57b
  Scenario: Forecast costs its mana, in its owner's upkeep only
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, 1
      KEYWORD forecast({1}, gain-life(you, 2))
      END
      """
    And it is Bob's upkeep
    And Alice controls "Forest"
    And Alice has "Subject" in hand
    Then Alice cannot use forecast of "Subject"
    When the game advances to Alice's upkeep
    And Alice uses forecast of "Subject"
    And the stack resolves
    Then "Forest" is tapped

  @cr:702.55a
  Scenario: A creature haunts a creature, and stays in exile
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD haunt(@h)
      END
      CARD Zap
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        destroy $t
      END
      """
    And Alice controls "Subject", "Forest", "Grizzly Bears", "Gray Ogre"
    And Alice has "Zap" in hand
    When Alice casts "Zap" targeting "Subject"
    And the top of the stack resolves
    Then Alice cannot answer "target" with "Forest"
    When Alice answers "target" with "Grizzly Bears"
    And the stack resolves
    And the turn ends
    Then Alice has "Subject" in exile

  @cr:702.55a
  Scenario: A sorcery haunts a creature as it resolves, and not when another does
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, 1
      KEYWORD haunt(@h)
      END
      """
    And Alice controls "Forest", "Grizzly Bears", "Gray Ogre"
    And Alice has "Subject" as "old" in graveyard
    And Alice has "Subject" as "new" in hand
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
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, 1
      KEYWORD recover({1})
      END
      CARD Zap
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        destroy $t
      END
      """
    And Alice controls "Grizzly Bears", "Forest", "Sol Ring"
    And Bob controls "Gray Ogre", "Island"
    And Alice has "Subject" in graveyard
    And Alice will answer "may" with no
    And Alice has "Zap" in hand
    And Alice has "Zap" in hand
    And Alice has "Zap" in hand
    When Alice casts "Zap" targeting "Sol Ring"
    And the stack resolves
    And Alice casts "Zap" targeting "Gray Ogre"
    And the stack resolves
    Then Alice has "Subject" in graveyard
    When Alice casts "Zap" targeting "Grizzly Bears"
    And the stack resolves
    And the turn ends
    Then Alice has "Subject" in exile

  @cr:702.77a
  Scenario: Reinforce costs its mana and that card, and targets a creature
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD reinforce(1, {1})
      END
      """
    And Alice controls "Grizzly Bears", "Forest"
    And Alice has "Subject", "Gray Ogre" in hand
    Then Alice cannot use reinforce of "Subject" targeting "Forest"
    When Alice uses reinforce of "Subject" targeting "Grizzly Bears"
    Then Alice has "Subject" in graveyard
    And "Forest" is tapped
    When the stack resolves
    Then "Grizzly Bears" is 3/3

  @cr:702.97a
  Scenario: Scavenge is a sorcery that costs its mana and the card, and targets a creature
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD scavenge({1})
      END
      """
    And it is Alice's upkeep
    And Alice controls "Grizzly Bears", "Forest"
    And Alice has "Subject" in graveyard
    Then Alice cannot use scavenge of "Subject" because of timing
    When the game advances to Alice's precombat main
    Then Alice cannot use scavenge of "Subject" targeting "Forest"
    When Alice uses scavenge of "Subject" targeting "Grizzly Bears"
    Then Alice has "Subject" in exile
    And "Forest" is tapped
    When the stack resolves
    Then "Grizzly Bears" is 4/4

  @cr:702.53a
  Scenario: Transmute is a sorcery
    Given the card:
      """
      CARD Subject
      COST 2
      TYPE Creature
      PT 2/3
      KEYWORD transmute({1})
      END
      """
    And it is Alice's upkeep
    And Alice controls "Forest"
    And Alice has "Subject", "Gray Ogre" in hand
    And Alice's library is "Grizzly Bears", "Lightning Bolt"
    And Bob's library is "Terror"
    Then Alice cannot use transmute of "Subject" because of timing
    When the game advances to Alice's precombat main
    Then Alice has "Grizzly Bears" in hand

  @cr:702.53a
  Scenario: Transmute costs its mana and that card, and reveals a card of just that mana value from its player's library
    Given the card:
      """
      CARD Subject
      COST 2
      TYPE Creature
      PT 2/3
      KEYWORD transmute({1})
      END
      """
    And Alice controls "Forest"
    And Alice has "Subject", "Gray Ogre" in hand
    And Alice's library is "Grizzly Bears", "Lightning Bolt"
    And Bob's library is "Terror"
    When Alice uses transmute of "Subject"
    Then Alice has "Subject" in graveyard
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
    Given the card:
      """
      CARD Subject
      COST 2
      TYPE Creature
      PT 2/3
      KEYWORD transfigure({1})
      END
      """
    And it is Alice's upkeep
    And Alice controls "Subject", "Forest"
    And Alice's library is "Island", "Grizzly Bears", "Llanowar Elves"
    And Bob's library is "Black Knight"
    Then Alice cannot use transfigure of "Subject" because of timing
    When the game advances to Alice's precombat main
    And Alice uses transfigure of "Subject"
    Then Alice has "Subject" in graveyard
    And "Forest" is tapped
    When the stack resolves
    Then Alice cannot answer "search" with "Llanowar Elves"
    And Alice cannot answer "search" with "Black Knight"
    When Alice answers "search" with "Grizzly Bears"
    Then Alice's library was shuffled
    And Bob's library was not shuffled

  @cr:702.84a
  Scenario: Unearth is a sorcery that costs its mana; the creature keeps haste, and is exiled at the next end step only
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD unearth({1})
      END
      CARD Hush
      COST 0
      TYPE Instant
      SPELL
        target $t, ability-of(this | other)
        counter $t
      END
      """
    And it is Alice's upkeep
    And Alice controls "Forest"
    And Alice has "Subject" in graveyard
    And Alice has "Hush" in hand
    Then Alice cannot use unearth of "Subject" because of timing
    When the game advances to Alice's precombat main
    And Alice uses unearth of "Subject"
    And the stack resolves
    Then "Forest" is tapped
    When the game advances to Alice's end
    And Alice casts "Hush" targeting "Subject"
    And the stack resolves
    And the game advances to Bob's end
    Then the stack is empty
    And "Subject" has haste

  @cr:702.84a
  Scenario: A card that has left the graveyard isn't unearthed, and nothing waits for the end step
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD unearth({0})
      END
      CARD Recall
      COST 0
      TYPE Instant
      SPELL
        target $t, in(exile) | in(graveyard)
        move $t, hand
      END
      """
    And Alice controls "Forest"
    And Alice has "Subject" in graveyard
    And Alice has "Recall" in hand
    When Alice uses unearth of "Subject"
    And Alice casts "Recall" targeting "Subject" in graveyard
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
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD companion(exists(you))
      END
      """
    And Alice controls 3 "Forest"
    And Alice has "Subject" in sideboard
    Then Alice cannot take the special action of "Subject" in sideboard

  @cr:702.178a
  Scenario: Max speed is its controller's own, and works from the zone that it says
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD max-speed(activated({0}, gain-life(you, 1), from: graveyard), from: graveyard)
      END
      """
    And Alice has "Subject" as "mine" in graveyard
    And Bob has "Subject" as "theirs" in graveyard
    And Alice's speed is 4
    And Bob's speed is 3
    Then Alice can activate "mine"
    And Bob cannot activate "theirs" in graveyard
