Feature: The Ring, dungeons and the initiative

  @cr:701.54 @cr:701.54a @cr:701.54b @cr:701.54c
  Scenario: The Ring-bearer is legendary, and can't be blocked by greater power
    Given Alice has "Birthday Escape" in hand
    And Alice controls "Grizzly Bears", "Craw Wurm", "Island"
    And Bob controls "Hill Giant", "Gray Ogre"
    And Alice will answer "choose" with "Grizzly Bears"
    When Alice casts "Birthday Escape"
    And the stack resolves
    Then Alice controls 1 "The Ring"
    And "Grizzly Bears" is Alice's ring-bearer
    And "Grizzly Bears" is legendary
    When Alice attacks with "Grizzly Bears", "Craw Wurm"
    Then Bob cannot block "Grizzly Bears" with "Hill Giant"
    And Bob can block "Grizzly Bears" with "Gray Ogre"
    And Bob can block "Craw Wurm" with "Hill Giant"
    And Alice has 1 card in graveyard

  @cr:701.54a @cr:701.54c
  Scenario: A second temptation moves the Ring, and its bearer draws and discards
    Given Alice has 2 "Birthday Escape" in hand
    And Alice controls "Grizzly Bears", "Craw Wurm", 2 "Island"
    And Alice will answer "choose" with "Grizzly Bears"
    And Alice will answer "choose" with "Craw Wurm"
    When Alice casts "Birthday Escape"
    And the stack resolves
    And Alice casts "Birthday Escape"
    And the stack resolves
    Then Alice controls 1 "The Ring"
    And "Grizzly Bears" is not legendary
    When Alice attacks with "Craw Wurm"
    And combat ends
    Then Alice has "Filler" in graveyard
    And Bob has 14 life

  @cr:701.54c
  Scenario: After three temptations a blocker is sacrificed at end of combat
    Given Alice has 3 "Birthday Escape" in hand
    And Alice controls "Grizzly Bears", 3 "Island"
    And Bob controls "Wall of Stone"
    When Alice casts "Birthday Escape"
    And the stack resolves
    And Alice casts "Birthday Escape"
    And the stack resolves
    And Alice casts "Birthday Escape"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Wall of Stone"
    And combat ends
    Then Bob has "Wall of Stone" in graveyard

  @cr:701.54c
  Scenario: After four temptations each opponent loses 3 life
    Given the players are Alice, Bob and Carol
    And Alice has 4 "Birthday Escape" in hand
    And Alice controls "Grizzly Bears", 4 "Island"
    When Alice casts "Birthday Escape"
    And the stack resolves
    And Alice casts "Birthday Escape"
    And the stack resolves
    And Alice casts "Birthday Escape"
    And the stack resolves
    And Alice casts "Birthday Escape"
    And the stack resolves
    And Alice attacks Bob with "Grizzly Bears"
    And combat ends
    Then Bob has 15 life
    And Carol has 17 life
    And the game's invariants hold

  @cr:701.54d
  Scenario: The Ring tempts a player with no creature
    Given the card:
      """
      CARD Ring Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, ring-tempts)
        gain-life you, 1
      END
      """
    And Alice has "Birthday Escape" in hand
    And Alice controls "Ring Watcher", "Island"
    When Alice casts "Birthday Escape"
    And the stack resolves
    Then Alice has 21 life

  @cr:701.54a @cr:701.54e
  Scenario: A Ring-bearer that changes control is one no longer
    Given the card:
      """
      CARD Rite
      COST 0
      TYPE Sorcery
      SPELL
        ring-tempts opponent
        lasting this-turn
          affect creature, controller(you)
      END
      """
    And Alice has "Rite" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Rite"
    And the stack resolves
    And the turn ends
    Then Bob controls "Grizzly Bears"
    And "Grizzly Bears" is not Bob's ring-bearer

  @cr:701.49 @cr:701.49a @cr:309.2a @cr:309.4a @cr:309.4c
  Scenario: The first venture chooses a dungeon, and its top room triggers
    Given Alice controls "Secret Door", 5 "Island"
    When Alice activates "Secret Door"
    And the stack resolves
    Then Alice is asked "choose" with options "Lost Mine of Phandelver", "Tomb of Annihilation", "Dungeon of the Mad Mage"
    When Alice answers "choose" with "Tomb of Annihilation"
    Then Alice is in the room "Trapped Entry"
    And Bob is in no dungeon
    And Alice has 19 life
    And Bob has 19 life
    And the game's invariants hold

  @cr:701.49b @cr:309.5a @cr:309.3 @cr:309.6 @cr:309.7 @cr:704.5t
  Scenario: The Lost Mine, from its top to its end
    Given the card:
      """
      CARD Exit Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(you, complete-dungeon)
        gain-life you, 10
      END
      """
    And Alice controls "Secret Door", "Exit Watcher", 15 "Island"
    And Alice is in the room "Cave Entrance"
    And Alice will answer "mode" with 1
    And Alice will answer "mode" with 2
    When Alice activates "Secret Door"
    And the stack resolves
    Then Alice controls 1 red Goblin creature
    When Alice activates "Secret Door"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 21 life
    When Alice activates "Secret Door"
    And the top of the stack resolves
    Then Alice is in the room "Temple of Dumathoin"
    And Alice has completed 0 dungeons
    When the stack resolves
    Then Alice has 1 card in hand
    And Alice has completed 1 dungeon
    And Alice is in no dungeon
    And Alice has 31 life

  @cr:309.4c
  Scenario: The other rooms of the Lost Mine
    Given Alice controls "Secret Door", 10 "Island"
    And Bob controls "Craw Wurm"
    And Alice is in the room "Cave Entrance"
    And Alice will answer "mode" with 2
    And Alice will answer "mode" with 2
    And Alice will answer "target" with "Craw Wurm"
    When Alice activates "Secret Door"
    And the stack resolves
    Then Alice controls 1 "Treasure"
    When Alice activates "Secret Door"
    And the stack resolves
    Then "Craw Wurm" is 2/4

  @cr:701.49c @cr:309.5b
  Scenario: Venturing from the last room completes the dungeon and starts another
    Given the card:
      """
      CARD Delver's Lamp
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        venture you
      END
      """
    And Alice controls "Delver's Lamp", "Hill Giant"
    And Alice is in the room "Goblin Lair"
    And Alice will answer "mode" with 1
    And Alice will answer "choose" with "Dungeon of the Mad Mage"
    When Alice activates "Delver's Lamp"
    And the stack resolves
    Then "Hill Giant" is 4/4
    When Alice activates "Delver's Lamp"
    And the top of the stack resolves
    And Alice activates "Delver's Lamp"
    And the stack resolves
    Then Alice has completed 1 dungeon
    And Alice is in the room "Yawning Portal"
    And Alice has 21 life
    And Alice has 1 card in hand

  @cr:309.4c
  Scenario: The long way through the Tomb
    Given Alice controls "Secret Door", 15 "Island"
    And Bob controls "Forest"
    And Bob has "Terror" in hand
    And Alice is in the room "Trapped Entry"
    And Alice will answer "mode" with 1
    And Bob will answer "may" with yes
    And Alice will answer "may" with no
    And Bob will answer "may" with yes
    When Alice activates "Secret Door"
    And the stack resolves
    And Alice activates "Secret Door"
    And the stack resolves
    Then Alice has 16 life
    And Bob has 20 life
    And Bob has "Terror", "Forest" in graveyard
    When Alice activates "Secret Door"
    And the stack resolves
    Then Alice controls 1 legendary black God Horror creature

  @cr:309.4c
  Scenario: The short way through the Tomb
    Given the card:
      """
      CARD Delver's Lamp
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        venture you
      END
      """
    And Alice controls "Delver's Lamp", "Forest", "Hill Giant"
    And Alice has "Terror" in hand
    And Alice is in the room "Trapped Entry"
    And Alice will answer "mode" with 2
    When Alice activates "Delver's Lamp"
    And the stack resolves
    Then Alice has 4 cards in graveyard

  @cr:309.4c
  Scenario: The depths of the Mad Mage's dungeon
    Given Alice controls "Secret Door", 15 "Island"
    And Alice has "Forest", "Island", "Craw Wurm", "Swamp", "Plains" on top of her library
    And Alice is in the room "Lost Level"
    And Alice will answer "mode" with 1
    And Alice will answer "scry" with nothing
    And Alice will answer "order-cards" with "Craw Wurm", "Swamp", "Plains"
    And Alice will answer "may" with yes
    When Alice activates "Secret Door"
    And the stack resolves
    And Alice plays "Forest"
    And Alice activates "Secret Door"
    And the stack resolves
    And Alice activates "Secret Door"
    And the stack resolves
    Then Alice controls "Craw Wurm", "Forest"
    And Alice has "Swamp", "Plains" in hand

  @cr:726.1 @cr:726.2 @cr:726.3 @cr:701.49d
  Scenario: Taking the initiative in combat ventures into Undercity
    Given Bob has the initiative
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Alice has "Forest" in library
    And Alice will answer "search" with "Forest"
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    And combat ends
    Then Alice has the initiative
    And Bob does not have the initiative
    And Alice is in the room "Secret Entrance"
    And Alice has "Forest" in hand

  @cr:726.5 @cr:701.49d
  Scenario: Taking the initiative again goes on in whatever dungeon one is in
    Given Alice controls 5 "Forest"
    And Alice has "Explore the Underdark" in hand
    And Alice has the initiative
    And Alice is in the room "Storeroom"
    When Alice casts "Explore the Underdark"
    And the stack resolves
    Then Alice has 1 card in hand
    And Alice has completed 1 dungeon

  @cr:726.2
  Scenario: The player with the initiative ventures in their upkeep
    Given Bob has the initiative
    And Bob is in the room "Archives"
    And Bob has "Grizzly Bears" on top of his library
    When the turn ends
    And the stack resolves
    Then "Grizzly Bears" is 5/5
    And "Grizzly Bears" has hexproof
    And Bob's library was shuffled

  @cr:726.4
  Scenario: The initiative passes from a player who leaves
    Given the players are Alice, Bob and Carol
    And Carol has the initiative
    And Alice is in the room "Forge"
    And Alice will answer "mode" with 1
    And Alice will answer "target" with Bob
    When Carol concedes
    And the stack resolves
    Then Carol loses
    And Alice has the initiative
    And Bob has 15 life

  @cr:309.4
  Scenario: A room that is given leaves each permanent what it was given
    Given Alice is in the room "Forge"
    And Alice controls "Hill Giant", "Grizzly Bears" as "bear"
    And "bear" is monstrous
    Then "Grizzly Bears" is monstrous
    And "Hill Giant" is not monstrous
    And "bear" is 2/2
    And the game's invariants hold
