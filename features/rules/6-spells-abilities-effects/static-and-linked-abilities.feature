Feature: Static and linked abilities

  @cr:604.1 @cr:604.2 @cr:611.3b
  Scenario: A static ability works only while its permanent is there and has it
    Given Alice controls "Goblin King", "Mons's Goblin Raiders" as "raiders", "Crusade", "Savannah Lions", 2 "Plains", 2 "Island"
    And Alice has "Ovinize", "Disenchant" in hand
    Then "raiders" is 2/2
    And "Savannah Lions" is 3/2
    When Alice casts "Ovinize" targeting "Goblin King"
    And the stack resolves
    And Alice casts "Disenchant" targeting "Crusade"
    And the stack resolves
    Then "raiders" is 1/1
    And "Savannah Lions" is 2/1

  @cr:604.3
  Scenario: A defining ability works in the hand and the graveyard
    Given Alice controls 2 "Swamp"
    And Alice has "Nightmare" in hand
    And Alice has "Keldon Warlord" in graveyard
    And Alice controls "Grizzly Bears"
    Then "Nightmare" in hand is 2/2
    And "Keldon Warlord" in graveyard is 1/1

  @cr:604.4 @cr:701.3a
  Scenario: A moved Aura leaves its old host and changes the new one, without targeting it
    Given Alice controls "Grizzly Bears", "Hill Giant", "Holy Strength", "Island"
    And "Holy Strength" is attached to "Grizzly Bears"
    And Alice has "Aura Finesse" in hand
    When Alice casts "Aura Finesse" targeting "Holy Strength", "Hill Giant"
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Hill Giant" is 4/5

  @cr:604.5
  Scenario: A spell's own static ability works on the stack
    Given Alice controls "Grizzly Bears", 3 "Plains", "Island"
    And Alice has "Supreme Verdict" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Supreme Verdict"
    And Bob casts "Counterspell" targeting "Supreme Verdict"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard

  @cr:604.6
  Scenario: A card's own permission works from the zone that it names
    Given Alice controls "Scathe Zombies", "Swamp"
    And Alice has "Gravecrawler", "Ornithopter" in graveyard
    Then Alice cannot cast "Ornithopter" in graveyard
    When Alice casts "Gravecrawler"
    And the stack resolves
    Then Alice controls "Gravecrawler"

  @cr:604.7
  Scenario: A static ability gets nothing from an object that has gone
    Given the card:
      """
      CARD Test Idol
      COST 0
      TYPE Artifact
      STATIC
        as-enters this
          choose you, @model, creature
      STATIC
        affect Wall, boost(power(@model), 0)
      END
      """
    And Alice controls "Hill Giant", "Wall of Wood"
    And Alice has "Test Idol" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Test Idol"
    And the stack resolves
    And Alice answers "choose" with "Hill Giant"
    Then "Wall of Wood" is 3/3
    When Bob casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    Then "Wall of Wood" is 0/3

  @cr:607.1 @cr:607.2a
  Scenario: A permanent brings back only what it exiled itself
    Given Alice controls "Cold Storage" as "left", "Cold Storage" as "right"
    And Alice controls "Grizzly Bears", "Hill Giant", 6 "Plains"
    When Alice activates ability 1 of "left" targeting "Grizzly Bears"
    And Alice activates ability 1 of "right" targeting "Hill Giant"
    And the stack resolves
    And Alice activates ability 2 of "left"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Alice has "Hill Giant" in exile

  @cr:607.2b @cr:614.14
  Scenario: A permanent brings back only what its own replacement exiled
    Given the card:
      """
      CARD Test Net
      COST 0
      TYPE Artifact
      STATIC
        reroute dies(creature), exile
          remember @held, that-object
      ACTIVATED {0}
        move @held, battlefield
      END
      """
    And Alice controls "Test Net", "Mountain", "Plains"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice has "Lightning Bolt", "Swords to Plowshares" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Swords to Plowshares" targeting "Hill Giant"
    And the stack resolves
    And Alice activates "Test Net"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Bob has "Hill Giant" in exile

  @cr:607.2c
  Scenario: A permanent takes with it only the tokens that it made
    Given the card:
      """
      CARD Test Nest
      COST 0
      TYPE Enchantment
      ACTIVATED {0}
        create-token you, 1, token([creature, Bird], power: 1, toughness: 1), as: @made
      TRIGGERED leaves(this)
        destroy @made
      END
      """
    And Alice controls "Test Nest" as "left", "Test Nest" as "right", 2 "Plains"
    And Alice has "Disenchant" in hand
    When Alice activates "left"
    And Alice activates "right"
    And the stack resolves
    And Alice casts "Disenchant" targeting "left"
    And the stack resolves
    Then Alice controls 1 "Bird"

  @cr:607.2d @cr:607.4
  Scenario: Each permanent remembers its own choice, for every ability that asks
    Given the card:
      """
      CARD Test Banner
      COST 0
      TYPE Artifact
      STATIC
        as-enters this
          choose-trait you, @color, [red, green]
      STATIC
        affect creature & where(is(it, @color)), boost(1, 1)
      TRIGGERED casts(player, spell & where(is(it, @color)))
        gain-life you, 1
      END
      """
    And Alice controls "Grizzly Bears", "Hill Giant", "Mountain"
    And Alice has 2 "Test Banner", "Lightning Bolt" in hand
    When Alice casts "Test Banner"
    And the stack resolves
    And Alice answers "color" with red
    And Alice casts "Test Banner"
    And the stack resolves
    And Alice answers "color" with green
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Hill Giant" is 4/4
    And Alice has 21 life

  @cr:607.2d
  Scenario: A chosen color narrows a selector
    Given Alice controls "Grizzly Bears", "Hill Giant", 3 "Plains"
    And Alice has "Hall of Triumph" in hand
    When Alice casts "Hall of Triumph"
    And the stack resolves
    And Alice answers "color" with red
    Then "Hill Giant" is 4/4
    And "Grizzly Bears" is 2/2

  @cr:607.2e
  Scenario: Noted information is read back as it was noted
    Given the card:
      """
      CARD Test Ledger
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        let @noted, life(you)
      ACTIVATED {0}
        gain-life you, @noted
      END
      """
    And Alice controls "Test Ledger"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice activates ability 1 of "Test Ledger"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting Alice
    And the stack resolves
    And Alice activates ability 2 of "Test Ledger"
    And the stack resolves
    Then Alice has 37 life

  @cr:607.2g
  Scenario: Only the payment made on entering counts
    Given the card:
      """
      CARD Test Processor
      COST 0
      TYPE Artifact
      STATIC
        as-enters this
          pay-any you, life(1), @paid
      ACTIVATED life(1)
        get-energy you, @paid
      END
      """
    And Alice has "Test Processor" in hand
    When Alice casts "Test Processor"
    And the stack resolves
    And Alice answers "number" with 3
    And Alice activates "Test Processor"
    And the stack resolves
    Then Alice has 16 life
    And Alice has 3 energy

  @cr:607.2q
  Scenario: A permanent knows the cards exiled to cast it
    Given the card:
      """
      CARD Test Pyre
      COST 0
      TYPE Creature
      SUB Elemental
      PT 1/1
      SPELL extra-cost: exile(creature & in(graveyard, of: you), as: @fuel)
      ACTIVATED {0}
        move @fuel, hand
      END
      """
    And Alice has "Grizzly Bears" in graveyard
    And Alice has "Hill Giant" in exile
    And Alice has "Test Pyre" in hand
    When Alice casts "Test Pyre"
    And the stack resolves
    And Alice activates "Test Pyre"
    And the stack resolves
    Then Alice has "Grizzly Bears" in hand
    And Alice has "Hill Giant" in exile

  @cr:607.3
  Scenario: With two cards exiled, their values are added
    Given the card:
      """
      CARD Test Scale
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $t, creature
        move $t, exile, as: @held
      ACTIVATED {0}
        gain-life you, mana-value(@held)
      END
      """
    And Alice controls "Test Scale"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice activates ability 1 of "Test Scale" targeting "Grizzly Bears"
    And Alice activates ability 1 of "Test Scale" targeting "Hill Giant"
    And the stack resolves
    And Alice activates ability 2 of "Test Scale"
    And the stack resolves
    Then Alice has 26 life

  @cr:607.5 @cr:707.7
  Scenario: Copied linked abilities are linked to each other and not to the original's
    Given the card:
      """
      CARD Test Jar
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $t, creature
        move $t, exile, as: @held
      ACTIVATED {0}
        move @held, battlefield
      END
      """
    And Alice controls "Test Jar" as "jar", "Sol Ring" as "ring", 6 "Island"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice has "True Polymorph" in hand
    When Alice activates ability 1 of "jar" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "True Polymorph" targeting "ring", "jar"
    And the stack resolves
    And Alice activates ability 1 of "ring" targeting "Hill Giant"
    And the stack resolves
    And Alice activates ability 2 of "ring"
    And the stack resolves
    Then Alice controls "Hill Giant"
    And Bob has "Grizzly Bears" in exile

  @cr:607.5 @cr:707.7
  Scenario: Newly copied abilities do not find what earlier ones exiled
    Given the card:
      """
      CARD Test Jar
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $t, creature
        move $t, exile, as: @held
      ACTIVATED {0}
        move @held, battlefield
      END
      """
    And the card:
      """
      CARD Test Scale
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        target $t, creature
        move $t, exile, as: @held
      ACTIVATED {0}
        gain-life you, mana-value(@held)
      END
      """
    And Alice controls "Test Scale" as "scale", "Test Jar" as "jar", 6 "Island"
    And Bob controls "Grizzly Bears"
    And Alice has "True Polymorph" in hand
    When Alice activates ability 1 of "scale" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "True Polymorph" targeting "scale", "jar"
    And the stack resolves
    And Alice activates ability 2 of "scale"
    And the stack resolves
    Then Bob has "Grizzly Bears" in exile

  @cr:607.5a
  Scenario: A copy for which no choice was made gives no bonus
    Given the card:
      """
      CARD Test Banner
      COST 0
      TYPE Artifact
      STATIC
        as-enters this
          choose-trait you, @color, [red, green]
      STATIC
        affect creature & where(is(it, @color)), boost(1, 1)
      TRIGGERED casts(player, spell & where(is(it, @color)))
        gain-life you, 1
      END
      """
    And Alice controls "Grizzly Bears", "Sol Ring", 6 "Island"
    And Alice has "Test Banner", "True Polymorph" in hand
    When Alice casts "Test Banner"
    And the stack resolves
    And Alice answers "color" with green
    And Alice casts "True Polymorph" targeting "Sol Ring", "Test Banner"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
