Feature: Zones and moving between them

  @cr:400.1 @cr:404.1
  Scenario: Whatever is countered, destroyed or resolved goes on top of its own owner's graveyard
    Given Bob controls "Grizzly Bears"
    And Alice controls "Mountain"
    And Alice has "Ornithopter", "Lightning Bolt" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Ornithopter"
    And Bob casts "Counterspell" targeting "Ornithopter"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Lightning Bolt", "Ornithopter" on top of her graveyard
    And Bob has "Grizzly Bears", "Counterspell" on top of his graveyard

  @cr:400.5 @cr:401.2
  Scenario: A library keeps its order and its owner can't see it
    Given Alice has "Grizzly Bears", "Hill Giant", "Gray Ogre", "Savannah Lions" on top of her library
    And Alice controls 3 "Island"
    And Alice has "Braingeyser" in hand
    Then Alice cannot see "Grizzly Bears"
    When Alice casts "Braingeyser" with X=1 targeting Alice
    And the stack resolves
    Then Alice has "Grizzly Bears" in hand
    And Alice has "Hill Giant", "Gray Ogre", "Savannah Lions" on top of her library
    And Alice cannot see "Hill Giant"

  @cr:400.6
  Scenario: Replacements from the card and from elsewhere both compete for its move
    Given Bob controls "Gravebane Zombie"
    And Alice controls "Rest in Peace"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Gravebane Zombie"
    And the stack resolves
    Then Bob is asked "replacement" with options "Gravebane Zombie", "Rest in Peace"
    When Bob answers "replacement" with "Gravebane Zombie"
    Then Bob has "Gravebane Zombie" on top of his library

  @cr:400.7 @cr:403.4
  Scenario: A flickered creature is new to the spells and effects that knew it
    Given Bob controls "Grizzly Bears"
    And Alice controls 2 "Swamp"
    And Alice has "Terror" in hand
    And Bob controls "Forest", "Plains"
    And Bob has "Giant Growth", "Cloudshift" in hand
    When Bob casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Terror" targeting "Grizzly Bears"
    And Bob casts "Cloudshift" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 2/2

  @cr:400.7c
  Scenario: A shield against a creature spell holds against the creature
    Given Bob controls "Circle of Protection: Red", "Plains"
    And Alice controls "Mountain", 2 "Island"
    And Alice has "Goblin Chariot" in hand
    When Alice casts "Goblin Chariot"
    And Bob activates "Circle of Protection: Red"
    And the stack resolves
    And Alice attacks with "Goblin Chariot"
    And combat ends
    Then Bob has 20 life
    And "Goblin Chariot" is tapped

  @cr:400.7e
  Scenario: A death trigger finds the card in the graveyard
    Given Bob controls "Mortus Strider"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Mortus Strider"
    And the stack resolves
    Then Bob has "Mortus Strider" in hand

  @cr:400.7f
  Scenario: An Aura's trigger on its host's death finds the Aura in the graveyard
    Given Bob controls "Grizzly Bears", "Despondency"
    And "Despondency" is attached to "Grizzly Bears"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Despondency" in hand

  @cr:400.7h
  Scenario: An effect that has a card cast can go on to change the spell
    Given the card:
      """
      CARD Test Rush Cast
      COST 0
      TYPE Instant
      SPELL
        cast you, in(hand, of: you), free, as: $spell
        lasting forever
          affect $spell, set-colors([blue])
      END
      """
    And Alice has "Grizzly Bears" in hand
    And Alice has "Test Rush Cast" in hand
    When Alice casts "Test Rush Cast"
    And the top of the stack resolves
    Then the stack is "Grizzly Bears"
    And "Grizzly Bears" is blue

  @cr:400.7i
  Scenario: An effect that has a land played can go on to tap it
    Given the card:
      """
      CARD Test Rush Land
      COST 0
      TYPE Instant
      SPELL
        play you, land & in(hand, of: you), as: $land
        tap $land
      END
      """
    And Alice has "Forest" in hand
    And Alice has "Test Rush Land" in hand
    When Alice casts "Test Rush Land"
    And the stack resolves
    Then "Forest" is tapped

  @cr:400.7j
  Scenario: A spell finds what it has just moved
    Given Alice has "Grizzly Bears" in graveyard
    And Alice controls 5 "Plains"
    And Alice has "Miraculous Recovery" in hand
    When Alice casts "Miraculous Recovery" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  @cr:406.2 @cr:406.6
  Scenario: A linked ability returns only what its partner exiled
    Given the card:
      """
      CARD Test Stash
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $card, in(graveyard)
        move $card, exile, as: @kept
      ACTIVATED sacrifice(this)
        move @kept, hand
      END
      """
    And Alice controls "Test Stash", "Hill Giant"
    And Alice has "Grizzly Bears" in graveyard
    And Alice controls "Plains"
    And Alice has "Swords to Plowshares" in hand
    When Alice activates ability 1 of "Test Stash" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Swords to Plowshares" targeting "Hill Giant"
    And the stack resolves
    Then Alice has "Grizzly Bears", "Hill Giant" in exile
    When Alice activates ability 2 of "Test Stash"
    And the stack resolves
    Then Alice has "Grizzly Bears" in hand
    And Alice has "Hill Giant" in exile

  @cr:400.8 @cr:406.7
  Scenario: A card exiled again is lost to what exiled it first
    Given the card:
      """
      CARD Test Stash
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $card, in(graveyard)
        move $card, exile, as: @kept
      ACTIVATED sacrifice(this)
        move @kept, hand
      END
      """
    And the card:
      """
      CARD Test Bury Deeper
      COST 0
      TYPE Instant
      SPELL
        target $card, in(exile)
        move $card, exile
      END
      """
    And Alice controls "Test Stash"
    And Alice has "Grizzly Bears" in graveyard
    And Alice has "Test Bury Deeper" in hand
    When Alice activates ability 1 of "Test Stash" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Test Bury Deeper" targeting "Grizzly Bears"
    And the stack resolves
    And Alice activates ability 2 of "Test Stash"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile

  @cr:400.11c
  Scenario: A search through a player's zones leaves the sideboard alone
    Given Bob has "Grizzly Bears" as "spare" in sideboard
    And Bob has "Grizzly Bears" as "dead" in graveyard
    And Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    When Alice casts "Lost Legacy" targeting Bob
    And the stack resolves
    And Alice answers "name" with "Grizzly Bears"
    Then Alice cannot answer "search" with "spare" in sideboard
    When Alice answers "search" with "dead"
    Then Bob has 1 "Grizzly Bears" in exile
    And Bob has 1 "Grizzly Bears" in sideboard

  @cr:400.12
  Scenario: Shuffling in a hand and a graveyard moves every card in them
    Given Bob has 2 cards in hand
    And Bob has 3 cards in graveyard
    And Alice controls 3 "Island"
    And Alice has "Timetwister" in hand
    When Alice casts "Timetwister"
    And the stack resolves
    Then Bob has 0 cards in graveyard
    And Bob has 7 cards in hand
    And Bob has 18 cards in library

  @cr:401.4
  Scenario: The owner orders cards that go on a library together
    Given Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls 5 "Plains"
    And Alice has "Hallowed Burial" in hand
    When Alice casts "Hallowed Burial"
    And the stack resolves
    And Bob answers "order-cards" with "Hill Giant", "Grizzly Bears"
    Then Bob's library is 20 "Filler", "Hill Giant", "Grizzly Bears"

  @cr:401.5
  Scenario: The next top card can't be seen until the ability that took the last is fully activated
    Given the card:
      """
      CARD Test Periscope
      COST 0
      TYPE Artifact
      STATIC
        may-look you, top(1, you)
      END
      """
    And the card:
      """
      CARD Test Grinder
      COST 0
      TYPE Artifact
      ACTIVATED [exile(top(1, you)), sacrifice(creature)]
        gain-life you, 1
      END
      """
    And Alice controls "Test Periscope", "Test Grinder", "Grizzly Bears", "Gray Ogre"
    And Alice has "Hill Giant", "Savannah Lions" on top of her library
    Then Alice can see "Hill Giant"
    And Alice cannot see "Savannah Lions"
    When Alice activates "Test Grinder"
    Then Alice is asked "sacrifice"
    And Alice cannot see "Savannah Lions"
    When Alice answers "sacrifice" with "Grizzly Bears"
    Then Alice has "Hill Giant" in exile
    And Alice can see "Savannah Lions"
    When the stack resolves
    Then Alice has 21 life

  @cr:402.2
  Scenario: A hand may be overfull until its own player's cleanup
    Given Alice has 9 cards in hand
    And Bob has 9 cards in hand
    When the game advances to Alice's end step
    Then Alice has 9 cards in hand
    When the turn ends
    Then Alice has 7 cards in hand
    And Bob has 9 cards in hand

  @cr:402.3 @cr:404.2
  Scenario: Each player sees their own hand and both graveyards
    Given Alice has "Grizzly Bears" in hand
    And Bob has "Hill Giant" in hand
    And Bob has "Gray Ogre" in graveyard
    Then Alice can see "Grizzly Bears"
    And Alice cannot see "Hill Giant"
    And Bob cannot see "Grizzly Bears"
    And Alice can see "Gray Ogre"

  @cr:404.3
  Scenario: The owner orders cards that die together
    Given Bob controls "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And Bob will answer "order-cards" with "Hill Giant", "Gray Ogre", "Grizzly Bears"
    And Alice controls 4 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Bob has "Hill Giant", "Gray Ogre", "Grizzly Bears" on top of his graveyard

  @cr:405.3
  Scenario: The active player's triggers go underneath, in the order she picks
    Given Alice controls "Copper Tablet", "Karma"
    And Bob controls "Power Surge"
    And it is Bob's end step
    When the turn ends
    And Alice answers "order-triggers" with "Karma", "Copper Tablet"
    Then the stack is "Power Surge", "Karma", "Copper Tablet"

  @cr:400.7k
  Scenario: A madness card that wasn't cast is still the discarded card
    Given the card:
      """
      CARD Test Salvage
      COST 0
      TYPE Enchantment
      TRIGGERED discards(you)
        move that-object, hand
      END
      """
    And the card:
      """
      CARD Test Purge
      COST 0
      TYPE Sorcery
      SPELL
        discard player, 1
      END
      """
    And Alice controls "Test Salvage"
    And Alice has "Markov Baron" in hand
    And Alice has "Test Purge" in hand
    When Alice casts "Test Purge"
    And the stack resolves
    And Alice answers "order-triggers" with "Markov Baron", "Test Salvage"
    Then Alice has "Markov Baron" in hand

  @cr:406.3
  Scenario: Nobody sees a card that was exiled face down unseen
    Given the card:
      """
      CARD Test Cache
      COST 0
      TYPE Sorcery
      SPELL
        move top(1, you), exile, face-down
      END
      """
    And Alice has "Grizzly Bears" on top of her library
    And Alice has "Test Cache" in hand
    When Alice casts "Test Cache"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile
    And Alice cannot see "Grizzly Bears"
    And Bob cannot see "Grizzly Bears"

  @cr:406.3b
  Scenario: A face-down card that nobody may look at can't be cast for its qualities
    Given the card:
      """
      CARD Test Veiled Cache
      COST 0
      TYPE Sorcery
      SPELL
        move top(1, you), exile, face-down, as: $card
        lasting this-turn
          may-play you, creature & in(exile), free
      END
      """
    And Alice has "Grizzly Bears" on top of her library
    And Alice has "Test Veiled Cache" in hand
    When Alice casts "Test Veiled Cache"
    And the stack resolves
    Then Alice cannot cast "Grizzly Bears" in exile
