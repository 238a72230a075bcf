Feature: Keywords that are alternative costs

  @cr:702.113 @cr:702.113a @cr:702.113b
  Scenario: Only an awakened spell targets a land
    Given Alice controls "Forest", 10 "Island"
    And Alice has 2 "Coastal Discovery" in hand
    When Alice casts "Coastal Discovery" paying with 4 "Island"
    And the stack resolves
    Then "Forest" is not a creature
    When Alice casts "Coastal Discovery" using awaken targeting "Forest"
    And the stack resolves
    Then "Forest" is 4/4
    And "Forest" is an Elemental land creature
    And "Forest" has haste
    And Alice has 4 cards in hand

  @cr:702.103 @cr:702.103a @cr:702.103b @cr:702.103f
  Scenario: A bestowed Aura becomes a creature when its host is gone
    Given Alice controls 2 "Mountain", 3 "Swamp", "Hill Giant"
    And Alice has "Nyxborn Rollicker", "Murder" in hand
    When Alice casts "Nyxborn Rollicker" using bestow targeting "Hill Giant"
    Then "Nyxborn Rollicker" is not a creature
    When the stack resolves
    Then "Hill Giant" is 4/4
    And "Nyxborn Rollicker" is an Aura
    And "Nyxborn Rollicker" is not a creature
    When Alice casts "Murder" targeting "Hill Giant"
    And the stack resolves
    Then "Nyxborn Rollicker" is a Satyr creature
    And "Nyxborn Rollicker" is not an Aura

  @cr:702.103e
  Scenario: A bestowed spell whose target is gone resolves as a creature
    Given Alice controls 2 "Mountain", 3 "Swamp", "Hill Giant"
    And Alice has "Nyxborn Rollicker", "Murder" in hand
    When Alice casts "Nyxborn Rollicker" using bestow targeting "Hill Giant"
    And Alice casts "Murder" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls "Nyxborn Rollicker"
    And "Nyxborn Rollicker" is a creature

  @cr:702.103a
  Scenario: A card with bestow that is cast for its mana cost has no target
    Given Alice controls 2 "Mountain", "Hill Giant"
    And Alice has "Nyxborn Rollicker", "Murder" in hand
    When Alice casts "Nyxborn Rollicker"
    And the stack resolves
    Then "Hill Giant" is 3/3
    And "Nyxborn Rollicker" is a creature

  @cr:702.152 @cr:702.152a
  Scenario: A blitzed creature has haste, is sacrificed, and draws a card
    Given Alice controls 4 "Mountain"
    And Alice has "Mayhem Patrol" as "fast", "Mayhem Patrol" as "slow" in hand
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
    Given Alice controls 6 "Swamp"
    And Alice has "Alesha's Vanguard" as "one", "Alesha's Vanguard" as "two" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "one" using dash
    And the stack resolves
    And Alice casts "two" using dash
    And Bob casts "Counterspell" targeting "two"
    And the stack resolves
    Then "one" has haste
    When the game advances to Alice's end step
    Then the stack has 1 object
    When the stack resolves
    Then Alice has "one" in hand
    And Alice has "two" in graveyard

  @cr:702.148 @cr:702.148a
  Scenario: A cleaved spell does without its limits
    Given Alice controls 6 "Plains"
    And Alice has "Fierce Retribution" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Fierce Retribution" using cleave targeting "Hill Giant"
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard

  @cr:702.119 @cr:702.119a @cr:702.119c
  Scenario: Emerge is reduced by the creature that is sacrificed, in generic mana only
    Given Alice controls 2 "Island", "Hill Giant", "Grizzly Bears", "Craw Wurm"
    And Alice has "Wretched Gryff" in hand
    When Alice casts "Wretched Gryff" using emerge
    Then Alice is asked "sacrifice" with options "Hill Giant", "Craw Wurm"
    When Alice answers "sacrifice" with "Craw Wurm"
    And the stack resolves
    Then Alice controls "Wretched Gryff", 1 tapped "Island"
    And Alice has "Craw Wurm" in graveyard

  @cr:702.74 @cr:702.74a
  Scenario: An evoked creature is sacrificed as it enters, and a cast one stays
    Given Alice controls 8 "Island"
    And Alice has "Mulldrifter" as "brief", "Mulldrifter" as "lasting" in hand
    And Alice will answer "order-triggers" with any order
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
      """
    And Alice controls "Hired Poisoner", 2 "Volcanic Island"
    And Alice has "Eagle Vision", "Test Heist", "Test Raid", "Skewer the Critics" in hand
    Then Alice cannot cast "Eagle Vision" because of cost
    And Alice cannot cast "Test Heist" because of cost
    And Alice cannot cast "Skewer the Critics" because of cost
    When Alice attacks with "Hired Poisoner"
    And combat ends
    Then Alice can cast "Eagle Vision" using freerunning
    And Alice can cast "Test Heist" using prowl
    And Alice can cast "Skewer the Critics" using spectacle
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
    Given Alice controls 3 "Island", 2 "Mountain"
    And Alice has "Quick Study" in hand
    And Alice's library is 2 "Thunderous Wrath"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice casts "Quick Study"
    And the stack resolves
    Then Bob has 15 life
    And Alice has 1 "Thunderous Wrath" in hand

  @cr:702.96 @cr:702.96a @cr:702.96b
  Scenario: An overloaded spell has no targets, and reaches what it couldn't target
    Given Alice controls "Grizzly Bears", 8 "Mountain"
    And Alice has 2 "Mizzium Mortars" in hand
    And Bob controls "Pincher Beetles", 2 "Hill Giant"
    When Alice casts "Mizzium Mortars" targeting "Hill Giant"
    And the stack resolves
    Then Bob controls 2 creatures
    When Alice casts "Mizzium Mortars" using overload
    And the stack resolves
    Then Bob controls no creatures
    And Alice controls "Grizzly Bears"

  @cr:702.190 @cr:702.190a @cr:702.190b
  Scenario: A creature sneaks in after blocks, attacking whom the returned one did
    Given the players are Alice, Bob and Carol
    And Alice controls "Grizzly Bears", 4 "Plains"
    And Alice has "Foot Ninjas" in hand
    When Alice attacks Carol with "Grizzly Bears"
    Then Alice cannot cast "Foot Ninjas" using sneak because of restriction
    When Carol declines to block
    And Alice casts "Foot Ninjas" using sneak
    And the stack resolves
    Then "Foot Ninjas" is attacking Carol
    And "Foot Ninjas" is tapped
    And it is Alice's declare blockers step
    And Alice has "Grizzly Bears" in hand

  @cr:702.117 @cr:702.117a
  Scenario: Surge needs another spell of its player's
    Given Alice controls 3 "Island"
    And Alice has "Comparative Analysis", "Ornithopter" in hand
    Then Alice cannot cast "Comparative Analysis" because of cost
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice can cast "Comparative Analysis" using surge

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
    Given Alice controls tapped "Hill Giant", "Grizzly Bears", "Plains"
    And Alice has "Spider-Man, Web-Slinger" in hand
    When Alice casts "Spider-Man, Web-Slinger" using web-slinging
    And the stack resolves
    Then Alice has "Hill Giant" in hand
