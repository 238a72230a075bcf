Feature: The reach and duration of the keywords of combat

  @cr:702.91a @cr:702.45a @cr:702.83a @cr:702.25a @cr:702.121a @cr:702.23a
  Scenario: The bonuses of combat end with the turn
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 0/9
      KEYWORD battle-cry, bushido(1), flanking, melee, rampage(1)
      END
      """
    And Alice controls "Subject", "Gray Ogre"
    And Bob controls "Wall of Wood", "Wall of Ice"
    And Alice will answer "order-triggers" with any order
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Subject", "Gray Ogre"
    And the stack resolves
    And Bob blocks "Subject" with "Wall of Wood", "Wall of Ice"
    And the stack resolves
    And combat ends
    And Alice answers "combat-damage" with 3 to "Wall of Ice"
    And the turn ends
    Then "Subject" is 0/9
    And "Gray Ogre" is 2/2
    And "Wall of Wood" is 0/3

  @cr:702.83a @cr:702.68a
  Scenario: Exalted is for its controller's creatures; it and frenzy end with the turn
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD exalted, frenzy(1)
      END
      """
    And Alice controls "Subject"
    And Bob controls "Gray Ogre"
    When Alice attacks with "Subject"
    And the stack resolves
    And the game advances to Alice's postcombat main
    Then "Subject" is 4/4
    When the game advances to Bob's precombat main
    Then "Subject" is 2/3
    When Bob attacks with "Gray Ogre"
    Then the stack is empty
    When combat ends
    Then Alice has 18 life

  @cr:702.83b
  Scenario: Exalted resolves even if the creature no longer attacks alone
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD exalted, mobilize(1)
      END
      """
    And Alice controls "Subject"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Subject"
    And the stack resolves
    And combat ends
    Then Bob has 16 life

  @cr:702.23a
  Scenario: Rampage counts the blockers of that creature beyond the first
    Given Alice controls "Wolverine Pack", "Gray Ogre"
    And Bob controls "Wall of Wood", "Wall of Ice"
    When Alice attacks with "Wolverine Pack", "Gray Ogre"
    And Bob blocks "Wolverine Pack" with "Wall of Wood"
    And Bob blocks "Gray Ogre" with "Wall of Ice"
    And the stack resolves
    And combat ends
    Then "Wolverine Pack" is 2/4

  @cr:702.49d @cr:702.49a
  Scenario: Commander ninjutsu works from the hand, for its mana and an unblocked creature, whose attack it takes over
    Given the players are Alice, Bob and Carol
    And Alice controls "Grizzly Bears", "Gray Ogre", "Island", "Swamp"
    And Bob controls "Wall of Wood"
    And Alice has "Yuriko, the Tiger's Shadow" in hand
    When Alice attacks Bob with "Gray Ogre"
    And Alice attacks Carol with "Grizzly Bears"
    And Bob blocks "Gray Ogre" with "Wall of Wood"
    And Alice uses commander ninjutsu of "Yuriko, the Tiger's Shadow"
    Then Alice has "Grizzly Bears" in hand
    And "Island" is tapped
    And "Swamp" is tapped
    When the stack resolves
    Then "Yuriko, the Tiger's Shadow" is tapped
    And "Yuriko, the Tiger's Shadow" is attacking Carol
    When combat ends
    Then Carol has 19 life

  @cr:702.49d
  Scenario: And from the command zone
    Given the players are Alice, Bob and Carol
    And it is a Commander game
    And Alice controls "Grizzly Bears", "Gray Ogre", "Island", "Swamp"
    And Bob controls "Wall of Wood"
    And Alice has "Yuriko, the Tiger's Shadow" in the command zone
    When Alice attacks Bob with "Gray Ogre"
    And Alice attacks Carol with "Grizzly Bears"
    And Bob blocks "Gray Ogre" with "Wall of Wood"
    And Alice uses commander ninjutsu of "Yuriko, the Tiger's Shadow"
    Then Alice has "Grizzly Bears" in hand
    And "Island" is tapped
    And "Swamp" is tapped
    When the stack resolves
    Then "Yuriko, the Tiger's Shadow" is tapped
    And "Yuriko, the Tiger's Shadow" is attacking Carol
    When combat ends
    Then Carol has 39 life

  @cr:702.49a
  Scenario: Ninjutsu costs its mana
    Given Alice controls "Grizzly Bears", 4 "Swamp"
    And Alice has "Ninja of the New Moon" in hand
    When Alice attacks with "Grizzly Bears"
    And the game advances to Alice's declare blockers
    And Alice uses ninjutsu of "Ninja of the New Moon"
    And the stack resolves
    And combat ends
    Then "Swamp" is tapped

  @cr:702.147a
  Scenario: A decayed creature can't block, and is to be sacrificed at one end of combat only
    Given Alice controls "Rot-Curse Rakshasa", "Island", "Forest"
    And Bob controls "Grizzly Bears"
    And Alice has "Stifle" in hand
    And Alice has "Battlegrowth" in hand
    When Alice attacks with "Rot-Curse Rakshasa"
    And the stack resolves
    And the game advances to Alice's end of combat
    And Alice casts "Stifle" targeting "Rot-Curse Rakshasa"
    And the stack resolves
    And the game advances to Bob's precombat main
    And Alice casts "Battlegrowth" targeting "Rot-Curse Rakshasa"
    And the stack resolves
    And Bob attacks with "Grizzly Bears"
    And the game advances to Bob's end of combat
    Then the stack is empty
    And Alice has 18 life

  @cr:702.147a
  Scenario: An untapped one can't block
    Given Bob controls "Rot-Curse Rakshasa"
    And Alice controls "Grizzly Bears"
    When Alice attacks with "Grizzly Bears"
    Then Bob cannot block "Grizzly Bears" with "Rot-Curse Rakshasa"
    When combat ends
    Then Bob has 18 life

  @cr:702.105a
  Scenario: Dethrone needs the attacked player to have the most life of all, the attacker's included
    Given the players are Alice, Bob and Carol
    And Alice controls "Treasonous Ogre"
    And Bob has 19 life
    And Carol has 18 life
    When Alice attacks Bob with "Treasonous Ogre"
    Then the stack is empty
    When combat ends
    Then "Treasonous Ogre" is 2/3

  @cr:702.105a
  Scenario: Nor does it trigger on a player who has less than another opponent
    Given the players are Alice, Bob and Carol
    And Alice controls "Treasonous Ogre"
    And Carol has 21 life
    When Alice attacks Bob with "Treasonous Ogre"
    Then the stack is empty
    When combat ends
    Then "Treasonous Ogre" is 2/3

  @cr:702.154a
  Scenario: Only a creature of the player's that could attack and doesn't is enlisted, for its power and for the turn
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD enlist
      END
      CARD Rusher
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE Haste, vigilance
      END
      CARD Cart
      COST 0
      TYPE Artifact
      SUB Vehicle
      PT 2/2
      ORACLE Haste
      END
      """
    And Alice controls "Subject", "Rusher", "Cart", "Gray Ogre", "Forest", "Swamp", "Mountain"
    And Bob controls "Grizzly Bears", "Roc of Kher Ridges", "Spike Jester" as "theirs"
    And Alice has "Spike Jester" as "mine" in hand
    And Alice will answer "may" with yes
    When Alice casts "mine"
    And the stack resolves
    And Alice attacks with "Subject", "Rusher"
    Then Alice cannot answer "choose" with "Cart"
    And Alice cannot answer "choose" with "Forest"
    And Alice cannot answer "choose" with "Grizzly Bears"
    And Alice cannot answer "choose" with "theirs"
    And Alice cannot answer "choose" with "Rusher"
    When Alice answers "choose" with "mine"
    And the stack resolves
    And combat ends
    Then Bob has 14 life
    When the turn ends
    Then "Subject" is 2/3

  @cr:702.189a
  Scenario: Only the attacker's controller firebends
    Given the card:
      """
      CARD Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, firebend)
        gain-life that-player, 1
      TRIGGERED gets-counters(permanent | in(exile), by: you)
        gain-life you, 10
      END
      """
    And Alice controls "Fire Sages", "Watcher"
    When Alice attacks with "Fire Sages"
    And the stack resolves
    Then Bob has no mana in her mana pool
    And Alice has 21 life
    And Bob has 20 life
    When combat ends
    Then Bob has 18 life

  @cr:702.115a @cr:702.70a @cr:702.112a
  Scenario: Ingest, poisonous and renown need combat damage to a player
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD ingest, poisonous(1), renown(1)
      END
      CARD Ping
      COST 0
      TYPE Instant
      SPELL
        target $s, permanent
        target $t, any-target
        damage $s, 1, $t
      END
      """
    And Alice controls "Subject"
    And Bob controls "Wall of Wood"
    And Alice has "Ping" in hand
    When Alice casts "Ping" targeting "Subject" then Bob
    And the stack resolves
    And Alice attacks with "Subject"
    And Bob blocks "Subject" with "Wall of Wood"
    And combat ends
    Then "Subject" triggered 0 times

  @cr:702.115a @cr:702.70a
  Scenario: Ingest and poisonous befall the player who is dealt the damage, for good
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD ingest, poisonous(1)
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Subject"
    And Alice will answer "order-triggers" with any order
    When Alice attacks Carol with "Subject"
    And the turn ends
    Then Alice has 20 cards in library
    And Bob has 20 cards in library
    And Carol has 19 cards in library
    And Alice has 0 poison counters
    And Bob has 0 poison counters
    And Carol has 1 poison counter

  @cr:702.115a @cr:702.70a @cr:702.112a @cr:702.99a @cr:702.173a @cr:702.76a
  Scenario: Combat damage to the attacker's own controller counts too
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      SUB Assassin
      PT 2/3
      KEYWORD ingest, poisonous(1), renown(1)
      END
      CARD Mirror
      COST 0
      TYPE Enchantment
      STATIC
        redirect dealt-damage(opponent, combat), you
      END
      CARD Follow
      COST 9
      TYPE Kindred Instant
      SUB Assassin
      KEYWORD freerunning({0}), prowl({0})
      END
      CARD Code
      COST 0
      TYPE Sorcery
      KEYWORD cipher
      END
      """
    And Alice controls "Subject", "Mirror"
    And Alice has "Follow", "Code" in hand
    And Alice will answer "order-triggers" with any order
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When Alice casts "Code"
    And the stack resolves
    And Alice attacks with "Subject"
    And the game advances to Alice's postcombat main
    Then "Subject" triggered 4 times
    And Alice can cast "Follow" using freerunning
    And Alice can cast "Follow" using prowl

  @cr:702.112a @cr:702.112c
  Scenario: Renown is checked as it triggers and as it resolves
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD renown(1), renown(1), double-strike
      END
      """
    And Alice controls "Subject"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Subject"
    And the game advances to Alice's postcombat main
    Then "Subject" is 3/4
    And "Subject" triggered 2 times

  @cr:702.181a
  Scenario: Mobilize makes so many red 1/1 Warriors for its controller, to be sacrificed at one end step
    Given Alice controls "Dragonback Lancer"
    When Alice attacks with "Dragonback Lancer"
    And the stack resolves
    Then Alice controls 2 permanents
    And Bob controls 0 permanents
    And "Warrior" is red
    And "Warrior" is not green
    And "Warrior" is 1/1
    When the game advances to Alice's end
    And the stack resolves
    And the game advances to Bob's end
    Then the stack is empty

  @cr:702.116a
  Scenario: The copies of myriad are tapped, attack the other opponents or their planeswalkers, and are exiled once
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD myriad
      TRIGGERED dies(this)
        gain-life you, 1
      END
      CARD Seer
      COST 0
      TYPE Legendary Planeswalker
      LOYALTY 9
      ORACLE +1: You gain 1 life.
      END
      """
    And the players are Alice, Bob, Carol and Dave
    And Alice controls "Subject" as "first"
    And Bob controls "Seer" as "b"
    And Carol controls "Seer" as "c", "Forest"
    And Dave controls "Seer" as "d"
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When Alice attacks Bob with "first"
    And the stack resolves
    Then Alice cannot answer "choose" with "Forest"
    And Alice cannot answer "choose" with "d"
    And Alice cannot answer "choose" with "b"
    When Alice answers "choose" with "c"
    Then Alice controls 2 tapped "Subject"
    When the game advances to Alice's postcombat main
    Then "c" has 7 loyalty
    And Alice has 20 life
    When the game advances to Bob's end of combat
    Then the stack is empty

  @cr:702.116a
  Scenario: Without a copy, nothing waits for the end of combat
    Given Alice controls "Wyrm's Crossing Patrol"
    When Alice attacks with "Wyrm's Crossing Patrol"
    And the stack resolves
    And the game advances to Alice's end of combat
    Then the stack is empty

  @cr:702.39a
  Scenario: Provoke may untap one creature of the defending player's, which must block that attacker in that combat
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/3
      KEYWORD provoke, vigilance
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Subject", "Gray Ogre"
    And Bob controls tapped "Wall of Wood", tapped "Wall of Ice", "Wall of Stone", "Forest"
    And Carol controls "Grizzly Bears"
    And Alice will answer "may" with yes
    When Alice attacks Bob with "Subject", "Gray Ogre"
    Then Alice cannot answer "target" with "Forest"
    And Alice cannot answer "target" with "Grizzly Bears"
    When Alice answers "target" with "Wall of Wood"
    And the stack resolves
    Then "Wall of Ice" is tapped
    And Bob cannot block "Gray Ogre" with "Wall of Wood"
    When Bob blocks "Subject" with "Wall of Wood"
    And combat ends
    And the game advances to Carol's end
    And the game advances to Alice's precombat main
    And Alice attacks Bob with "Subject"
    And Alice answers "target" with "Wall of Ice"
    And the stack resolves
    And Alice answers "may" with no
    And combat ends
    Then Bob has 16 life

  @cr:702.39a
  Scenario: Declined, it untaps nothing
    Given Alice controls "Goblin Grappler"
    And Bob controls tapped "Wall of Wood"
    And Alice will answer "may" with no
    When Alice attacks with "Goblin Grappler"
    And the stack resolves
    And combat ends
    Then "Wall of Wood" is tapped

  @cr:702.149a
  Scenario: Training needs another attacker with greater power
    Given Alice controls "Gryff Rider", "Giant Spider", "Craw Wurm"
    When Alice attacks with "Gryff Rider", "Giant Spider"
    Then the stack is empty
    When combat ends
    Then "Gryff Rider" is 2/1

  @cr:702.149a
  Scenario: Its toughness doesn't matter
    Given Alice controls "Apprentice Sharpshooter", "Hill Giant"
    When Alice attacks with "Apprentice Sharpshooter", "Hill Giant"
    And the stack resolves
    And combat ends
    Then "Apprentice Sharpshooter" is 2/5

  @cr:702.134a
  Scenario: Mentor compares powers
    Given the card:
      """
      CARD Subject
      COST 0
      TYPE Creature
      PT 2/5
      KEYWORD mentor
      END
      CARD Squire
      COST 0
      TYPE Creature
      PT 1/9
      END
      """
    And Alice controls "Subject", "Squire", "Hill Giant"
    When Alice attacks with "Subject", "Squire", "Hill Giant"
    And the stack resolves
    And combat ends
    Then "Squire" is 2/10
