Feature: Keywords of attackers and blockers

  @cr:702.13 @cr:702.13b
  Scenario: Intimidate lets only artifacts and creatures of its colors block
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      COLOR red
      PT 2/2
      KEYWORD intimidate
      END
      """
    And Alice controls "Test Unit"
    And Bob controls "Grizzly Bears", "Hill Giant", "Obsianus Golem"
    When Alice attacks with "Test Unit"
    Then Bob cannot block "Test Unit" with "Grizzly Bears" because of restriction
    And Bob can block "Test Unit" with "Hill Giant"
    And Bob can block "Test Unit" with "Obsianus Golem"

  @cr:702.28 @cr:702.28b @cr:122.1b
  Scenario: Shadow works both ways, and a counter gives it
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD shadow
      END
      """
    And Alice controls "Test Unit", "Hill Giant"
    And Bob controls "Grizzly Bears", "Gray Ogre"
    And "Gray Ogre" has 1 shadow counter
    When Alice attacks with "Test Unit", "Hill Giant"
    Then Bob cannot block "Test Unit" with "Grizzly Bears" because of restriction
    And Bob can block "Test Unit" with "Gray Ogre"
    And Bob cannot block "Hill Giant" with "Gray Ogre" because of restriction

  @cr:702.31 @cr:702.31b
  Scenario: Horsemanship is blocked only by horsemanship, which blocks anything
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD horsemanship
      END
      """
    And Alice controls "Test Unit", "Hill Giant"
    And Bob controls "Grizzly Bears", "Test Unit" as "rider"
    When Alice attacks with Alice's "Test Unit", "Hill Giant"
    Then Bob cannot block Alice's "Test Unit" with "Grizzly Bears" because of restriction
    And Bob can block Alice's "Test Unit" with "rider"
    And Bob can block "Hill Giant" with "rider"

  @cr:702.118 @cr:702.118b
  Scenario: Skulk is not blocked by greater power
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD skulk
      END
      """
    And Alice controls "Test Unit"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice attacks with "Test Unit"
    Then Bob cannot block "Test Unit" with "Hill Giant" because of restriction
    And Bob can block "Test Unit" with "Grizzly Bears"

  @cr:702.80 @cr:702.80a @cr:120.3d
  Scenario: Wither gives counters to creatures, and players lose life as usual
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/4
      KEYWORD wither
      END
      """
    And Alice controls "Test Unit" as "a", "Test Unit" as "b"
    And Bob controls "Hill Giant"
    When Alice attacks with "a", "b"
    And Bob blocks "a" with "Hill Giant"
    And combat ends
    Then "Hill Giant" has 2 -1/-1 counters
    And "Hill Giant" has no damage
    And Bob has 18 life

  @cr:702.164 @cr:702.164b @cr:702.164c
  Scenario: Toxic values add up, come with combat damage only, and use no stack
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/3
      KEYWORD toxic(1), toxic(2)
      ACTIVATED {0}
        damage this, 1, opponent
      END
      """
    And Alice controls "Test Unit"
    When Alice activates "Test Unit"
    And the stack resolves
    And Alice attacks with "Test Unit"
    And combat ends
    Then Bob has 3 poison counters
    And Bob has 16 life
    And "Test Unit" triggered 0 times

  @cr:702.70 @cr:702.70a @cr:702.70b
  Scenario: Each poisonous triggers
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/3
      KEYWORD poisonous(1), poisonous(2)
      END
      """
    And Alice controls "Test Unit"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Test Unit"
    And combat ends
    Then Bob has 3 poison counters
    And "Test Unit" triggered 2 times

  @cr:702.83 @cr:702.83a @cr:702.83b
  Scenario: Exalted helps any creature that attacks alone
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD exalted
      END
      """
    And Alice controls "Test Unit", "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Test Unit" is 1/1
    And it is Alice's declare attackers step

  @cr:702.83b
  Scenario: Exalted does nothing for two attackers
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD exalted
      END
      """
    And Alice controls "Test Unit", "Grizzly Bears"
    When Alice attacks with "Grizzly Bears", "Test Unit"
    And combat ends
    Then Bob has 17 life

  @cr:122.1b
  Scenario: Each exalted counter is an instance
    Given Alice controls "Grizzly Bears"
    And "Grizzly Bears" has 2 exalted counters
    When Alice attacks with "Grizzly Bears"
    And combat ends
    Then Bob has 16 life

  @cr:702.45 @cr:702.45a
  Scenario: Bushido triggers once on either side of a block
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD bushido(2)
      END
      """
    And Alice controls "Test Unit" as "a"
    And Bob controls "Test Unit" as "b", "Grizzly Bears"
    When Alice attacks with "a"
    And Bob blocks "a" with "b", "Grizzly Bears"
    And the stack resolves
    Then "a" is 3/3
    And "b" is 3/3
    And it is Alice's declare blockers step

  @cr:702.25 @cr:702.25a
  Scenario: Flanking shrinks each blocker that lacks it
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD flanking
      END
      """
    And Alice controls "Test Unit" as "a"
    And Bob controls "Test Unit" as "b", "Hill Giant"
    When Alice attacks with "a"
    And Bob blocks "a" with "b", "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 2/2
    And "b" is 2/2
    And it is Alice's declare blockers step

  @cr:702.23 @cr:702.23a @cr:702.23b
  Scenario: Rampage counts the blockers once, as it resolves
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD rampage(2)
      END
      """
    And the card:
      """
      CARD Test Doom
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        destroy $t
      END
      """
    And Alice controls "Test Unit"
    And Alice has "Test Doom" in hand
    And Bob controls "Grizzly Bears", "Hill Giant", "Gray Ogre"
    When Alice attacks with "Test Unit"
    And Bob blocks "Test Unit" with "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And the stack resolves
    And Alice casts "Test Doom" targeting "Hill Giant"
    And the stack resolves
    Then "Test Unit" is 6/6
    And it is Alice's declare blockers step

  @cr:702.130 @cr:702.130a @cr:702.86 @cr:702.86a
  Scenario: Afflict and annihilator hit only the defending player
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD afflict(3), annihilator(2)
      END
      """
    And Alice controls "Test Unit"
    And Bob controls "Forest"
    And Carol controls "Grizzly Bears", "Island", "Swamp"
    And Carol will answer "sacrifice" with "Island", "Swamp"
    When Alice attacks Carol with "Test Unit"
    And Carol blocks "Test Unit" with "Grizzly Bears"
    And combat ends
    Then Carol has 17 life
    And Bob has 20 life
    And Bob controls "Forest"
    And Carol has "Island", "Swamp" in graveyard

  @cr:702.91 @cr:702.91a
  Scenario: Battle cry helps the other attackers
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD battle-cry
      END
      """
    And Alice controls "Test Unit", "Grizzly Bears", "Hill Giant"
    When Alice attacks with "Test Unit", "Grizzly Bears"
    And combat ends
    Then "Grizzly Bears" is 3/2
    And "Test Unit" is 1/1
    And "Hill Giant" is 3/3

  @cr:702.121 @cr:702.121a
  Scenario: Melee counts the opponents attacked, and not their planeswalkers
    Given the players are Alice, Bob, Carol and Dave
    And the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD melee
      END
      """
    And the card:
      """
      CARD Test Walker
      COST 0
      TYPE Planeswalker
      LOYALTY 5
      END
      """
    And Alice controls "Test Unit", "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And Dave controls "Test Walker"
    When Alice attacks Bob with "Test Unit", "Gray Ogre"
    And Alice attacks Carol with "Grizzly Bears"
    And Alice attacks "Test Walker" with "Hill Giant"
    And combat ends
    Then "Test Unit" is 3/3

  @cr:702.105 @cr:702.105a
  Scenario: Dethrone needs the most life, or a tie for it
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD dethrone
      END
      """
    And Alice controls "Test Unit" as "a", "Test Unit" as "b"
    And Carol has 19 life
    When Alice attacks Bob with "a"
    And Alice attacks Carol with "b"
    And combat ends
    Then "a" is 2/2
    And "b" is 1/1

  @cr:702.149 @cr:702.149a
  Scenario: Training needs a stronger fellow attacker
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD training
      END
      """
    And the card:
      """
      CARD Test Veteran
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD training
      END
      """
    And Alice controls "Test Unit", "Test Veteran", "Grizzly Bears", "Hill Giant"
    When Alice attacks with "Test Unit", "Test Veteran", "Grizzly Bears"
    And combat ends
    Then "Test Unit" has 1 +1/+1 counter
    And "Test Veteran" has no counters

  @cr:702.154 @cr:702.154a @cr:702.154b @cr:702.154c @cr:508.1g
  Scenario: Enlist taps a creature that could have attacked and did not
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD enlist, vigilance
      END
      """
    And Alice controls "Test Unit", "Grizzly Bears", "Hill Giant", "Craw Wurm"
    And "Craw Wurm" is summoning sick
    And Alice will answer "may" with yes
    When Alice attacks with "Test Unit"
    Then Alice is asked "choose" with options "Grizzly Bears", "Hill Giant"
    When Alice answers "choose" with "Hill Giant"
    And combat ends
    Then "Hill Giant" is tapped
    And Bob has 16 life

  @cr:702.181 @cr:702.181a @cr:508.4
  Scenario: Mobilized tokens attack whom their controller picks, and are sacrificed
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD mobilize(2)
      END
      """
    And Alice controls "Test Unit"
    And Alice will answer "choose" with Bob
    And Alice will answer "choose" with Carol
    When Alice attacks Bob with "Test Unit"
    And combat ends
    Then Bob has 18 life
    And Carol has 19 life
    And Alice controls 2 tapped tokens
    When the turn ends
    Then Alice controls no tokens

  @cr:702.189 @cr:702.189a
  Scenario: Firebending mana lasts until combat ends
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD firebending(2)
      END
      """
    And Alice controls "Test Unit"
    When Alice attacks with "Test Unit"
    And the game advances to Alice's end of combat step
    Then Alice has {R}{R} in her mana pool
    When combat ends
    Then Alice has no mana in her mana pool

  @cr:702.147 @cr:702.147a @cr:122.1b
  Scenario: A decayed creature cannot block, and attacks once
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD decayed
      END
      """
    And Alice controls "Test Unit"
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" has 1 decayed counter
    When Alice attacks with "Test Unit"
    Then Bob cannot block "Test Unit" with "Grizzly Bears" because of restriction
    When combat ends
    Then Bob has 18 life
    And Alice has "Test Unit" in graveyard

  @cr:702.68 @cr:702.68a @cr:509.3g
  Scenario: Frenzy triggers only when no blocker is declared
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/3
      KEYWORD frenzy(2)
      END
      """
    And Alice controls "Test Unit" as "a", "Test Unit" as "b"
    And Bob controls "Grizzly Bears"
    When Alice attacks with "a", "b"
    And Bob blocks "a" with "Grizzly Bears"
    And combat ends
    Then Bob has 17 life
    And "a" is 1/3

  @cr:702.115 @cr:702.115a
  Scenario: Ingest exiles the top card
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD ingest
      END
      """
    And Alice controls "Test Unit"
    And Bob has "Terror" on top of his library
    When Alice attacks with "Test Unit"
    And combat ends
    Then Bob has "Terror" in exile

  @cr:702.112 @cr:702.112a @cr:702.112b @cr:702.112c
  Scenario: Renown works once
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      KEYWORD renown(2), double-strike
      END
      """
    And Alice controls "Test Unit"
    When Alice attacks with "Test Unit"
    And combat ends
    Then "Test Unit" has 2 +1/+1 counters
    And "Test Unit" is renowned
    And Bob has 16 life

  @cr:702.39 @cr:702.39a
  Scenario: Provoke untaps a creature and makes it block
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 3/3
      KEYWORD provoke
      END
      """
    And Alice controls "Test Unit"
    And Bob controls tapped "Grizzly Bears"
    And Alice will answer "may" with yes
    When Alice attacks with "Test Unit"
    And the stack resolves
    Then "Grizzly Bears" is untapped
    And Bob cannot decline to block because of restriction
    And Bob can block "Test Unit" with "Grizzly Bears"

  @cr:702.49 @cr:702.49a @cr:702.49c @cr:508.4d @cr:508.3a
  Scenario: A ninja takes over the attack of an unblocked creature
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 4/4
      KEYWORD ninjutsu({U})
      TRIGGERED attacks(this)
        gain-life you, 1
      END
      """
    And the card:
      """
      CARD Test Walker
      COST 0
      TYPE Planeswalker
      LOYALTY 5
      END
      """
    And Alice controls "Grizzly Bears", "Island"
    And Alice has "Test Unit" in hand
    And Carol controls "Test Walker"
    When Alice attacks "Test Walker" with "Grizzly Bears"
    Then Alice cannot use ninjutsu of "Test Unit" because of cost
    When the game advances to Alice's declare blockers step
    And Alice uses ninjutsu of "Test Unit"
    And the stack resolves
    Then "Test Unit" is attacking "Test Walker"
    And "Test Unit" is tapped
    And "Test Unit" was revealed
    When combat ends
    Then "Test Walker" has 1 loyalty
    And Alice has "Grizzly Bears" in hand
    And Alice has 20 life

  @cr:508.4a @cr:506.3c
  Scenario: A ninja does not attack a planeswalker that has gone
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 4/4
      KEYWORD ninjutsu({0})
      END
      """
    And the card:
      """
      CARD Test Walker
      COST 0
      TYPE Planeswalker
      LOYALTY 5
      END
      """
    And the card:
      """
      CARD Test Doom
      COST 0
      TYPE Instant
      SPELL
        target $t, permanent
        destroy $t
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Test Unit", "Test Doom" in hand
    And Bob controls "Test Walker"
    When Alice attacks "Test Walker" with "Grizzly Bears"
    And the game advances to Alice's declare blockers step
    And Alice uses ninjutsu of "Test Unit"
    And Alice casts "Test Doom" targeting "Test Walker"
    And the stack resolves
    Then "Test Unit" is not attacking
    And "Test Unit" is tapped
    And it is Alice's declare blockers step

  @cr:702.49d
  Scenario: Commander ninjutsu works from the command zone, with no tax
    Given it is a Commander game
    And the card:
      """
      CARD Test Unit
      COST 0
      TYPE Legendary Creature
      PT 4/4
      KEYWORD commander-ninjutsu({0})
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Test Unit" in the command zone
    And Alice has cast "Test Unit" from the command zone 2 times
    When Alice attacks with "Grizzly Bears"
    And the game advances to Alice's declare blockers step
    And Alice uses commander ninjutsu of "Test Unit"
    And combat ends
    Then Bob has 4 commander damage from "Test Unit"

  @cr:702.116 @cr:702.116a
  Scenario: Myriad copies enter together against the other opponents, and are exiled
    Given the players are Alice, Bob, Carol and Dave
    And the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD myriad
      TRIGGERED enters(creature & other)
        gain-life you, 1
      END
      """
    And Alice controls "Test Unit"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "order-triggers" with any order
    When Alice attacks Carol with "Test Unit"
    And combat ends
    Then Bob has 18 life
    And Carol has 18 life
    And Dave has 18 life
    And Alice has 24 life
    And Alice controls 1 creature

  @cr:702.116a
  Scenario: A myriad copy may attack a planeswalker, or not be made
    Given the players are Alice, Bob, Carol and Dave
    And the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 2/2
      KEYWORD myriad
      END
      """
    And the card:
      """
      CARD Test Walker
      COST 0
      TYPE Planeswalker
      LOYALTY 5
      END
      """
    And Alice controls "Test Unit"
    And Dave controls "Test Walker"
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Test Walker"
    When Alice attacks Carol with "Test Unit"
    And combat ends
    Then Bob has 20 life
    And Dave has 20 life
    And "Test Walker" has 3 loyalty
