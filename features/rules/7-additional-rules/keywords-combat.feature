Feature: Keywords that shape combat

  @cr:702.9 @cr:702.9b @cr:702.17 @cr:702.17b
  Scenario: A flyer gets past ground creatures, but not past flying or reach
    Given Alice controls "Air Elemental"
    And Bob controls "Grizzly Bears", "Giant Spider", "Scryb Sprites"
    When Alice attacks with "Air Elemental"
    Then Bob cannot block "Air Elemental" with "Grizzly Bears" because of restriction
    And Bob can block "Air Elemental" with "Giant Spider"
    And Bob can block "Air Elemental" with "Scryb Sprites"

  @cr:702.9c
  Scenario: Flying twice over is stopped by one ordinary reach
    Given Alice controls "Air Elemental", "Flight"
    And "Flight" is attached to "Air Elemental"
    And Bob controls "Giant Spider", "Grizzly Bears"
    When Alice attacks with "Air Elemental"
    Then Bob can block "Air Elemental" with "Giant Spider"
    And Bob cannot block "Air Elemental" with "Grizzly Bears" because of restriction

  @cr:702.3 @cr:702.3b
  Scenario: A defender stays home and still blocks
    Given Alice controls "Wall of Swords", "Grizzly Bears"
    And Bob controls "Wall of Wood"
    Then Alice cannot attack with "Wall of Swords" because of restriction
    When Alice attacks with "Grizzly Bears"
    Then Bob can block "Grizzly Bears" with "Wall of Wood"

  @cr:702.3c
  Scenario: One permission overcomes two instances of defender
    Given the card:
      """
      CARD Test Double Wall
      COST 0
      TYPE Creature
      SUB Wall
      PT 1/4
      KEYWORD defender, defender
      END
      """
    And Alice controls "Test Double Wall", "Animate Wall"
    And "Animate Wall" is attached to "Test Double Wall"
    Then Alice can attack with "Test Double Wall"

  @cr:702.4 @cr:702.4b
  Scenario: A double striker deals damage in both damage steps
    Given Alice controls "Iroas's Champion", "Grizzly Bears"
    When Alice attacks with "Iroas's Champion", "Grizzly Bears"
    And the game advances to Alice's first-strike damage step
    Then Bob has 18 life
    When the game advances to Alice's combat damage step
    Then Bob has 14 life

  @cr:702.4c
  Scenario: Double strike lost between the steps takes the second hit with it
    Given Alice controls "Iroas's Champion", "Island"
    And Alice has "Gift of Tusks" in hand
    When Alice attacks with "Iroas's Champion"
    And the game advances to Alice's first-strike damage step
    And Alice casts "Gift of Tusks" targeting "Iroas's Champion"
    And combat ends
    Then Bob has 18 life

  @cr:702.4d
  Scenario: A first striker that gains double strike after its hit strikes again
    Given Alice controls "White Knight", 2 "Mountain"
    And Alice has "Double Cleave" in hand
    When Alice attacks with "White Knight"
    And the game advances to Alice's first-strike damage step
    And Alice casts "Double Cleave" targeting "White Knight"
    And combat ends
    Then Bob has 16 life

  @cr:702.4e
  Scenario: Double strike twice is still two hits
    Given Alice controls "Iroas's Champion", 2 "Mountain"
    And Alice has "Double Cleave" in hand
    When Alice casts "Double Cleave" targeting "Iroas's Champion"
    And the stack resolves
    And Alice attacks with "Iroas's Champion"
    And combat ends
    Then Bob has 16 life

  @cr:702.7 @cr:702.7b
  Scenario: A blocker with first strike kills the attacker unharmed
    Given Alice controls "Grizzly Bears"
    And Bob controls "White Knight"
    When Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "White Knight"
    And combat ends
    Then Alice has "Grizzly Bears" in graveyard
    And "White Knight" has no damage

  @cr:702.7c
  Scenario: First strike gained too late does not cost a creature its hit
    Given Alice controls "White Knight", "Hill Giant", "Mountain"
    And Alice has "Kindled Fury" in hand
    When Alice attacks with "White Knight", "Hill Giant"
    And the game advances to Alice's first-strike damage step
    And Alice casts "Kindled Fury" targeting "Hill Giant"
    And combat ends
    Then Bob has 14 life

  @cr:702.7c
  Scenario: First strike lost after the hit gives no second hit
    Given Alice controls "White Knight", "Island"
    And Alice has "Gift of Tusks" in hand
    When Alice attacks with "White Knight"
    And the game advances to Alice's first-strike damage step
    And Alice casts "Gift of Tusks" targeting "White Knight"
    And combat ends
    Then Bob has 18 life

  @cr:702.7d
  Scenario: First strike twice is one hit
    Given Alice controls "White Knight", "Lance"
    And "Lance" is attached to "White Knight"
    When Alice attacks with "White Knight"
    And combat ends
    Then Bob has 18 life

  @cr:702.10 @cr:702.10b @cr:702.10c
  Scenario: A creature with haste attacks and taps on the turn it arrives
    Given Alice controls "Prodigal Sorcerer", 3 "Mountain"
    And "Prodigal Sorcerer" is summoning sick
    And Alice has "Cunning Sparkmage" in hand
    When Alice casts "Cunning Sparkmage"
    And the stack resolves
    Then Alice can attack with "Cunning Sparkmage"
    And Alice can activate "Cunning Sparkmage" targeting Bob
    And Alice cannot attack with "Prodigal Sorcerer"
    And Alice cannot activate "Prodigal Sorcerer" targeting Bob

  @cr:702.14 @cr:702.14c
  Scenario: Swampwalk works while the defender has a Swamp
    Given Alice controls "Bog Wraith"
    And Bob controls "Grizzly Bears", "Bayou"
    When Alice attacks with "Bog Wraith"
    Then Bob cannot block "Bog Wraith" with "Grizzly Bears" because of restriction

  @cr:702.14c
  Scenario: The attacker's own Swamp gives no evasion
    Given Alice controls "Bog Wraith", "Swamp"
    And Bob controls "Grizzly Bears", "Forest"
    When Alice attacks with "Bog Wraith"
    Then Bob can block "Bog Wraith" with "Grizzly Bears"

  @cr:702.14c
  Scenario: Landwalk can look for a land that lacks a supertype
    Given Alice controls "Dryad Sophisticate"
    And Bob controls "Grizzly Bears", "Taiga"
    When Alice attacks with "Dryad Sophisticate"
    Then Bob cannot block "Dryad Sophisticate" with "Grizzly Bears" because of restriction

  @cr:702.14d
  Scenario: A swampwalker cannot block a swampwalker
    Given Alice controls "Bog Wraith" as "mine", "Swamp"
    And Bob controls "Bog Wraith" as "his", "Swamp"
    When Alice attacks with "mine"
    Then Bob cannot block "mine" with "his" because of restriction

  @cr:702.19a
  Scenario: A blocker's trample does nothing
    Given Alice controls "Llanowar Elves"
    And Bob controls "War Mammoth"
    When Alice attacks with "Llanowar Elves"
    And Bob blocks "Llanowar Elves" with "War Mammoth"
    And combat ends
    Then Alice has 20 life
    And Alice has "Llanowar Elves" in graveyard

  @cr:702.19 @cr:702.19b
  Scenario: Damage already marked lowers what a trampler owes its blocker
    Given Alice controls "War Mammoth"
    And Bob controls "Hill Giant"
    And "Hill Giant" has 2 damage
    When Alice attacks with "War Mammoth"
    And Bob blocks "War Mammoth" with "Hill Giant"
    And combat ends
    And Alice answers "combat-damage" with 1 to "Hill Giant", 2 to Bob
    Then Bob has 18 life
    And Bob has "Hill Giant" in graveyard

  @cr:702.19b
  Scenario: A trampler owes a protected blocker only its toughness
    Given Alice controls "War Mammoth"
    And Bob controls "Grizzly Bears", "Green Ward"
    And "Green Ward" is attached to "Grizzly Bears"
    When Alice attacks with "War Mammoth"
    And Bob blocks "War Mammoth" with "Grizzly Bears"
    And combat ends
    And Alice answers "combat-damage" with 2 to "Grizzly Bears", 1 to Bob
    Then Bob has 19 life
    And "Grizzly Bears" has no damage

  @cr:702.19b
  Scenario: Another attacker's damage counts toward what a trampler owes a shared blocker
    Given Alice controls "Hill Giant", "War Mammoth"
    And Bob controls "Two-Headed Giant of Foriys" as "giant"
    When Alice attacks with "War Mammoth", "Hill Giant"
    And Bob blocks "War Mammoth" with "giant"
    And Bob blocks "Hill Giant" with "giant"
    And combat ends
    And Alice answers "combat-damage" with 1 to "giant", 2 to Bob
    And Bob answers "combat-damage" with 4 to "Hill Giant"
    Then Bob has 18 life
    And "giant" is not on the battlefield

  @cr:702.19d
  Scenario: A trampler whose blocker has gone deals everything to the player
    Given Alice controls "War Mammoth", "Island"
    And Bob controls "Grizzly Bears"
    And Alice has "Unsummon" in hand
    When Alice attacks with "War Mammoth"
    And Bob blocks "War Mammoth" with "Grizzly Bears"
    And Alice casts "Unsummon" targeting "Grizzly Bears"
    And combat ends
    Then Bob has 17 life

  @cr:702.19f
  Scenario: Trample does not pass through a planeswalker to its controller
    Given Alice controls "War Mammoth"
    And Bob controls "Chandra, Torch of Defiance"
    And "Chandra, Torch of Defiance" has 1 loyalty counter
    When Alice attacks "Chandra, Torch of Defiance" with "War Mammoth"
    And combat ends
    Then Bob has 20 life
    And Bob has "Chandra, Torch of Defiance" in graveyard

  @cr:702.19g
  Scenario: Trample twice carries the excess over once
    Given Alice controls "War Mammoth", "Primal Rage"
    And Bob controls "Llanowar Elves"
    When Alice attacks with "War Mammoth"
    And Bob blocks "War Mammoth" with "Llanowar Elves"
    And combat ends
    And Alice answers "combat-damage" with 1 to "Llanowar Elves", 2 to Bob
    Then Bob has 18 life

  @cr:702.20 @cr:702.20b
  Scenario: Only the attacker with vigilance stays untapped
    Given Alice controls "Serra Angel", "Grizzly Bears"
    When Alice attacks with "Serra Angel", "Grizzly Bears"
    Then "Serra Angel" is untapped
    And "Grizzly Bears" is tapped

  @cr:702.22 @cr:702.22c @cr:702.22h @cr:702.22k
  Scenario: Blocking one member blocks the band, and the attacker shares out the blocker's damage
    Given Alice controls "Mesa Pegasus", "Hill Giant"
    And Bob controls "Grizzly Bears"
    When Alice attacks with a band of "Mesa Pegasus", "Hill Giant"
    And Bob blocks "Hill Giant" with "Grizzly Bears"
    Then "Mesa Pegasus" is blocked
    When combat ends
    And Alice answers "combat-damage" with 2 to "Hill Giant"
    Then Bob has 20 life
    And "Mesa Pegasus" has no damage
    And "Hill Giant" has 2 damage

  @cr:702.22f
  Scenario: A creature taken out of combat is no longer blocked along with its band
    Given Alice controls "Benalish Hero", "Drudge Skeletons"
    And Bob controls "Grizzly Bears", "Mountain"
    And Alice controls "Swamp"
    And Bob has "Lightning Bolt" in hand
    When Alice attacks with a band of "Benalish Hero", "Drudge Skeletons"
    And Alice activates "Drudge Skeletons"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting "Drudge Skeletons"
    And the stack resolves
    And Bob blocks "Benalish Hero" with "Grizzly Bears"
    Then "Benalish Hero" is blocked
    And "Drudge Skeletons" is not blocked
    And "Drudge Skeletons" is not attacking

  @cr:702.22g
  Scenario: A band does not share flying
    Given Alice controls "Mesa Pegasus", "Hill Giant"
    And Bob controls "Grizzly Bears"
    When Alice attacks with a band of "Mesa Pegasus", "Hill Giant"
    Then "Hill Giant" does not have flying
    And "Hill Giant" does not have banding
    And Bob can block "Hill Giant" with "Grizzly Bears"
    And Bob cannot block "Mesa Pegasus" with "Grizzly Bears" because of restriction

  @cr:702.22i
  Scenario: An effect that blocks one member blocks the whole band
    Given the card:
      """
      CARD Test Snag
      COST 0
      TYPE Instant
      SPELL
        target $blocker, creature & controlled-by(you)
        target $attacker, attacking
        make-block $blocker, $attacker
      END
      """
    And Alice controls "Benalish Hero", "Hill Giant"
    And Bob controls "Grizzly Bears"
    And Bob has "Test Snag" in hand
    When Alice attacks with a band of "Benalish Hero", "Hill Giant"
    And Bob declines to block
    And Bob casts "Test Snag" targeting "Grizzly Bears", "Hill Giant"
    And the stack resolves
    Then "Benalish Hero" is blocked

  @cr:702.22j
  Scenario: A blocker with banding lets the defender share out the attacker's damage
    Given Alice controls "Hill Giant"
    And Bob controls "Benalish Hero", "Wall of Stone"
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Benalish Hero", "Wall of Stone"
    And combat ends
    And Bob answers "combat-damage" with 3 to "Wall of Stone"
    Then "Benalish Hero" has no damage
    And "Wall of Stone" has 3 damage

  @cr:702.36 @cr:702.36b
  Scenario: Only black or artifact creatures block a creature with fear
    Given Alice controls "Hill Giant", "Fear"
    And "Fear" is attached to "Hill Giant"
    And Bob controls "Grizzly Bears", "Scathe Zombies", "Ornithopter"
    When Alice attacks with "Hill Giant"
    Then Bob cannot block "Hill Giant" with "Grizzly Bears" because of restriction
    And Bob can block "Hill Giant" with "Scathe Zombies"
    And Bob can block "Hill Giant" with "Ornithopter"

  @cr:702.111 @cr:702.111b
  Scenario: It takes two to block a creature with menace
    Given Alice controls "Cursed Minotaur"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice attacks with "Cursed Minotaur"
    Then Bob cannot block "Cursed Minotaur" with "Grizzly Bears" because of restriction
    And Bob can block "Cursed Minotaur" with "Grizzly Bears", "Hill Giant"

  @cr:702.111c
  Scenario: Menace twice still takes only two blockers
    Given Alice controls "Cursed Minotaur", "Goblin War Drums"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice attacks with "Cursed Minotaur"
    Then Bob can block "Cursed Minotaur" with "Grizzly Bears", "Hill Giant"
    And Bob cannot block "Cursed Minotaur" with "Grizzly Bears" because of restriction

  @cr:702.134 @cr:702.134a
  Scenario: A mentor gives a counter to a weaker attacker, and only to one of those
    Given Alice controls "Blade Instructor", "Grizzly Bears", "Llanowar Elves", "Hill Giant", "Savannah Lions"
    When Alice attacks with "Blade Instructor", "Grizzly Bears", "Llanowar Elves", "Hill Giant"
    Then Alice is asked "target" with options "Grizzly Bears", "Llanowar Elves"
    When Alice answers "target" with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has 1 +1/+1 counter
    And it is Alice's declare attackers step

  @cr:702.134b
  Scenario: Mentor twice gives two counters
    Given the card:
      """
      CARD Test Dean
      COST 0
      TYPE Creature
      SUB Soldier
      PT 5/5
      KEYWORD mentor, mentor
      END
      """
    And Alice controls "Test Dean", "Grizzly Bears"
    When Alice attacks with "Test Dean", "Grizzly Bears"
    And Alice answers "order-triggers" with "Test Dean", "Test Dean"
    And the stack resolves
    Then "Grizzly Bears" has 2 +1/+1 counters
    And it is Alice's declare attackers step

  @cr:509.1b
  Scenario: Gaining flying after the block does not undo it
    Given Alice controls "Hill Giant", "Island"
    And Bob controls "Grizzly Bears"
    And Alice has "Jump" in hand
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Grizzly Bears"
    And Alice casts "Jump" targeting "Hill Giant"
    And combat ends
    Then Bob has 20 life
    And Bob has "Grizzly Bears" in graveyard

  @cr:702.4b @cr:702.19d
  Scenario: A double striker with trample that kills its blocker first then hits the player in full
    Given Alice controls "Swiftblade Vindicator"
    And "Swiftblade Vindicator" has 2 +1/+1 counters
    And Bob controls "Hill Giant"
    When Alice attacks with "Swiftblade Vindicator"
    And Bob blocks "Swiftblade Vindicator" with "Hill Giant"
    And combat ends
    Then Bob has 17 life

  @cr:702.4b
  Scenario: A double striker without trample that kills its blocker first hits nothing more
    Given Alice controls "Iroas's Champion"
    And Bob controls "Grizzly Bears"
    When Alice attacks with "Iroas's Champion"
    And Bob blocks "Iroas's Champion" with "Grizzly Bears"
    And combat ends
    Then Bob has 20 life
    And Bob has "Grizzly Bears" in graveyard

  @cr:702.36c
  Scenario: Fear twice over is stopped by one black blocker
    Given Alice controls "Severed Legion", "Fear"
    And "Fear" is attached to "Severed Legion"
    And Bob controls "Scathe Zombies", "Grizzly Bears"
    When Alice attacks with "Severed Legion"
    Then Bob can block "Severed Legion" with "Scathe Zombies"
    And Bob cannot block "Severed Legion" with "Grizzly Bears" because of restriction

  @cr:702.22m
  Scenario: Banding twice still takes only one creature without it into a band
    Given Alice controls "Benalish Hero", "Grizzly Bears", "Hill Giant", "Cooperation"
    And "Cooperation" is attached to "Benalish Hero"
    Then Alice can attack with a band of "Benalish Hero", "Grizzly Bears"
    And Alice cannot attack with a band of "Benalish Hero", "Grizzly Bears", "Hill Giant"
