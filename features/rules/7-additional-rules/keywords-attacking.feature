Feature: Keywords of attackers and blockers

  @cr:702.13 @cr:702.13b
  Scenario: Intimidate lets only artifacts and creatures of its colors block
    Given Alice controls "Krenko's Enforcer"
    And Bob controls "Grizzly Bears", "Hill Giant", "Obsianus Golem"
    When Alice attacks with "Krenko's Enforcer"
    Then Bob cannot block "Krenko's Enforcer" with "Grizzly Bears" because of restriction
    And Bob can block "Krenko's Enforcer" with "Hill Giant"
    And Bob can block "Krenko's Enforcer" with "Obsianus Golem"

  @cr:702.28 @cr:702.28b @cr:122.1b
  Scenario: Shadow works both ways, and a counter gives it
    Given Alice controls "Soltari Foot Soldier", "Hill Giant"
    And Bob controls "Grizzly Bears", "Gray Ogre"
    And "Gray Ogre" has 1 shadow counter
    When Alice attacks with "Soltari Foot Soldier", "Hill Giant"
    Then Bob cannot block "Soltari Foot Soldier" with "Grizzly Bears" because of restriction
    And Bob can block "Soltari Foot Soldier" with "Gray Ogre"
    And Bob cannot block "Hill Giant" with "Gray Ogre" because of restriction

  @cr:702.31 @cr:702.31b
  Scenario: Horsemanship is blocked only by horsemanship, which blocks anything
    Given Alice controls "Shu Cavalry", "Hill Giant"
    And Bob controls "Grizzly Bears", "Shu Cavalry" as "rider"
    When Alice attacks with Alice's "Shu Cavalry", "Hill Giant"
    Then Bob cannot block Alice's "Shu Cavalry" with "Grizzly Bears" because of restriction
    And Bob can block Alice's "Shu Cavalry" with "rider"
    And Bob can block "Hill Giant" with "rider"

  @cr:702.118 @cr:702.118b
  Scenario: Skulk is not blocked by greater power
    Given Alice controls "Furtive Homunculus"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice attacks with "Furtive Homunculus"
    Then Bob cannot block "Furtive Homunculus" with "Hill Giant" because of restriction
    And Bob can block "Furtive Homunculus" with "Grizzly Bears"

  @cr:702.80 @cr:702.80a @cr:120.3d
  Scenario: Wither gives counters to creatures, and players lose life as usual
    Given Alice controls "Harvest Gwyllion" as "a", "Harvest Gwyllion" as "b"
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
    Given Alice controls "Virulent Sliver" as "attacker", "Virulent Sliver"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "attacker"
    And combat ends
    Then Bob has 2 poison counters
    And "attacker" triggered 2 times

  @cr:702.83 @cr:702.83a @cr:702.83b
  Scenario: Exalted helps any creature that attacks alone
    Given Alice controls "Akrasan Squire", "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Akrasan Squire" is 1/1
    And it is Alice's declare attackers step

  @cr:702.83b
  Scenario: Exalted does nothing for two attackers
    Given Alice controls "Akrasan Squire", "Grizzly Bears"
    When Alice attacks with "Grizzly Bears", "Akrasan Squire"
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
    Given Alice controls "Jade Avenger" as "a"
    And Bob controls "Jade Avenger" as "b", "Grizzly Bears"
    When Alice attacks with "a"
    And Bob blocks "a" with "b", "Grizzly Bears"
    And the stack resolves
    Then "a" is 4/4
    And "b" is 4/4
    And it is Alice's declare blockers step

  @cr:702.25 @cr:702.25a
  Scenario: Flanking shrinks each blocker that lacks it
    Given Alice controls "Benalish Cavalry" as "a"
    And Bob controls "Benalish Cavalry" as "b", "Hill Giant"
    When Alice attacks with "a"
    And Bob blocks "a" with "b", "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 2/2
    And "b" is 2/2
    And it is Alice's declare blockers step

  @cr:702.23 @cr:702.23a @cr:702.23b
  Scenario: Rampage counts the blockers once, as it resolves
    Given Alice controls "Wolverine Pack", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls "Grizzly Bears", "Hill Giant", "Gray Ogre"
    When Alice attacks with "Wolverine Pack"
    And Bob blocks "Wolverine Pack" with "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And the stack resolves
    And Alice casts "Murder" targeting "Hill Giant"
    And the stack resolves
    Then "Wolverine Pack" is 6/8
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
    Given Alice controls "Goblin Wardriver", "Grizzly Bears", "Hill Giant"
    When Alice attacks with "Goblin Wardriver", "Grizzly Bears"
    And combat ends
    Then "Grizzly Bears" is 3/2
    And "Goblin Wardriver" is 2/2
    And "Hill Giant" is 3/3

  @cr:702.121 @cr:702.121a
  Scenario: Melee counts the opponents attacked, and not their planeswalkers
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Wings of the Guard", "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And Dave controls "Nissa, Vital Force"
    When Alice attacks Bob with "Wings of the Guard", "Gray Ogre"
    And Alice attacks Carol with "Grizzly Bears"
    And Alice attacks "Nissa, Vital Force" with "Hill Giant"
    And combat ends
    Then "Wings of the Guard" is 3/3

  @cr:702.105 @cr:702.105a
  Scenario: Dethrone needs the most life, or a tie for it
    Given the players are Alice, Bob and Carol
    And Alice controls "Enraged Revolutionary" as "a", "Enraged Revolutionary" as "b"
    And Carol has 19 life
    When Alice attacks Bob with "a"
    And Alice attacks Carol with "b"
    And combat ends
    Then "a" is 3/2
    And "b" is 2/1

  @cr:702.149 @cr:702.149a
  Scenario: Training needs a stronger fellow attacker
    Given Alice controls "Apprentice Sharpshooter", "Gryff Rider", "Grizzly Bears", "Hill Giant"
    When Alice attacks with "Apprentice Sharpshooter", "Gryff Rider", "Grizzly Bears"
    And combat ends
    Then "Apprentice Sharpshooter" has 1 +1/+1 counter
    And "Gryff Rider" has no counters

  @cr:702.154 @cr:702.154a @cr:702.154b @cr:702.154c @cr:508.1g
  Scenario: Enlist taps a creature that could have attacked and did not
    Given Alice controls "Benalish Faithbonder", "Grizzly Bears", "Hill Giant", "Craw Wurm"
    And "Craw Wurm" is summoning sick
    And Alice will answer "may" with yes
    When Alice attacks with "Benalish Faithbonder"
    Then Alice is asked "choose" with options "Grizzly Bears", "Hill Giant"
    When Alice answers "choose" with "Hill Giant"
    And combat ends
    Then "Hill Giant" is tapped
    And Bob has 16 life

  @cr:702.181 @cr:702.181a @cr:508.4
  Scenario: Mobilized tokens attack whom their controller picks, and are sacrificed
    Given the players are Alice, Bob and Carol
    And Alice controls "Voice of Victory"
    And Alice will answer "choose" with Bob
    And Alice will answer "choose" with Carol
    When Alice attacks Bob with "Voice of Victory"
    And combat ends
    Then Bob has 18 life
    And Carol has 19 life
    And Alice controls 2 tapped tokens
    When the turn ends
    Then Alice controls no tokens

  @cr:702.189 @cr:702.189a
  Scenario: Firebending mana lasts until combat ends
    Given Alice controls "Rough Rhino Cavalry"
    When Alice attacks with "Rough Rhino Cavalry"
    And the game advances to Alice's end of combat step
    Then Alice has {R}{R} in her mana pool
    When combat ends
    Then Alice has no mana in her mana pool

  @cr:702.147 @cr:702.147a @cr:122.1b
  Scenario: A decayed creature cannot block, and attacks once
    Given Alice controls "Rot-Curse Rakshasa"
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" has 1 decayed counter
    When Alice attacks with "Rot-Curse Rakshasa"
    Then Bob cannot block "Rot-Curse Rakshasa" with "Grizzly Bears" because of restriction
    When combat ends
    Then Bob has 15 life
    And Alice has "Rot-Curse Rakshasa" in graveyard

  @cr:702.68 @cr:702.68a @cr:509.3g
  Scenario: Frenzy triggers only when no blocker is declared
    Given Alice controls "Metallic Sliver" as "a", "Frenzy Sliver" as "b"
    And Bob controls "Wall of Wood"
    When Alice attacks with "a", "b"
    And Bob blocks "a" with "Wall of Wood"
    And combat ends
    Then Bob has 18 life
    And "a" is 1/1

  @cr:702.115 @cr:702.115a
  Scenario: Ingest exiles the top card
    Given Alice controls "Sludge Crawler"
    And Bob has "Terror" on top of his library
    When Alice attacks with "Sludge Crawler"
    And combat ends
    Then Bob has "Terror" in exile

  @cr:702.112 @cr:702.112a @cr:702.112b @cr:702.112c
  Scenario: Renown works once
    Given Alice controls "Rhox Maulers", "Fireshrieker"
    And "Fireshrieker" is attached to "Rhox Maulers"
    When Alice attacks with "Rhox Maulers"
    And combat ends
    Then "Rhox Maulers" has 2 +1/+1 counters
    And "Rhox Maulers" is renowned
    And Bob has 10 life

  @cr:702.39 @cr:702.39a
  Scenario: Provoke untaps a creature and makes it block
    Given Alice controls "Goblin Grappler"
    And Bob controls tapped "Grizzly Bears"
    And Alice will answer "may" with yes
    When Alice attacks with "Goblin Grappler"
    And the stack resolves
    Then "Grizzly Bears" is untapped
    And Bob cannot decline to block because of restriction
    And Bob can block "Goblin Grappler" with "Grizzly Bears"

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
    And Alice controls "Grizzly Bears", "Island"
    And Alice has "Test Unit" in hand
    And Carol controls "Nissa, Vital Force"
    When Alice attacks "Nissa, Vital Force" with "Grizzly Bears"
    Then Alice cannot use ninjutsu of "Test Unit" because of cost
    When the game advances to Alice's declare blockers step
    And Alice uses ninjutsu of "Test Unit"
    And the stack resolves
    Then "Test Unit" is attacking "Nissa, Vital Force"
    And "Test Unit" is tapped
    And "Test Unit" was revealed
    When combat ends
    Then "Nissa, Vital Force" has 1 loyalty
    And Alice has "Grizzly Bears" in hand
    And Alice has 20 life

  @cr:508.4a @cr:506.3c
  Scenario: A ninja does not attack a planeswalker that has gone
    Given Alice controls "Grizzly Bears", 7 "Swamp"
    And Alice has "Ninja of the New Moon", "Hero's Downfall" in hand
    And Bob controls "Nissa, Vital Force"
    When Alice attacks "Nissa, Vital Force" with "Grizzly Bears"
    And the game advances to Alice's declare blockers step
    And Alice uses ninjutsu of "Ninja of the New Moon"
    And Alice casts "Hero's Downfall" targeting "Nissa, Vital Force"
    And the stack resolves
    Then "Ninja of the New Moon" is not attacking
    And "Ninja of the New Moon" is tapped
    And it is Alice's declare blockers step

  @cr:702.49d
  Scenario: Commander ninjutsu works from the command zone, with no tax
    Given it is a Commander game
    And Alice controls "Grizzly Bears", "Island", "Swamp"
    And Alice has "Yuriko, the Tiger's Shadow" in the command zone
    And Alice has cast "Yuriko, the Tiger's Shadow" from the command zone 2 times
    When Alice attacks with "Grizzly Bears"
    And the game advances to Alice's declare blockers step
    And Alice uses commander ninjutsu of "Yuriko, the Tiger's Shadow"
    And combat ends
    Then Bob has 1 commander damage from "Yuriko, the Tiger's Shadow"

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
    And Alice controls "Tabaxi Toucaneers"
    And Dave controls "Nissa, Vital Force"
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Nissa, Vital Force"
    When Alice attacks Carol with "Tabaxi Toucaneers"
    And combat ends
    Then Bob has 20 life
    And Dave has 20 life
    And "Nissa, Vital Force" has 2 loyalty
