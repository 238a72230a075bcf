Feature: Trigger events in English

  Scenario: A copy of a spell is seen by what watches for copies, and only by its own controller's
    Given the card:
      """
      CARD Test Scribe
      COST 0
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE Whenever you cast or copy an instant or sorcery spell, you gain 1 life.
      END
      """
    And Alice controls "Test Scribe", 3 "Mountain"
    And Bob controls "Test Scribe"
    And Alice has "Lightning Bolt", "Fork" in hand
    And Alice will answer "may" with no
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice casts "Fork" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice has 23 life
    And Bob has 14 life

  Scenario: Of two gains of life that come together one is the first, and a later one is not
    Given the card:
      """
      CARD Test Seraph
      COST 0
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE Lifelink
      ORACLE Whenever you gain life for the first time each turn, put a +1/+1 counter on this creature.
      END
      """
    And the card:
      """
      CARD Test Leech
      COST 0
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE Lifelink
      ORACLE {0}: You gain 1 life.
      END
      """
    And Alice controls "Test Seraph", "Test Leech"
    When Alice attacks with "Test Seraph", "Test Leech"
    And combat ends
    And Alice activates "Test Leech"
    And the stack resolves
    Then Alice has 23 life
    And "Test Seraph" has 1 +1/+1 counters

  Scenario: A gain of life before the permanent entered was still the first
    Given the card:
      """
      CARD Test Seraph
      COST 0
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE Whenever you gain life for the first time each turn, put a +1/+1 counter on this creature.
      END
      """
    And the card:
      """
      CARD Test Well
      COST 0
      TYPE Artifact
      ORACLE {0}: You gain 1 life.
      END
      """
    And Alice controls "Test Well"
    And Alice has "Test Seraph" in hand
    When Alice activates "Test Well"
    And the stack resolves
    And Alice casts "Test Seraph"
    And the stack resolves
    And Alice activates "Test Well"
    And the stack resolves
    Then "Test Seraph" has no counters
    When the turn ends
    And Bob passes priority
    And Alice activates "Test Well"
    And the stack resolves
    Then "Test Seraph" has 1 +1/+1 counters

  Scenario: Each opponent has a first loss of life of their own
    Given the card:
      """
      CARD Test Gloat
      COST 0
      TYPE Enchantment
      ORACLE Whenever an opponent loses life for the first time each turn, you gain 1 life.
      ORACLE {0}: Target player loses 1 life.
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Test Gloat"
    When Alice activates "Test Gloat" targeting Bob
    And the stack resolves
    And Alice activates "Test Gloat" targeting Carol
    And the stack resolves
    And Alice activates "Test Gloat" targeting Bob
    And the stack resolves
    Then Alice has 22 life

  @cr:603.2c
  Scenario: An ability triggers for each counter and for each token
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE Whenever a +1/+1 counter is put on this creature, you gain 1 life.
      ORACLE Whenever you create or sacrifice a token, each opponent loses 1 life.
      ORACLE {0}: Put three +1/+1 counters on this creature.
      ORACLE {0}: Create two Food tokens.
      END
      """
    And Alice controls "Test Tally"
    And Alice will answer "order-triggers" with any order
    And Alice will answer "order-triggers" with any order
    When Alice activates ability 1 of "Test Tally"
    And the stack resolves
    And Alice activates ability 2 of "Test Tally"
    And the stack resolves
    Then Alice has 23 life
    And Bob has 18 life

  @cr:122.7
  Scenario: The third counter is put on when the number passes three
    Given the card:
      """
      CARD Test Plan
      COST 0
      TYPE Enchantment
      ORACLE {0}: Put two plan counters on this enchantment.
      ORACLE When the third plan counter is put on this enchantment, you gain 5 life.
      END
      """
    And Alice controls "Test Plan"
    When Alice activates "Test Plan"
    And the stack resolves
    Then Alice has 20 life
    When Alice activates "Test Plan"
    And the stack resolves
    And Alice activates "Test Plan"
    And the stack resolves
    Then Alice has 25 life

  Scenario: Only the next spell is copied, and only in this turn
    Given the card:
      """
      CARD Test Echo
      COST 0
      TYPE Artifact
      ORACLE {0}: When you next cast an instant or sorcery spell this turn, copy that spell.
      END
      """
    And Alice controls "Test Echo", 3 "Mountain"
    And Alice has 3 "Lightning Bolt" in hand
    When Alice activates "Test Echo"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 11 life
    When Alice activates "Test Echo"
    And the stack resolves
    And the turn ends
    And Bob passes priority
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 8 life

  Scenario: A delayed trigger fires once for all the attackers, and counts them
    Given the card:
      """
      CARD Test Muster
      COST 0
      TYPE Sorcery
      ORACLE Whenever one or more nontoken creatures attack this turn, you gain that much life.
      END
      """
    And Alice controls 2 "Grizzly Bears"
    And Alice has "Test Muster" in hand
    When Alice casts "Test Muster"
    And the stack resolves
    And Alice attacks with 2 "Grizzly Bears"
    Then the stack has 1 objects
    When the stack resolves
    Then Alice has 22 life
    And it is Alice's declare attackers step

  Scenario: A delayed trigger has targets of its own
    Given the card:
      """
      CARD Test Verse
      COST 0
      TYPE Sorcery
      ORACLE Whenever you cast a spell this turn, put a +1/+1 counter on target creature.
      END
      """
    And Alice has "Test Verse", "Mox Ruby" in hand
    And Alice controls "Grizzly Bears", "Hill Giant"
    When Alice casts "Test Verse"
    And the stack resolves
    And Alice casts "Mox Ruby"
    And Alice answers "target" with "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 4/4

  @cr:603.2h
  Scenario: What may be done once each turn can be declined first, and then triggers no more
    Given the card:
      """
      CARD Test Once
      COST 0
      TYPE Enchantment
      ORACLE Whenever you gain life, you may draw a card. Do this only once each turn.
      ORACLE {0}: You gain 1 life.
      END
      """
    And Alice controls "Test Once"
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    When Alice activates "Test Once"
    And the stack resolves
    And Alice activates "Test Once"
    And the stack resolves
    And Alice activates "Test Once"
    And the stack resolves
    Then Alice has 1 cards in hand
    And "Test Once" triggered 2 times

  Scenario: An activated ability is copied, and a mana ability is not seen
    Given the card:
      """
      CARD Test Rings
      COST 0
      TYPE Artifact
      ORACLE Whenever you activate an ability, if it isn't a mana ability, copy that ability.
      END
      """
    And Alice controls "Test Rings", "Prodigal Sorcerer", "Forest"
    When Alice taps "Forest" for {G}
    And Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then Bob has 18 life
    And "Test Rings" triggered 1 times

  Scenario: The first draw of the draw step is passed over, whatever was drawn before it
    Given the card:
      """
      CARD Test Archer
      COST 0
      TYPE Enchantment
      ORACLE Whenever an opponent draws a card except the first one they draw in each of their draw steps, you gain 1 life.
      END
      """
    And the card:
      """
      CARD Test Book
      COST 0
      TYPE Artifact
      ORACLE {0}: Draw a card.
      END
      """
    And it is Bob's upkeep
    And it is turn 4
    And Alice controls "Test Archer"
    And Bob controls "Test Book"
    When Bob activates "Test Book"
    And the stack resolves
    And the game advances to Bob's draw
    Then Alice has 21 life
    And the stack is empty
    When Bob activates "Test Book"
    And the stack resolves
    Then Alice has 22 life

  Scenario: Only a creature that you tap yourself counts
    Given the card:
      """
      CARD Test Sentry
      COST 0
      TYPE Enchantment
      ORACLE Whenever you tap an untapped creature an opponent controls, you gain 1 life.
      ORACLE {0}: Tap target creature.
      END
      """
    And Alice controls "Test Sentry"
    And Bob controls "Grizzly Bears", "Prodigal Sorcerer"
    When Alice activates "Test Sentry" targeting "Grizzly Bears"
    And the stack resolves
    And Alice passes priority
    And Bob activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then Alice has 21 life

  @cr:508.3e
  Scenario: Attackers are counted for each player who is attacked
    Given the card:
      """
      CARD Test Horn
      COST 0
      TYPE Enchantment
      ORACLE Whenever you attack a player with two or more creatures, that player loses 5 life.
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Test Horn", 2 "Grizzly Bears", "Hill Giant"
    When Alice attacks Carol with 2 "Grizzly Bears"
    And Alice attacks Bob with "Hill Giant"
    And the stack resolves
    Then Carol has 15 life
    And it is Alice's declare attackers step
    And Bob has 20 life

  Scenario: One card has an event on the stack and another on the battlefield
    Given the card:
      """
      CARD Test Herald
      COST 0
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE Haste
      ORACLE When you cast this spell and whenever this creature attacks, you gain 2 life.
      END
      """
    And Alice has "Test Herald" in hand
    When Alice casts "Test Herald"
    And the stack resolves
    And Alice attacks with "Test Herald"
    And the stack resolves
    Then Alice has 24 life
    And it is Alice's declare attackers step

  Scenario: A creature that is returned has left without dying
    Given the card:
      """
      CARD Test Porter
      COST 0
      TYPE Enchantment
      ORACLE Whenever a creature you control leaves the battlefield without dying, you gain 1 life.
      END
      """
    And Alice controls "Test Porter", "Grizzly Bears", "Hill Giant", "Island", "Mountain"
    And Alice has "Unsummon", "Lightning Bolt" in hand
    When Alice casts "Unsummon" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 21 life

  Scenario: Only a counterspell of your own counts
    Given the card:
      """
      CARD Test Chief
      COST 0
      TYPE Enchantment
      ORACLE Whenever a spell or ability you control counters a spell, you gain 1 life.
      END
      """
    And Alice controls "Test Chief"
    And Bob controls "Test Chief", 2 "Island"
    And Alice has "Mox Ruby" in hand
    And Bob has "Counterspell" in hand
    When Alice casts "Mox Ruby"
    And Alice passes priority
    And Bob casts "Counterspell" targeting "Mox Ruby"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 21 life

  @cr:701.3d
  Scenario: An Equipment becomes unattached when it moves and when it leaves
    Given the card:
      """
      CARD Test Graft
      COST 0
      TYPE Artifact
      SUB Equipment
      ORACLE Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.
      ORACLE Equip {0}
      END
      """
    And Alice controls "Test Graft", "Grizzly Bears", "Hill Giant", 2 "Mountain"
    And Alice has "Shatter" in hand
    When Alice equips "Test Graft" to "Grizzly Bears"
    And the stack resolves
    And Alice equips "Test Graft" to "Hill Giant"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard
    And Alice controls "Hill Giant"
    When Alice casts "Shatter" targeting "Test Graft"
    And the stack resolves
    Then Alice has "Hill Giant" in graveyard

  @cr:603.10d
  Scenario: The player who loses a permanent has its ability, whether it is taken or dies
    Given the card:
      """
      CARD Test Turncoat
      COST 0
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE When you lose control of this creature, you gain 2 life.
      END
      """
    And Bob controls "Test Turncoat"
    And Alice controls 4 "Island", "Mountain"
    And Alice has "Control Magic", "Lightning Bolt" in hand
    When Alice casts "Control Magic" targeting "Test Turncoat" paying with 4 "Island"
    And the stack resolves
    Then Bob has 22 life
    And Alice has 20 life
    When Alice casts "Lightning Bolt" targeting "Test Turncoat"
    And the stack resolves
    Then Bob has 22 life
    And Alice has 22 life

  Scenario: A creature that was borrowed is tapped when it goes back
    Given the card:
      """
      CARD Test Ray
      COST 0
      TYPE Instant
      ORACLE Gain control of target creature until end of turn. When you lose control of the creature, tap it.
      END
      """
    And it is Bob's precombat main
    And Bob controls "Hill Giant"
    And Alice has "Test Ray" in hand
    When Bob passes priority
    And Alice casts "Test Ray" targeting "Hill Giant"
    And the stack resolves
    And the turn ends
    Then Bob controls tapped "Hill Giant"

  Scenario: A card that is discarded triggers from wherever it goes, and knows who made it go
    Given the card:
      """
      CARD Test Cow
      COST 5
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE When you discard this card, you gain 1 life.
      END
      """
    And the card:
      """
      CARD Test Guerrilla
      COST 5
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE When a spell or ability an opponent controls causes you to discard this card, you gain 10 life.
      END
      """
    And the card:
      """
      CARD Test Rot
      COST 0
      TYPE Artifact
      ORACLE {0}: Each player discards their hand.
      END
      """
    And Alice controls "Test Rot"
    And Alice has "Test Guerrilla", "Test Cow" in hand
    And Bob has "Test Guerrilla" in hand
    When Alice activates "Test Rot"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 30 life

  @cr:603.4
  Scenario: A condition on several attackers is about all of them
    Given the card:
      """
      CARD Test Envoy
      COST 0
      TYPE Enchantment
      ORACLE Whenever an opponent attacks with creatures, if two or more of those creatures are attacking you and/or planeswalkers you control, you gain 5 life.
      END
      """
    And the players are Alice, Bob and Carol
    And Bob controls "Test Envoy"
    And Carol controls "Test Envoy"
    And Alice controls 2 "Grizzly Bears", "Hill Giant"
    When Alice attacks Bob with "Hill Giant"
    And Alice attacks Carol with 2 "Grizzly Bears"
    Then the stack has 1 objects
    When the stack resolves
    Then Carol has 25 life
    And Bob has 20 life
    And it is Alice's declare attackers step

  Scenario: Creatures that enter trigger only if no mana was spent on them
    Given the card:
      """
      CARD Test Pair
      COST 0
      TYPE Sorcery
      ORACLE Create two 1/1 green Ox creature tokens.
      END
      """
    And Alice controls "Satoru, the Infiltrator", 2 "Forest"
    And Alice has "Memnite", "Test Pair", "Grizzly Bears" in hand
    When Alice casts "Memnite"
    And the stack resolves
    And Alice casts "Test Pair"
    And the stack resolves
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 card in hand

  Scenario: An ability that triggers on a cast knows the spell's X
    Given the card:
      """
      CARD Test Krasis
      COST X
      TYPE Creature
      SUB Ox
      PT 1/1
      ORACLE When you cast this spell, you gain X life.
      END
      """
    And the card:
      """
      CARD Test Zax
      COST 0
      TYPE Enchantment
      ORACLE Whenever you cast a spell with {X} in its mana cost, each opponent loses X life.
      END
      """
    And Alice controls 3 "Forest", "Test Zax"
    And Alice has "Test Krasis" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Test Krasis" with X=3
    And the stack resolves
    Then Alice has 23 life
    And Bob has 17 life

  Scenario: Only mana of the right type brings more, and a payment counts on it
    Given the card:
      """
      CARD Test Monument
      COST 0
      TYPE Artifact
      ORACLE Whenever you tap a permanent for {C}, add an additional {C}.
      END
      """
    And Alice controls "Test Monument", "Sol Ring", "Forest"
    And Alice has "Gilded Sentinel", "Juggernaut", "Obsianus Golem" in hand
    Then Alice cannot cast "Obsianus Golem" because of cost
    When Alice casts "Gilded Sentinel"
    And the stack resolves
    Then Alice controls "Gilded Sentinel"
    And Alice has no mana in her mana pool

  Scenario: A delayed mana ability gives its mana to whoever taps the land
    Given the card:
      """
      CARD Test Tide
      COST 0
      TYPE Instant
      ORACLE Until end of turn, whenever a player taps an Island for mana, that player adds an additional {U}.
      END
      """
    And Alice has "Test Tide" in hand
    And Bob controls "Island"
    And Bob has "Counterspell" in hand
    And Alice has "Mox Ruby" in hand
    When Alice casts "Test Tide"
    And the stack resolves
    And Alice casts "Mox Ruby"
    And Alice passes priority
    And Bob casts "Counterspell" targeting "Mox Ruby"
    And the stack resolves
    Then Alice has "Mox Ruby" in graveyard

  @cr:714.2e
  Scenario: Only the last chapter is the final one
    Given the card:
      """
      CARD Test Singer
      COST 0
      TYPE Enchantment
      ORACLE Whenever the final chapter ability of a Saga you control resolves, each opponent loses 5 life.
      END
      """
    And the card:
      """
      CARD Test Tale
      COST 0
      TYPE Enchantment
      SUB Saga
      ORACLE I, II — You gain 1 life.
      END
      """
    And Alice controls "Test Singer"
    And Alice has "Test Tale" in hand
    When Alice casts "Test Tale"
    And the stack resolves
    Then Bob has 20 life
    When the game advances to turn 5
    And the game advances to Alice's precombat main
    And the stack resolves
    Then Bob has 15 life
    And Alice has 22 life

  Scenario: The next creature spell enters with a counter
    Given the card:
      """
      CARD Test Howl
      COST 0
      TYPE Sorcery
      ORACLE When you next cast a creature spell this turn, that creature enters with an additional +1/+1 counter on it.
      END
      """
    And Alice has "Test Howl", "Ornithopter", "Memnite" in hand
    When Alice casts "Test Howl"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    And Alice casts "Memnite"
    And the stack resolves
    Then "Ornithopter" is 1/3
    And "Memnite" is 1/1
