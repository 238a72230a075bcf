Feature: Corners of what objects were as they left, on printed cards

  @cr:608.2b
  Scenario: Searing Blaze still burns the creature when the player can't be targeted
    Given Bob controls "Ornithopter", "Grizzly Bears"
    And Alice controls 2 "Mountain"
    And Alice has "Searing Blaze" in hand
    And Bob controls "Wastes", "Plains"
    And Bob has "Gilded Light" in hand
    When Alice casts "Searing Blaze" targeting Bob, "Grizzly Bears"
    And Bob casts "Gilded Light"
    And the stack resolves
    Then Bob has 20 life
    And "Grizzly Bears" has 1 damage

  @cr:608.2b
  Scenario: Searing Blaze still burns the creature when the planeswalker has gone
    Given Bob controls "Jace Beleren", "Grizzly Bears"
    And Alice controls 2 "Mountain"
    And Alice has "Searing Blaze" in hand
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    When Alice casts "Searing Blaze" targeting "Jace Beleren", "Grizzly Bears"
    And Bob casts "Boomerang" targeting "Jace Beleren"
    And the stack resolves
    Then "Grizzly Bears" has 1 damage

  @cr:701.14b
  Scenario: A fight deals nothing if one fighter has gone, though the other got its bonus
    Given Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    And Alice controls "Wastes", "Mountain", "Forest"
    And Alice has "Savage Smash" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Savage Smash" targeting "Grizzly Bears", "Hill Giant"
    And Bob casts "Unsummon" targeting "Hill Giant"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" has no damage

  @cr:608.2b
  Scenario: A bite deals nothing if the biter is no legal target
    Given Alice controls "Craw Wurm"
    And Bob controls "Hill Giant"
    And Alice controls "Wastes", "Forest"
    And Alice has "Rabid Bite" in hand
    And Bob controls 3 "Wastes", 2 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice casts "Rabid Bite" targeting "Craw Wurm", "Hill Giant"
    And Bob casts "Act of Aggression" targeting "Craw Wurm"
    And the stack resolves
    Then "Hill Giant" has no damage

  @cr:702.2e
  Scenario: A source that has left deals damage with the deathtouch that it last had
    Given Alice controls "Mogg Fanatic", "Basilisk Collar"
    And "Basilisk Collar" is attached to "Mogg Fanatic"
    And Bob controls "Craw Wurm"
    When Alice activates "Mogg Fanatic" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in graveyard
    And Alice has 21 life

  @cr:702.15b
  Scenario: Lifelink goes to whoever controls the source as the damage is dealt
    Given Alice controls "Prodigal Sorcerer", "Basilisk Collar"
    And "Basilisk Collar" is attached to "Prodigal Sorcerer"
    And Bob controls 3 "Wastes", 2 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And Bob casts "Act of Aggression" targeting "Prodigal Sorcerer"
    And the stack resolves
    Then Bob has 20 life
    And Alice has 20 life

  @cr:614.12
  Scenario: Blightsteel Colossus is shuffled in when milled, and dies under Humility
    Given Alice has "Blightsteel Colossus" on top of her library
    And Bob controls "Darksteel Colossus", "Humility"
    And Alice controls "Wastes", "Island", 2 "Swamp"
    And Alice has "Thought Scour", "Murder" in hand
    When Alice casts "Thought Scour" targeting Alice
    And the stack resolves
    And Alice casts "Murder" targeting "Darksteel Colossus"
    And the stack resolves
    Then Alice does not have "Blightsteel Colossus" in graveyard
    And Bob has "Darksteel Colossus" in graveyard

  @cr:603.6c
  Scenario: Kozilek's trigger works from the graveyard, even when it died under Humility
    Given Alice controls "Kozilek, Butcher of Truth", "Humility"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Kozilek, Butcher of Truth"
    And the stack resolves
    Then Alice has 0 cards in graveyard
    And Alice has 21 cards in library

  @cr:603.6c
  Scenario: A creature that is manifested and then dies triggers "from anywhere" abilities
    Given Alice has "Kozilek, Butcher of Truth" on top of her library
    And Alice controls "Wastes", "Plains"
    And Alice has "Soul Summons" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Soul Summons"
    And the stack resolves
    And Bob casts "Shock" targeting "Kozilek, Butcher of Truth"
    And the stack resolves
    Then Alice has 0 cards in graveyard

  @cr:603.10a
  Scenario: An animated land that dies is a creature that died
    Given Alice controls "Blood Artist", "Mishra's Factory"
    And Alice controls "Wastes"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "target" with Bob
    When Alice activates ability 2 of "Mishra's Factory" paying with "Wastes"
    And the stack resolves
    And Bob casts "Shock" targeting "Mishra's Factory"
    And the stack resolves
    Then Bob has 19 life

  @cr:603.10a
  Scenario: A Blood Artist that has lost its abilities sees no deaths
    Given Alice controls "Blood Artist", "Humility", "Grizzly Bears"
    And Alice controls 3 "Wastes", 3 "Plains"
    And Alice has "Planar Cleansing" in hand
    When Alice casts "Planar Cleansing"
    And the stack resolves
    Then Bob has 20 life

  Scenario: Rest in Peace exiles what is destroyed with it, but not the spell
    Given Bob controls "Rest in Peace", "Grizzly Bears"
    And Alice controls 3 "Wastes", 3 "Plains"
    And Alice has "Planar Cleansing" in hand
    When Alice casts "Planar Cleansing"
    And the stack resolves
    Then Bob has "Grizzly Bears", "Rest in Peace" in exile
    And Alice has "Planar Cleansing" in graveyard

  Scenario: Leyline of the Void lets a token die
    Given Bob controls "Leyline of the Void"
    And Alice controls "Blood Artist", "Servo"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "target" with Bob
    When Bob casts "Shock" targeting "Servo"
    And the stack resolves
    Then Bob has 19 life

  @cr:603.10a
  Scenario: Teysa doubles death triggers though she dies with the creature
    Given Alice controls "Teysa Karlov", "Doomed Traveler"
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice controls 2 "Spirit"

  @cr:603.2d
  Scenario: Teysa doubles undying, and the card comes back once
    Given Alice controls "Teysa Karlov", "Young Wolf"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Young Wolf"
    And the stack resolves
    Then "Young Wolf" triggered 2 times
    And "Young Wolf" is 2/2

  @cr:603.2d
  Scenario: Teysa doesn't double a trigger on the sacrifice itself
    Given Alice controls "Teysa Karlov", "Mayhem Devil", "Viscera Seer"
    And Alice will answer "sacrifice" with "Viscera Seer"
    And Alice will answer "target" with Bob
    And Alice will answer "scry" with nothing
    When Alice activates "Viscera Seer"
    And the stack resolves
    Then Bob has 19 life

  @cr:603.2d
  Scenario: Teysa doubles a trigger on leaving the battlefield
    Given Alice controls "Teysa Karlov", "Thragtusk"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting "Thragtusk"
    And the stack resolves
    Then Alice controls 2 "Beast"

  Scenario: Oblivion Ring that leaves first exiles for good
    Given Bob controls "Grizzly Bears"
    And Alice controls 3 "Wastes", 2 "Plains"
    And Alice has "Oblivion Ring", "Disenchant" in hand
    When Alice casts "Oblivion Ring"
    And the top of the stack resolves
    And Alice casts "Disenchant" targeting "Oblivion Ring"
    And the stack resolves
    Then Bob has "Grizzly Bears" in exile

  @cr:610.3b
  Scenario: Banishing Light that leaves first exiles nothing
    Given Bob controls "Grizzly Bears"
    And Alice controls 3 "Wastes", 2 "Plains"
    And Alice has "Banishing Light", "Disenchant" in hand
    When Alice casts "Banishing Light"
    And the top of the stack resolves
    And Alice casts "Disenchant" targeting "Banishing Light"
    And the stack resolves
    Then Bob controls "Grizzly Bears"

  @cr:800.4a
  Scenario: Banishing Light gives back when its owner leaves the game
    Given the players are Alice, Bob and Carol
    And Bob controls "Grizzly Bears"
    And Alice controls 2 "Wastes", "Plains"
    And Alice has "Banishing Light" in hand
    When Alice casts "Banishing Light"
    And the stack resolves
    And Alice concedes
    Then Bob controls "Grizzly Bears"
    And Alice loses

  @cr:800.4d
  Scenario: Oblivion Ring keeps its card when its owner leaves the game
    Given the players are Alice, Bob and Carol
    And Bob controls "Grizzly Bears"
    And Alice controls 2 "Wastes", "Plains"
    And Alice has "Oblivion Ring" in hand
    When Alice casts "Oblivion Ring"
    And the stack resolves
    And Alice concedes
    Then Bob has "Grizzly Bears" in exile
    And Alice loses

  Scenario: A creature that Banishing Light gives back misses the sweeper that freed it
    Given Bob controls "Grizzly Bears"
    And Alice controls 5 "Wastes", 4 "Plains"
    And Alice has "Banishing Light", "Planar Cleansing" in hand
    When Alice casts "Banishing Light"
    And the stack resolves
    And Alice casts "Planar Cleansing"
    And the stack resolves
    Then Bob controls "Grizzly Bears"

  @cr:730.3c
  Scenario: Both cards of a mutated creature come back apart from Banishing Light
    Given Alice controls "Grizzly Bears"
    And Alice controls 3 "Wastes", 2 "Plains"
    And Alice has "Vulpikeet", "Disenchant" in hand
    And Bob controls 2 "Wastes", "Plains"
    And Bob has "Banishing Light" in hand
    And Alice will answer "mode" with 2
    When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Bob's precombat main
    And Bob casts "Banishing Light"
    And the stack resolves
    And Alice casts "Disenchant" targeting "Banishing Light"
    And the stack resolves
    Then Alice controls "Grizzly Bears", "Vulpikeet"

  @cr:730.3c
  Scenario: Undying brings back both cards of a mutated creature
    Given Alice controls "Young Wolf"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Dreamtail Heron" in hand
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "mode" with 1
    When Alice casts "Dreamtail Heron" using mutate targeting "Young Wolf"
    And the stack resolves
    And Bob casts "Murder" targeting "Dreamtail Heron"
    And the stack resolves
    Then "Young Wolf" is 2/2
    And "Dreamtail Heron" is 4/5

  @cr:730.3
  Scenario: A mutated creature that dies is one death and two cards
    Given Alice controls "Grizzly Bears", "Blood Artist"
    And Alice controls 2 "Wastes", "Plains"
    And Alice has "Vulpikeet" in hand
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "mode" with 2
    And Alice will answer "target" with Bob
    When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 2 cards in graveyard

  @cr:903.9a
  Scenario: A commander that dies triggers undying, unless it is sent home first
    Given it is a Commander game
    And Alice controls "Isamaru, Hound of Konda", "Mikaeus, the Unhallowed"
    And "Isamaru, Hound of Konda" is Alice's commander
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "may" with yes
    When Bob casts "Murder" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    Then Alice has "Isamaru, Hound of Konda" in the command zone

  @cr:903.9a
  Scenario: A commander that is flickered in one go isn't offered the command zone
    Given it is a Commander game
    And Alice controls "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Alice's commander
    And Alice controls "Plains"
    And Alice has "Cloudshift" in hand
    When Alice casts "Cloudshift" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    Then Alice controls "Isamaru, Hound of Konda"
    And Alice was never asked "may"

  @cr:704.4
  Scenario: Maro survives a hand that is empty only during a resolution
    Given Alice controls "Maro"
    And Alice has "Forest" in hand
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Wheel of Fortune" in hand
    When Alice casts "Wheel of Fortune"
    And the stack resolves
    Then "Maro" is 7/7

  @cr:704.3
  Scenario: Tarmogoyf counts the Bolt that was aimed at it
    Given Bob controls "Tarmogoyf"
    And Bob has "Forest", "Grizzly Bears" in graveyard
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Tarmogoyf"
    And the stack resolves
    Then "Tarmogoyf" is 3/4

  @cr:702.97a
  Scenario: Scavenge uses the power that a defining ability gave in the graveyard
    Given Alice controls "Varolz, the Scar-Striped"
    And Alice has "Tarmogoyf", "Forest" in graveyard
    And Alice controls "Wastes", "Forest"
    When Alice uses scavenge of "Tarmogoyf" targeting "Varolz, the Scar-Striped"
    And the stack resolves
    Then "Varolz, the Scar-Striped" has 2 +1/+1 counters

  Scenario: The Great Aurora draws for a token too
    Given Bob controls "Servo", "Forest"
    And Bob's library is 5 "Filler"
    And Alice controls 6 "Wastes", 3 "Forest"
    And Alice has "The Great Aurora" in hand
    And Alice will answer "may" with no
    And Bob will answer "may" with no
    When Alice casts "The Great Aurora"
    And the stack resolves
    Then Bob has 2 cards in hand

  Scenario: River Kelpie draws for its own persist
    Given Alice controls "River Kelpie"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting "River Kelpie"
    And the stack resolves
    Then Alice has 1 card in hand

  Scenario: Ertai gives a card to the controller of an ability that it counters
    Given Bob controls "Prodigal Sorcerer"
    And Alice controls 2 "Wastes", "Island", "Swamp"
    And Alice has "Ertai Resurrected" in hand
    And Alice will answer "mode" with 1
    When Bob activates "Prodigal Sorcerer" targeting Alice
    And Alice casts "Ertai Resurrected"
    And the stack resolves
    Then Bob has 1 card in hand
    And Alice has 20 life

  @cr:702.26d
  Scenario: A token that phases out comes back
    Given Alice controls "Servo", "Bonesplitter"
    And "Bonesplitter" is attached to "Servo"
    And Alice controls "Island"
    And Alice has "Slip Out the Back" in hand
    When Alice casts "Slip Out the Back" targeting "Servo"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then "Servo" is 4/2

  @cr:702.26b
  Scenario: A phased-out creature misses the sacrifice that was due
    Given Alice controls "Wastes", "Mountain", "Island"
    And Alice has "Mayhem Patrol", "Slip Out the Back" in hand
    When Alice casts "Mayhem Patrol" using blitz
    And the stack resolves
    And Alice casts "Slip Out the Back" targeting "Mayhem Patrol"
    And the stack resolves
    And the game advances to Alice's upkeep
    And the game advances to Alice's end step
    Then the stack is empty
    And Alice controls "Mayhem Patrol"

  @cr:702.26a
  Scenario: A borrowed creature that phases out comes in during the borrower's untap step
    Given Bob controls "Grizzly Bears"
    And Alice controls 2 "Wastes", "Mountain", "Island"
    And Alice has "Act of Treason", "Slip Out the Back" in hand
    When Alice casts "Act of Treason" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Slip Out the Back" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Bob's upkeep
    Then "Grizzly Bears" is phased out
    When the game advances to Alice's upkeep
    Then Bob controls "Grizzly Bears"

  @cr:611.2b
  Scenario: Sower of Temptation that leaves first takes nothing
    Given Bob controls "Grizzly Bears"
    And Alice controls 2 "Wastes", 2 "Island"
    And Alice has "Sower of Temptation" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "target" with "Grizzly Bears"
    When Alice casts "Sower of Temptation"
    And the top of the stack resolves
    And Bob casts "Shock" targeting "Sower of Temptation"
    And the stack resolves
    Then Bob controls "Grizzly Bears"

  @cr:709.4b
  Scenario: Dark Confidant counts both halves of a split card
    Given Alice controls "Dark Confidant"
    And Alice has "Fire // Ice" on top of her library
    And it is the start of Alice's turn
    When the stack resolves
    Then Alice has 16 life

  @cr:603.2c
  Scenario: Enrage triggers once for two blockers
    Given Alice controls "Ripjaw Raptor"
    And Bob controls "Grizzly Bears", "Llanowar Elves"
    And Alice will answer "combat-damage" with 2 to "Grizzly Bears", 2 to "Llanowar Elves"
    When Alice attacks with "Ripjaw Raptor"
    And Bob blocks "Ripjaw Raptor" with "Grizzly Bears", "Llanowar Elves"
    And combat ends
    Then Alice has 1 card in hand

  Scenario: Boros Reckoner passes on all the damage, more than its toughness
    Given Alice controls "Boros Reckoner"
    And Alice controls 8 "Wastes", "Mountain"
    And Alice has "Blasphemous Act" in hand
    And Alice will answer "target" with Bob
    When Alice casts "Blasphemous Act"
    And the stack resolves
    Then Bob has 7 life

  Scenario: Stuffy Doll passes on only what is not prevented
    Given Alice controls "Stuffy Doll"
    And Alice controls "Plains", "Mountain"
    And Alice has "Healing Salve", "Flame Slash" in hand
    And Alice will answer "choose" with Bob
    When Alice casts "Healing Salve" choosing modes 2 targeting "Stuffy Doll"
    And the stack resolves
    And Alice casts "Flame Slash" targeting "Stuffy Doll"
    And the stack resolves
    Then Bob has 19 life

  @cr:120.3
  Scenario: Damage to a planeswalker that is a creature does both things
    Given Alice controls "Gideon Jura"
    And Bob controls "Wastes", 2 "Mountain"
    And Bob has "Skullcrack", "Shock" in hand
    When Alice activates ability 3 of "Gideon Jura"
    And the stack resolves
    And Bob casts "Skullcrack" targeting Alice
    And the stack resolves
    And Bob casts "Shock" targeting "Gideon Jura"
    And the stack resolves
    Then "Gideon Jura" has 4 loyalty
    And "Gideon Jura" has 2 damage

  Scenario: Phyrexian Unlife makes poison only of later damage
    Given Alice has 1 life
    And Alice controls "Phyrexian Unlife"
    And Bob controls 2 "Mountain"
    And Bob has "Lightning Bolt", "Shock" in hand
    When Bob casts "Lightning Bolt" targeting Alice
    And the stack resolves
    And Bob casts "Shock" targeting Alice
    And the stack resolves
    Then Alice has -2 life
    And Alice has 2 poison counters

  Scenario: Worship lets lifelink count all the damage
    Given Alice has 2 life
    And Alice controls "Worship", "Grizzly Bears"
    And it is Bob's precombat main
    And Bob controls "Baneslayer Angel"
    When Bob attacks with "Baneslayer Angel"
    And combat ends
    Then Alice has 1 life
    And Bob has 25 life

  Scenario: Phantom Centaur loses one counter for two blockers
    Given Alice controls "Phantom Centaur"
    And "Phantom Centaur" has 3 +1/+1 counters
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice will answer "combat-damage" with 2 to "Grizzly Bears", 3 to "Hill Giant"
    When Alice attacks with "Phantom Centaur"
    And Bob blocks "Phantom Centaur" with "Grizzly Bears", "Hill Giant"
    And combat ends
    Then "Phantom Centaur" has 2 +1/+1 counters

  @cr:120.4
  Scenario: Life gained by lifelink while blocking saves from lethal damage
    Given Alice has 2 life
    And Alice controls "Vampire Nighthawk"
    And it is Bob's precombat main
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Bob attacks with "Grizzly Bears", "Hill Giant"
    And Alice blocks "Grizzly Bears" with "Vampire Nighthawk"
    And combat ends
    Then Alice has 1 life

  @cr:614.5
  Scenario: Two Rhox Faithmenders quadruple
    Given Alice controls 2 "Rhox Faithmender"
    And Alice controls "Plains"
    And Alice has "Healing Salve" in hand
    When Alice casts "Healing Salve" choosing modes 1 targeting Alice
    And the stack resolves
    Then Alice has 32 life

  @cr:616.1
  Scenario: Tainted Remedy and a doubler are ordered by the player who would gain
    Given Alice controls "Boon Reflection"
    And Bob controls "Tainted Remedy"
    And Alice controls "Plains"
    And Alice has "Healing Salve" in hand
    And Alice will answer "replacement" with "Tainted Remedy"
    When Alice casts "Healing Salve" choosing modes 1 targeting Alice
    And the stack resolves
    Then Alice has 17 life

  @cr:614.5
  Scenario: Two Notion Thieves give the card back to the first player
    Given Alice controls "Notion Thief"
    And Bob controls "Notion Thief"
    And Alice controls "Wastes", "Island"
    And Alice has "Think Twice" in hand
    When Alice casts "Think Twice"
    And the stack resolves
    Then Alice has 1 card in hand
    And Bob has 0 cards in hand

  @cr:616.1
  Scenario: Vorinclex and Doubling Season cancel out in the better order
    Given Alice controls "Doubling Season"
    And Bob controls "Vorinclex, Monstrous Raider"
    And Alice controls "Wastes", 2 "Island"
    And Alice has "Jace Beleren" in hand
    And Alice will answer "replacement" with "Doubling Season"
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then "Jace Beleren" has 3 loyalty

  Scenario: Winding Constrictor adds one of each kind that is proliferated
    Given Alice controls "Winding Constrictor", "Grizzly Bears"
    And "Grizzly Bears" has 1 +1/+1 counter
    And "Grizzly Bears" has 1 flying counter
    And Alice controls "Wastes", "Island"
    And Alice has "Contentious Plan" in hand
    And Alice will answer "choose" with "Grizzly Bears"
    When Alice casts "Contentious Plan"
    And the stack resolves
    Then "Grizzly Bears" has 3 +1/+1 counters
    And "Grizzly Bears" has 3 flying counters

  Scenario: Vizier of Remedies lets Devoted Druid untap for nothing
    Given Alice controls "Vizier of Remedies", tapped "Devoted Druid"
    When Alice activates ability 2 of "Devoted Druid"
    And the stack resolves
    Then "Devoted Druid" is untapped
    And "Devoted Druid" has no counters

  @cr:614.17b
  Scenario: Melira makes Devoted Druid's cost unpayable
    Given Alice controls "Melira, Sylvok Outcast", tapped "Devoted Druid"
    Then Alice cannot activate ability 2 of "Devoted Druid" because of cost

  @cr:603.2d
  Scenario: Teysa doubles a trigger on a card's arrival in a graveyard, if the card died
    Given Alice controls "Teysa Karlov", "Grizzly Bears", "Vulturous Zombie"
    And Bob controls "Hill Giant"
    And Alice controls "Wastes", 2 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Hill Giant"
    And the stack resolves
    Then "Vulturous Zombie" is 5/5

  Scenario: Hushbringer leaves a trigger on the sacrifice itself
    Given Bob controls "Hushbringer"
    And Alice controls "Mayhem Devil", "Mogg Fanatic"
    And Alice will answer "target" with Bob
    When Alice activates "Mogg Fanatic" targeting Bob
    And the stack resolves
    Then Bob has 18 life

  @cr:702.16h
  Scenario: Protection from each color is protection from black
    Given Alice controls "Grizzly Bears"
    And Alice controls 3 "Wastes", "Plains"
    And Alice has "Akroma's Will" in hand
    When Alice casts "Akroma's Will" choosing modes 2
    And the stack resolves
    Then "Grizzly Bears" has protection from black

  Scenario: Protection from a chosen color goes by that color's name
    Given Alice controls "Mother of Runes"
    And Alice will answer "color" with red
    When Alice activates "Mother of Runes" targeting "Mother of Runes"
    And the stack resolves
    Then "Mother of Runes" has protection from red
    And "Mother of Runes" does not have protection from blue
