Feature: Keywords that are alternative costs

  @cr:702.113 @cr:702.113a @cr:702.113b
  Scenario: Only an awakened spell targets a land
    Given the card:
      """
      CARD Test Rising
      COST 0
      TYPE Sorcery
      KEYWORD awaken(2, {G})
      SPELL
        gain-life you, 1
      END
      """
    And Alice controls "Forest"
    And Alice has 2 "Test Rising" in hand
    When Alice casts "Test Rising"
    And the stack resolves
    Then "Forest" is not a creature
    When Alice casts "Test Rising" using awaken targeting "Forest"
    And the stack resolves
    Then "Forest" is 2/2
    And "Forest" is an Elemental land creature
    And "Forest" has haste
    And Alice has 22 life

  @cr:702.103 @cr:702.103a @cr:702.103b @cr:702.103f
  Scenario: A bestowed Aura becomes a creature when its host is gone
    Given the card:
      """
      CARD Test Nymph
      COST {G}
      TYPE Enchantment Creature
      SUB Nymph
      PT 1/1
      KEYWORD bestow({R})
      STATIC
        affect attached, boost(1, 1)
      END
      CARD Test Doom
      COST 0
      TYPE Instant
      SPELL
        target $victim, creature
        destroy $victim
      END
      """
    And Alice controls "Forest", "Mountain", "Hill Giant"
    And Alice has "Test Nymph", "Test Doom" in hand
    When Alice casts "Test Nymph" using bestow targeting "Hill Giant"
    Then "Test Nymph" is not a creature
    When the stack resolves
    Then "Hill Giant" is 4/4
    And "Test Nymph" is an Aura
    And "Test Nymph" is not a creature
    When Alice casts "Test Doom" targeting "Hill Giant"
    And the stack resolves
    Then "Test Nymph" is a Nymph creature
    And "Test Nymph" is not an Aura

  @cr:702.103e
  Scenario: A bestowed spell whose target is gone resolves as a creature
    Given the card:
      """
      CARD Test Nymph
      COST {G}
      TYPE Enchantment Creature
      SUB Nymph
      PT 1/1
      KEYWORD bestow({R})
      STATIC
        affect attached, boost(1, 1)
      END
      CARD Test Doom
      COST 0
      TYPE Instant
      SPELL
        target $victim, creature
        destroy $victim
      END
      """
    And Alice controls "Forest", "Mountain", "Hill Giant"
    And Alice has "Test Nymph", "Test Doom" in hand
    When Alice casts "Test Nymph" using bestow targeting "Hill Giant"
    And Alice casts "Test Doom" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls "Test Nymph"
    And "Test Nymph" is a creature

  @cr:702.103a
  Scenario: A card with bestow that is cast for its mana cost has no target
    Given the card:
      """
      CARD Test Nymph
      COST {G}
      TYPE Enchantment Creature
      SUB Nymph
      PT 1/1
      KEYWORD bestow({R})
      STATIC
        affect attached, boost(1, 1)
      END
      CARD Test Doom
      COST 0
      TYPE Instant
      SPELL
        target $victim, creature
        destroy $victim
      END
      """
    And Alice controls "Forest", "Mountain", "Hill Giant"
    And Alice has "Test Nymph", "Test Doom" in hand
    When Alice casts "Test Nymph"
    And the stack resolves
    Then "Hill Giant" is 3/3
    And "Test Nymph" is a creature

  @cr:702.152 @cr:702.152a
  Scenario: A blitzed creature has haste, is sacrificed, and draws a card
    Given the card:
      """
      CARD Test Brute
      COST 0
      TYPE Creature
      PT 3/3
      KEYWORD blitz({0})
      END
      """
    And Alice has "Test Brute" as "fast", "Test Brute" as "slow" in hand
    When Alice casts "fast" using blitz
    And the stack resolves
    And Alice casts "slow"
    And the stack resolves
    Then "fast" has haste
    And "slow" does not have haste
    When the turn ends
    Then Alice has "fast" in graveyard
    And Alice controls "slow"
    And Alice has 1 card in hand

  @cr:702.109 @cr:702.109a
  Scenario: A dashed creature has haste and returns, unless it was countered
    Given the card:
      """
      CARD Test Rider
      COST {9}
      TYPE Creature
      PT 3/3
      KEYWORD dash({0})
      END
      CARD Test Denial
      COST 0
      TYPE Instant
      SPELL
        target $spell, spell
        counter $spell
      END
      """
    And Alice has "Test Rider" as "one", "Test Rider" as "two" in hand
    And Bob has "Test Denial" in hand
    When Alice casts "one" using dash
    And the stack resolves
    And Alice casts "two" using dash
    And Bob casts "Test Denial" targeting "two"
    And the stack resolves
    Then "one" has haste
    When the game advances to Alice's end step
    Then the stack has 1 object
    When the stack resolves
    Then Alice has "one" in hand
    And Alice has "two" in graveyard

  @cr:702.148 @cr:702.148a
  Scenario: A cleaved spell does without its limits
    Given the card:
      """
      CARD Test Cut
      COST 0
      TYPE Sorcery
      KEYWORD cleave({0})
      SPELL
        target $victim, creature & (has(flying) | where(is(this, paid(keyword: cleave))))
        destroy $victim
      END
      """
    And Alice has "Test Cut" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Test Cut" using cleave targeting "Hill Giant"
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard

  @cr:702.119 @cr:702.119a @cr:702.119c
  Scenario: Emerge is reduced by the creature that is sacrificed, in generic mana only
    Given the card:
      """
      CARD Test Horror
      COST {9}
      TYPE Creature
      PT 3/3
      KEYWORD emerge({3}{U})
      END
      """
    And Alice controls "Island", "Hill Giant", "Grizzly Bears", "Craw Wurm"
    And Alice has "Test Horror" in hand
    When Alice casts "Test Horror" using emerge
    Then Alice is asked "sacrifice" with options "Hill Giant", "Craw Wurm"
    When Alice answers "sacrifice" with "Craw Wurm"
    And the stack resolves
    Then Alice controls "Test Horror", tapped "Island"
    And Alice has "Craw Wurm" in graveyard

  @cr:702.74 @cr:702.74a
  Scenario: An evoked creature is sacrificed as it enters, and a cast one stays
    Given the card:
      """
      CARD Test Wisp
      COST 0
      TYPE Creature
      PT 3/3
      KEYWORD evoke({0})
      END
      """
    And Alice has "Test Wisp" as "brief", "Test Wisp" as "lasting" in hand
    When Alice casts "brief" using evoke
    And the stack resolves
    And Alice casts "lasting"
    And the stack resolves
    Then Alice has "brief" in graveyard
    And Alice controls "lasting"

  @cr:702.173 @cr:702.173a @cr:702.76 @cr:702.76a @cr:702.137 @cr:702.137a
  Scenario: Freerunning, prowl and spectacle wait for the right damage
    Given the card:
      """
      CARD Test Killer
      COST 0
      TYPE Creature
      SUB Assassin
      PT 1/1
      END
      CARD Test Leap
      COST {9}
      TYPE Sorcery
      KEYWORD freerunning({0})
      SPELL
        gain-life you, 1
      END
      CARD Test Heist
      COST {9}
      TYPE Kindred Sorcery
      SUB Assassin
      KEYWORD prowl({0})
      SPELL
        gain-life you, 1
      END
      CARD Test Raid
      COST {9}
      TYPE Kindred Sorcery
      SUB Goblin
      KEYWORD prowl({0})
      SPELL
        gain-life you, 1
      END
      CARD Test Show
      COST {9}
      TYPE Sorcery
      KEYWORD spectacle({0})
      SPELL
        gain-life you, 1
      END
      """
    And Alice controls "Test Killer"
    And Alice has "Test Leap", "Test Heist", "Test Raid", "Test Show" in hand
    Then Alice cannot cast "Test Leap" because of cost
    And Alice cannot cast "Test Heist" because of cost
    And Alice cannot cast "Test Show" because of cost
    When Alice attacks with "Test Killer"
    And combat ends
    Then Alice can cast "Test Leap" using freerunning
    And Alice can cast "Test Heist" using prowl
    And Alice can cast "Test Show" using spectacle
    And Alice cannot cast "Test Raid" because of cost

  @cr:702.176 @cr:702.176a
  Scenario: An impending permanent is no creature until its time counters are gone
    Given the card:
      """
      CARD Test Overlord
      COST {9}
      TYPE Enchantment Creature
      PT 5/5
      KEYWORD impending(1, {0})
      END
      """
    And Alice has "Test Overlord" in hand
    When Alice casts "Test Overlord" using impending
    And the stack resolves
    Then "Test Overlord" is not a creature
    And "Test Overlord" has 1 time counter
    When the turn ends
    Then "Test Overlord" is a creature

  @cr:702.94 @cr:702.94a
  Scenario: Only the first card drawn in a turn is a miracle
    Given the card:
      """
      CARD Test Wonder
      COST {9}
      TYPE Sorcery
      KEYWORD miracle({0})
      SPELL
        gain-life you, 1
      END
      CARD Test Study
      COST 0
      TYPE Instant
      SPELL
        draw you, 2
      END
      """
    And Alice has "Test Study" in hand
    And Alice's library is 2 "Test Wonder"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Test Study"
    And the stack resolves
    Then Alice has 21 life
    And Alice has 1 "Test Wonder" in hand

  @cr:702.96 @cr:702.96a @cr:702.96b
  Scenario: An overloaded spell has no targets, and reaches what it couldn't target
    Given the card:
      """
      CARD Test Mortar
      COST 0
      TYPE Sorcery
      KEYWORD overload({0})
      SPELL
        target $victim, creature & !controlled-by(you)
        damage this, 3, $victim
      END
      CARD Test Ghost
      COST 0
      TYPE Creature
      PT 3/3
      KEYWORD shroud
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has 2 "Test Mortar" in hand
    And Bob controls "Test Ghost", 2 "Hill Giant"
    When Alice casts "Test Mortar" targeting "Hill Giant"
    And the stack resolves
    Then Bob controls 2 creatures
    When Alice casts "Test Mortar" using overload
    And the stack resolves
    Then Bob controls no creatures
    And Alice controls "Grizzly Bears"

  @cr:702.190 @cr:702.190a @cr:702.190b
  Scenario: A creature sneaks in after blocks, attacking whom the returned one did
    Given the card:
      """
      CARD Test Ninja
      COST {9}
      TYPE Creature
      PT 3/3
      KEYWORD sneak({0})
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Grizzly Bears"
    And Alice has "Test Ninja" in hand
    When Alice attacks Carol with "Grizzly Bears"
    Then Alice cannot cast "Test Ninja" using sneak because of restriction
    When Carol declines to block
    And Alice casts "Test Ninja" using sneak
    And the stack resolves
    Then "Test Ninja" is attacking Carol
    And "Test Ninja" is tapped
    And it is Alice's declare blockers step
    And Alice has "Grizzly Bears" in hand

  @cr:702.117 @cr:702.117a
  Scenario: Surge needs another spell of its player's
    Given the card:
      """
      CARD Test Wave
      COST {9}
      TYPE Sorcery
      KEYWORD surge({0})
      SPELL
        gain-life you, 1
      END
      CARD Test Trifle
      COST 0
      TYPE Sorcery
      SPELL
        gain-life you, 1
      END
      """
    And Alice has "Test Wave", "Test Trifle" in hand
    Then Alice cannot cast "Test Wave" because of cost
    When Alice casts "Test Trifle"
    And the stack resolves
    Then Alice can cast "Test Wave" using surge

  @cr:702.185 @cr:702.185a
  Scenario: A warped permanent is exiled, and cast again on a later turn for its mana cost
    Given the card:
      """
      CARD Test Pilot
      COST {G}
      TYPE Creature
      PT 3/3
      KEYWORD warp({0})
      KEYWORD flash
      END
      """
    And Alice controls "Forest"
    And Alice has "Test Pilot" in hand
    When Alice casts "Test Pilot" using warp
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice cannot cast "Test Pilot" in exile because of restriction
    When the turn ends
    Then Alice cannot cast "Test Pilot" in exile using warp because of restriction
    When Alice casts "Test Pilot"
    And the stack resolves
    And the turn ends
    Then Alice controls "Test Pilot"

  @cr:702.188 @cr:702.188a
  Scenario: Web-slinging returns a tapped creature
    Given the card:
      """
      CARD Test Spider
      COST {9}
      TYPE Creature
      PT 3/3
      KEYWORD web-slinging({0})
      END
      """
    And Alice controls tapped "Hill Giant", "Grizzly Bears"
    And Alice has "Test Spider" in hand
    When Alice casts "Test Spider" using web-slinging
    And the stack resolves
    Then Alice has "Hill Giant" in hand
