Feature: A player leaves a game that goes on

  @cr:800.4 @cr:800.4a
  Scenario: All that a player owns leaves with them, from every zone
    Given the players are Alice, Bob and Carol
    And Bob controls "Forest"
    And Bob has "Fog" in hand
    And Bob has "Terror" in graveyard
    And Bob has "Island" in exile
    And Carol controls "Hill Giant"
    And "Hill Giant" is owned by Bob
    When Bob concedes
    Then Bob loses by concession
    And Bob controls no "Forest"
    And Carol controls no "Hill Giant"
    And Bob has 0 cards in hand
    And Bob has 0 cards in graveyard
    And Bob has 0 cards in exile
    And Bob has 0 cards in library
    And Alice has priority

  @cr:800.4a
  Scenario: A spell's control effect ends when its player leaves
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Hijack" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Hijack" targeting "Hill Giant"
    And the stack resolves
    Then Alice controls "Hill Giant"
    When Alice concedes
    Then Alice loses
    And Bob controls "Hill Giant"
    And "Hill Giant" has haste

  @cr:800.4a
  Scenario: An earlier control effect applies again when the later one's player leaves
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Hijack" in hand
    And Bob controls "Hill Giant"
    And Carol controls "Control Magic"
    And "Control Magic" is attached to "Hill Giant"
    When Alice casts "Hijack" targeting "Hill Giant"
    And the stack resolves
    And Alice concedes
    Then Alice loses
    And Carol controls "Hill Giant"

  @cr:800.4a
  Scenario: Another's card that entered under the leaver's control is exiled
    Given the players are Alice, Bob and Carol
    And Bob controls "Hill Giant"
    And "Hill Giant" is owned by Carol
    When Bob concedes
    Then Bob loses
    And Carol has "Hill Giant" in exile

  @cr:800.4a
  Scenario: An ability on the stack ceases with its controller
    Given the players are Alice, Bob and Carol
    And Bob controls "Prodigal Sorcerer"
    When Bob activates "Prodigal Sorcerer" targeting Carol
    And Bob concedes
    Then Bob loses
    And the stack is empty
    And Carol has 20 life

  @cr:800.4a
  Scenario: A copy of a spell ceases with its controller, and the original stays
    Given the players are Alice, Bob and Carol
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Fork" in hand
    And Bob will answer "may" with no
    When Alice casts "Lightning Bolt" targeting Carol
    And Bob casts "Fork" targeting "Lightning Bolt"
    And the top of the stack resolves
    Then the stack is Bob's "Lightning Bolt", Alice's "Lightning Bolt"
    When Bob concedes
    And the stack resolves
    Then Bob loses
    And Carol has 17 life

  @cr:800.4a
  Scenario: Another's card that the leaver has cast is exiled from the stack
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob's library is "Lightning Bolt"
    And Alice will answer "target" with Bob
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting Carol
    And Alice concedes
    Then Alice loses
    And the stack is empty
    And Bob has "Lightning Bolt" in exile
    And Carol has 20 life

  @cr:800.4a @cr:113.7a
  Scenario: An ability resolves though its source has left with its owner
    Given the players are Alice, Bob and Carol
    And Alice controls "Prodigal Sorcerer"
    And "Prodigal Sorcerer" is owned by Bob
    When Alice activates "Prodigal Sorcerer" targeting Carol
    And Bob concedes
    And the stack resolves
    Then Bob loses
    And Carol has 19 life

  @cr:800.4a
  Scenario: Priority passes from the leaver to the next player who is in the game
    Given the players are Alice, Bob, Carol and Dave
    And Carol loses
    When Alice passes priority
    And Bob concedes
    Then Bob loses
    And Dave has priority

  @cr:800.4a @cr:608.2b
  Scenario: A spell whose target has left does nothing
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Island"
    And Alice has "Psionic Blast" in hand
    When Alice casts "Psionic Blast" targeting Bob
    And Bob concedes
    And the stack resolves
    Then Bob loses
    And Alice has 20 life

  @cr:800.4a @cr:115.4
  Scenario: A player who has left is no target
    Given the players are Alice, Bob and Carol
    And Bob loses by poison
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    Then Bob is not in the game
    And Alice cannot cast "Lightning Bolt" targeting Bob because of target
    And Alice can cast "Lightning Bolt" targeting Carol

  @cr:800.4a @cr:704.5m
  Scenario: An Aura falls off what has left, and an Equipment stays
    Given the players are Alice, Bob and Carol
    And Bob controls "Hill Giant"
    And Alice controls "Weakness", "Torch Gauntlet"
    And "Weakness" is attached to "Hill Giant"
    And "Torch Gauntlet" is attached to "Hill Giant"
    When Bob concedes
    Then Bob loses
    And Alice has "Weakness" in graveyard
    And "Torch Gauntlet" is not attached

  @cr:800.4a @cr:603.6c
  Scenario: A permanent that leaves with its owner leaves the battlefield, and doesn't die
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED leaves(creature)
        gain-life you, 3
      END
      """
    And Alice controls "Test Omen"
    And Carol controls "Soul Net", "Forest"
    And Bob controls "Hill Giant"
    When Bob concedes
    Then Bob loses
    And the stack is "Test Omen"
    When the stack resolves
    Then Alice has 23 life

  @cr:800.4a @cr:610.3
  Scenario: What was exiled until a permanent leaves comes back when its owner does
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Fairgrounds Warden" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Fairgrounds Warden"
    And the stack resolves
    Then Bob has "Hill Giant" in exile
    When Alice concedes
    Then Alice loses
    And Bob controls "Hill Giant"

  @cr:800.4a @cr:611.3b
  Scenario: The static effects of a leaver's permanents end at once
    Given the players are Alice, Bob and Carol
    And Bob controls "Crusade"
    And Carol controls "Savannah Lions"
    And "Savannah Lions" has 1 damage
    When Bob concedes
    Then Bob loses
    And Carol has "Savannah Lions" in graveyard

  @cr:800.4a @cr:704.3
  Scenario: Two players leave together, and two play on
    Given the players are Alice, Bob, Carol and Dave
    And Bob has 1 life
    And Dave has 1 life
    And Alice controls 2 "Forest"
    And Alice has "Hurricane" in hand
    When Alice casts "Hurricane" with X=1
    And the stack resolves
    And the turn ends
    Then Bob loses by life
    And Dave loses by life
    And it is Carol's upkeep

  @cr:104.4a
  Scenario: All who are left lose together, and the game is a draw
    Given the players are Alice, Bob and Carol
    And Bob loses
    And Alice has 1 life
    And Carol has 1 life
    And Alice controls 2 "Forest"
    And Alice has "Hurricane" in hand
    When Alice casts "Hurricane" with X=1
    And the stack resolves
    Then the game is a draw

  @cr:104.2b
  Scenario: A player who wins by an effect ends the game for all
    Given the players are Alice, Bob and Carol
    And Alice controls "Test of Endurance"
    And Alice has 50 life
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice wins

  @cr:800.4b
  Scenario: Control doesn't change to a player who has left
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED beginning-of(upkeep, opponent)
        lasting forever
          affect creature, controller(that-player)
      END
      """
    And Alice controls "Test Omen"
    And Carol controls "Hill Giant"
    When the game advances to Bob's upkeep
    And Bob concedes
    And the stack resolves
    Then Bob loses
    And Carol controls "Hill Giant"

  @cr:800.4b @cr:800.4d
  Scenario Outline: A token is created for a player only while they are in the game
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED beginning-of(upkeep, opponent)
        create-token that-player, 1, token([creature, Goblin], power: 1, toughness: 1)
      END
      """
    And Alice controls "Test Omen"
    When the game advances to Bob's upkeep
    And <leaver> concedes
    And the stack resolves
    Then <leaver> loses
    And Alice controls no "Goblin"
    And Carol controls no "Goblin"
    And Bob controls <tokens> "Goblin"

    Examples:
      | leaver | tokens |
      | Bob    | no     |
      | Carol  | 1      |

  @cr:800.4b
  Scenario: A card stays where it is instead of entering under a player who has left
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED beginning-of(upkeep, opponent)
        move creature & in(graveyard), battlefield, under: that-player
      END
      """
    And Alice controls "Test Omen"
    And Carol has "Hill Giant" in graveyard
    When the game advances to Bob's upkeep
    And Bob concedes
    And the stack resolves
    Then Bob loses
    And Carol has "Hill Giant" in graveyard

  @cr:800.4b
  Scenario: A card stays where it is instead of being cast by a player who has left
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED beginning-of(upkeep, opponent)
        cast that-player, creature & in(graveyard), free
      END
      """
    And Alice controls "Test Omen"
    And Carol has "Hill Giant" in graveyard
    When the game advances to Bob's upkeep
    And Bob concedes
    And the stack resolves
    Then Bob loses
    And Carol has "Hill Giant" in graveyard

  @cr:800.4a @cr:800.4b
  Scenario Outline: A player is controlled by another only while that one is in the game
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls 8 "Swamp"
    And Alice has "Worst Fears" in hand
    When Alice casts "Worst Fears" targeting Bob
    And the stack resolves
    And <leaver> concedes
    And the game advances to Bob's upkeep
    Then <leaver> loses
    And <decider> decides for Bob

    Examples:
      | leaver | decider |
      | Alice  | Bob     |
      | Carol  | Alice   |

  @cr:800.4c
  Scenario: A permanent is exiled when control would go back to a player who has left
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Hijack" in hand
    And Bob controls "Hill Giant"
    And "Hill Giant" is owned by Carol
    When Alice casts "Hijack" targeting "Hill Giant"
    And the stack resolves
    And Bob concedes
    Then Bob loses
    And Alice controls "Hill Giant"
    When the turn ends
    Then Carol has "Hill Giant" in exile

  @cr:800.4c
  Scenario: It is exiled as soon as the effect ends, before the spell goes on
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Purge
      COST 0
      TYPE Sorcery
      SPELL
        destroy enchantment
        destroy creature
      END
      """
    And Alice has "Test Purge" in hand
    And Bob controls "Hill Giant"
    And "Hill Giant" is owned by Carol
    And Alice controls "Control Magic"
    And "Control Magic" is attached to "Hill Giant"
    When Bob concedes
    And Alice casts "Test Purge"
    And the stack resolves
    Then Bob loses
    And Carol has "Hill Giant" in exile

  @cr:800.4d
  Scenario: A leaver's delayed trigger is not put on the stack
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant"
    And Bob controls "Forest"
    And Bob has "Berserk" in hand
    When Alice attacks Carol with "Hill Giant"
    And Bob casts "Berserk" targeting "Hill Giant"
    And the stack resolves
    And Bob concedes
    And the game advances to Alice's end step
    Then Bob loses
    And Carol has 14 life
    And the stack is empty
    And Alice controls "Hill Giant"

  @cr:800.4d
  Scenario: The trigger of a creature that dies as its controller loses is not put on the stack
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Earthquake" in hand
    And Bob has 2 life
    And Bob controls "Filigree Familiar"
    And "Filigree Familiar" is owned by Carol
    When Alice casts "Earthquake" with X=2
    And the top of the stack resolves
    Then Bob loses by life
    And Carol has "Filigree Familiar" in graveyard
    And the stack is empty

  @cr:800.4d
  Scenario: No emblem is created for a player who has left
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED beginning-of(upkeep, opponent)
        create-emblem that-player
          static
            affect creature, boost(1, 1)
      END
      """
    And Alice controls "Test Omen"
    And Carol controls "Hill Giant"
    When the game advances to Bob's upkeep
    And Bob concedes
    And the stack resolves
    Then Bob loses
    And "Hill Giant" is 3/3

  @cr:800.4e
  Scenario: No combat damage is assigned to a player who has left
    Given the players are Alice, Bob and Carol
    And Alice controls "Aerial Responder", "Hill Giant"
    When Alice attacks Bob with "Aerial Responder"
    And Alice attacks Carol with "Hill Giant"
    And Bob concedes
    Then Bob loses
    And "Aerial Responder" is attacking
    When combat ends
    Then Alice has 20 life
    And Carol has 17 life

  @cr:800.4e
  Scenario: A double striker deals nothing after its first strike has ended a player
    Given the players are Alice, Bob and Carol
    And Alice controls "Hearthfire Hobgoblin", "Lifelink"
    And "Lifelink" is attached to "Hearthfire Hobgoblin"
    And Bob has 2 life
    When Alice attacks Bob with "Hearthfire Hobgoblin"
    And combat ends
    Then Bob loses by life
    And Alice has 22 life

  @cr:800.4a @cr:508.1b
  Scenario: Neither a player who has left nor their place can be attacked
    Given the players are Alice, Bob, Carol and Dave
    And Bob loses
    And Alice controls "Hill Giant"
    Then Alice cannot attack Bob with "Hill Giant"
    And Alice can attack Carol with "Hill Giant"

  @cr:800.4f
  Scenario: A cost that a player who has left might pay is not paid
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED beginning-of(upkeep, opponent)
        unless that-player, {0}
          gain-life you, 3
      END
      """
    And Alice controls "Test Omen"
    When the game advances to Bob's upkeep
    And Bob concedes
    And the stack resolves
    Then Bob loses
    And Alice has 23 life
    And Alice was never asked "may"
    And Carol was never asked "may"

  @cr:800.4g
  Scenario: The controller picks another opponent to choose for one who has left
    Given the players are Alice, Bob, Carol and Dave
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED beginning-of(upkeep, opponent)
        choose that-player, $victim, creature
        destroy $victim
      END
      """
    And Alice controls "Test Omen"
    And Alice controls "Hill Giant", "Gray Ogre"
    When the game advances to Bob's upkeep
    And Bob concedes
    And the stack resolves
    Then Bob loses
    And Alice is asked "choose" with options Carol, Dave
    When Alice answers "choose" with Dave
    And Dave answers "choose" with "Gray Ogre"
    Then Alice has "Gray Ogre" in graveyard
    And Alice controls "Hill Giant"

  @cr:800.4g
  Scenario: The only other opponent answers a may for one who has left
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED beginning-of(upkeep, opponent)
        may that-player
          gain-life you, 3
      END
      """
    And Alice controls "Test Omen"
    When the game advances to Bob's upkeep
    And Bob concedes
    And the stack resolves
    And Carol answers "may" with yes
    Then Bob loses
    And Alice has 23 life

  @cr:800.4h
  Scenario: The next player chooses who starts for a chooser who has left
    Given a new game with decks "bolt", "bolt" and "bolt"
    Then Alice is asked "starting-player"
    When Alice concedes
    Then Alice loses
    And Bob is asked "starting-player" with options Bob, Carol

  @cr:800.4i
  Scenario: An effect uses the life that a player last had
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED beginning-of(upkeep, opponent)
        gain-life you, life(that-player)
      END
      """
    And Alice controls "Test Omen"
    And Bob has 7 life
    When the game advances to Bob's upkeep
    And Bob concedes
    And the stack resolves
    Then Bob loses
    And Alice has 27 life

  @cr:800.4i
  Scenario: An effect uses the counters that a player last had
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED beginning-of(upkeep, opponent)
        gain-life you, counters(that-player, kind: energy)
      END
      """
    And Alice controls "Test Omen"
    And Bob has 4 energy
    When the game advances to Bob's upkeep
    And Bob concedes
    And the stack resolves
    Then Bob loses
    And Alice has 24 life

  @cr:800.4i
  Scenario: An effect uses the number of cards that a player last had in hand
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED beginning-of(upkeep, opponent)
        gain-life you, count(in(hand, of: that-player))
      END
      """
    And Alice controls "Test Omen"
    And Bob has 4 cards in hand
    When the game advances to Bob's upkeep
    And Bob concedes
    And the stack resolves
    Then Bob loses
    And Alice has 24 life

  @cr:800.4i
  Scenario: An effect finds what a player did before leaving
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Omen
      COST 1
      TYPE Enchantment
      TRIGGERED beginning-of(end, you)
        gain-life you, times(casts(opponent, spell))
      END
      """
    And Alice controls "Test Omen"
    And Bob controls "Forest"
    And Bob has "Fog" in hand
    When Bob casts "Fog"
    And the stack resolves
    And Bob concedes
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob loses
    And Alice has 21 life

  @cr:800.4j
  Scenario: The turn goes on to its end without its player
    Given the players are Alice, Bob and Carol
    And Bob controls "Pestilence"
    And Carol controls "Mountain"
    And Carol has "Lightning Bolt" in hand
    When Alice concedes
    Then Alice loses
    And it is Alice's precombat main phase
    And Bob has priority
    When Carol casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Bob has 17 life
    And Bob has priority
    When the game advances to Alice's end step
    Then the stack is "Pestilence"
    When the turn ends
    Then it is Bob's upkeep
    And it is turn 5

  @cr:800.4j @cr:307.1
  Scenario: Nobody casts a sorcery in the turn of a player who has left
    Given the players are Alice, Bob and Carol
    And Bob controls 2 "Forest"
    And Bob has "Hurricane" in hand
    When Alice concedes
    Then Alice loses
    And Bob cannot cast "Hurricane" because of timing

  @cr:800.4j @cr:504.1
  Scenario: Nobody draws in the draw step of a player who has left
    Given the players are Alice, Bob and Carol
    And it is Alice's upkeep
    When Alice concedes
    And the turn ends
    Then Alice loses
    And Bob has 0 cards in hand
    And Carol has 0 cards in hand

  @cr:800.4j @cr:514.2
  Scenario: Effects still end in the cleanup step of a player who has left
    Given the players are Alice, Bob and Carol
    And Bob controls "Forest", "Hill Giant"
    And Bob has "Giant Growth" in hand
    When Alice concedes
    And Bob casts "Giant Growth" targeting "Hill Giant"
    And the stack resolves
    Then Alice loses
    And "Hill Giant" is 6/6
    When the turn ends
    Then "Hill Giant" is 3/3

  @cr:800.4j @cr:704.5b
  Scenario: A player who loses in their draw step leaves the rest of the turn to the others
    Given the players are Alice, Bob and Carol
    And it is Alice's upkeep
    And Alice's library is empty
    When the game advances to Alice's draw step
    Then Alice loses by empty library
    And Bob has priority

  @cr:800.4k
  Scenario: An extra turn of a player who has left doesn't begin
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Island"
    And Alice has "Time Walk" in hand
    When Alice casts "Time Walk"
    And the stack resolves
    And Alice concedes
    And the turn ends
    Then Alice loses
    And it is Bob's upkeep
    And it is turn 5

  @cr:800.4m
  Scenario: An effect lasts until the turn that its player would have begun
    Given the players are Alice, Bob and Carol
    And Alice controls "Dovin Baan"
    And Bob controls "Craw Wurm"
    When Alice activates ability 1 of "Dovin Baan" targeting "Craw Wurm"
    And the stack resolves
    And Alice concedes
    And the game advances to Carol's end step
    Then Alice loses
    And "Craw Wurm" is 3/4
    When the turn ends
    Then it is Bob's upkeep
    And "Craw Wurm" is 6/4
