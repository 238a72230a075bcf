Feature: What stays revealed, and what a player puts in order

  @cr:702.49b @cr:602.2a
  Scenario: A card with ninjutsu stays revealed while its ability is on the stack
    Given Alice controls 4 "Swamp", "Grizzly Bears", "Mountain"
    And Alice has "Ninja of the New Moon", "Lightning Bolt" in hand
    When Alice attacks with "Grizzly Bears"
    And the game advances to Alice's declare blockers
    And Alice uses ninjutsu of "Ninja of the New Moon"
    And Alice casts "Lightning Bolt" targeting Bob
    And the top of the stack resolves
    Then Bob can see "Ninja of the New Moon" in hand
    And the stack is "Ninja of the New Moon"

  @cr:702.57b
  Scenario: A card with forecast stays revealed until the upkeep is over
    Given it is Alice's upkeep
    And Alice controls 3 "Island"
    And Alice has "Skyscribing" in hand
    Then Bob cannot see "Skyscribing"
    When Alice uses forecast of "Skyscribing"
    And the stack resolves
    Then Bob can see "Skyscribing"
    When the game advances to Alice's draw
    Then Bob cannot see "Skyscribing"

  @cr:702.143f
  Scenario: Foretold cards are revealed when the game ends
    Given Alice controls 2 "Island"
    And Alice has "Doomskar" in hand
    When Alice uses foretell of "Doomskar"
    Then Bob cannot see "Doomskar"
    When Bob concedes
    Then Alice wins
    And "Doomskar" was revealed

  @cr:702.143f
  Scenario: And when their owner leaves it
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Island"
    And Alice has "Doomskar" in hand
    When Alice uses foretell of "Doomskar"
    And Alice concedes
    Then Alice loses
    And "Doomskar" was revealed

  @cr:730.3a
  Scenario: A merged permanent's owner orders its cards in the library
    Given Alice controls "Grizzly Bears", 4 "Plains", 4 "Island"
    And Alice has "Majestic Auricorn", "Repel" in hand
    And Alice will answer "mode" with 1
    When Alice casts "Majestic Auricorn" using mutate targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Repel" targeting "Majestic Auricorn"
    And the stack resolves
    And Alice answers "order-cards" with "Majestic Auricorn", "Grizzly Bears"
    Then Alice has "Majestic Auricorn", "Grizzly Bears" on top of her library

  @cr:730.3a
  Scenario: At the bottom too
    Given the card:
      """
      CARD Send Down
      COST 0
      TYPE Instant
      ORACLE Put target creature on the bottom of its owner's library.
      END
      """
    And Alice controls "Grizzly Bears", 4 "Plains"
    And Alice has "Majestic Auricorn", "Send Down" in hand
    And Alice's library is "Island"
    And Alice will answer "mode" with 1
    When Alice casts "Majestic Auricorn" using mutate targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Send Down" targeting "Majestic Auricorn"
    And the stack resolves
    And Alice answers "order-cards" with "Grizzly Bears", "Majestic Auricorn"
    Then Alice's library is "Island", "Grizzly Bears", "Majestic Auricorn"

  @cr:103.6
  Scenario: A player takes the actions of their opening hand in the order that they choose
    Given the card:
      """
      CARD Red Dawn
      COST 4
      TYPE Enchantment
      ORACLE If this card is in your opening hand, you may begin the game with it on the battlefield.
      ORACLE Lands you control are Mountains.
      END
      CARD Blue Dawn
      COST 4
      TYPE Enchantment
      ORACLE If this card is in your opening hand, you may begin the game with it on the battlefield.
      ORACLE Lands you control are Islands.
      END
      """
    And a new game with these decks:
      """
      1 Red Dawn
      1 Blue Dawn
      5 Forest
      ---
      7 Forest
      """
    And Alice will answer "starting-player" with Alice
    And Alice will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with keep
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Blue Dawn"
    When the game advances to Alice's precombat main
    And Alice plays "Forest" in hand
    Then Alice can tap "Forest" on the battlefield for {R}

  @cr:309.2b @cr:309.4c @cr:309.7
  Scenario: A dungeon is the source of its rooms' abilities
    Given Alice controls 2 "Swamp"
    And Alice has "Fates' Reversal" in hand
    And Alice is in the room "Storeroom"
    When Alice casts "Fates' Reversal"
    And the top of the stack resolves
    Then the stack is "Lost Mine of Phandelver"
    When the stack resolves
    Then Alice has completed 1 dungeon

  @cr:800.4i
  Scenario: What a player who has left had in their graveyard is still known
    Given the card:
      """
      CARD Last Count
      COST 0
      TYPE Instant
      SPELL
        choose you, $them, opponent
        lose-game $them
        gain-life you, count(creature & in(graveyard, of: $them))
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Last Count" in hand
    And Bob has 2 "Grizzly Bears", "Lightning Bolt" in graveyard
    And Carol has "Gray Ogre" in graveyard
    And Alice will answer "choose" with Bob
    When Alice casts "Last Count"
    And the stack resolves
    Then Bob loses
    And Alice has 22 life

  @cr:702.102a
  Scenario: A fused spell is cast for free from a hand
    Given Alice controls "Omniscience", "Grizzly Bears"
    And Bob controls "Hill Giant"
    And Alice has "Profit // Loss" in hand
    When Alice casts "Profit // Loss" without paying its mana cost using fuse
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Hill Giant" is 2/2

  @cr:702.102a
  Scenario: Also by an instruction
    Given the card:
      """
      CARD Free Hand
      COST 0
      TYPE Sorcery
      SPELL
        cast you, in(hand, of: you), free
      END
      CARD Salve // Sting
      LAYOUT split
      FACE Salve
      COST W
      TYPE Instant
      SPELL
        gain-life you, 1
      KEYWORD fuse
      FACE Sting
      COST B
      TYPE Instant
      SPELL
        lose-life opponent, 1
      KEYWORD fuse
      END
      """
    And Alice has "Free Hand", "Salve // Sting" in hand
    And Alice will answer "mode" with 3
    When Alice casts "Free Hand"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 19 life

  @cr:509.1d
  Scenario: A creature in a pile blocks only if its cost to block is paid
    Given the card:
      """
      CARD Toll Road
      COST 1
      TYPE Enchantment
      STATIC
        block-cost creature, {1}
      END
      """
    And Alice controls "Toll Road", "Grizzly Bears", "Forest"
    And Alice has "Camouflage" in hand
    And Bob controls "Wall of Wood", "Wall of Ice", "Island"
    When Alice attacks with "Grizzly Bears"
    And Alice casts "Camouflage"
    And the game advances to Alice's declare blockers
    And Bob answers "choose" with "Wall of Wood", "Wall of Ice"
    And Bob answers "may" with yes
    Then "Wall of Wood" is blocking
    And "Wall of Ice" is not blocking
    And "Island" is tapped
