Feature: Singles of the battlefield

  Scenario: Steel Hellkite destroys only what the player it hit controls, and only once a turn
    Given the players are Alice, Bob and Carol
    And Alice controls "Steel Hellkite", 4 "Mountain"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Carol controls "White Knight"
    When Alice attacks Bob with "Steel Hellkite"
    And combat ends
    And Alice activates ability 2 of "Steel Hellkite" with X=2
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard
    And Bob controls "Hill Giant"
    And Carol controls "White Knight"
    And Alice cannot activate ability 2 of "Steel Hellkite" with X=2 because of restriction

  Scenario: Leori copies the abilities of planeswalkers of the chosen type
    Given Alice controls "Leori, Sparktouched Hunter", "Jace Beleren"
    And Alice will answer "type" with "Jace"
    When Alice attacks with "Leori, Sparktouched Hunter"
    And combat ends
    And Alice activates ability 1 of "Jace Beleren"
    And the stack resolves
    Then Alice has 2 cards in hand

  Scenario: Alania copies the first sorcery of the turn, and not the second
    Given Alice controls "Alania, Divergent Storm", 6 "Island"
    And Alice has 2 "Divination" in hand
    And Alice will answer "may" with yes
    When Alice casts "Divination"
    And the stack resolves
    And Alice casts "Divination"
    And the stack resolves
    Then Alice has 6 cards in hand
    And Bob has 1 card in hand

  Scenario: Nelly Borca rewards one opponent's attack on another, once
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main
    And Alice controls "Nelly Borca, Impulsive Accuser"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Bob attacks Carol with "Grizzly Bears", "Hill Giant"
    And combat ends
    Then Alice has 1 card in hand
    And Bob has 1 card in hand
    And Carol has 0 cards in hand

  Scenario: Springheart Nantuko makes an Insect when it is not attached
    Given Alice controls "Springheart Nantuko"
    And Alice has "Forest" in hand
    When Alice plays "Forest"
    And the stack resolves
    Then Alice controls 1 "Insect"

  Scenario: Springheart Nantuko copies its host instead
    Given Alice controls "Grizzly Bears", 4 "Forest"
    And Alice has "Springheart Nantuko", "Island" in hand
    And Alice will answer "may" with yes
    When Alice casts "Springheart Nantuko" using bestow targeting "Grizzly Bears"
    And the stack resolves
    And Alice plays "Island"
    And the stack resolves
    Then Alice controls 2 "Grizzly Bears"
    And Alice controls 2 creatures

  Scenario: Emrakul's victim has a turn under control, and then one of their own
    Given Alice controls 13 "Forest"
    And Alice has "Emrakul, the Promised End" in hand
    When Alice casts "Emrakul, the Promised End"
    And the stack resolves
    And the game advances to turn 4
    Then Alice decides for Bob
    When the game advances to turn 5
    Then it is Bob's upkeep
    And Bob decides for Bob
    When the game advances to turn 6
    Then it is Alice's upkeep

  Scenario: Liliana leaves each opponent one permanent of each type
    Given Alice controls "Liliana, Dreadhorde General", "Gray Ogre"
    And "Liliana, Dreadhorde General" has 9 loyalty
    And Bob controls "Ornithopter", "Hill Giant", "Sol Ring", "Forest"
    And Bob will answer "choose" with "Sol Ring"
    And Bob will answer "choose" with "Hill Giant"
    When Alice activates ability 3 of "Liliana, Dreadhorde General"
    And the stack resolves
    Then Bob controls "Hill Giant", "Sol Ring", "Forest"
    And Bob has "Ornithopter" in graveyard
    And Alice controls "Gray Ogre"

  Scenario: Inspiring Call counts and protects only the creatures with counters
    Given Alice controls "Grizzly Bears", "Hill Giant", 3 "Forest"
    And "Hill Giant" has 2 +1/+1 counters
    And Alice has "Inspiring Call" in hand
    When Alice casts "Inspiring Call"
    And the stack resolves
    Then Alice has 1 card in hand
    And "Hill Giant" has indestructible
    And "Grizzly Bears" does not have indestructible

  Scenario: Gluttonous Hellkite grows by what was sacrificed
    Given Alice controls "Grizzly Bears", 5 "Swamp", "Mountain", "Forest"
    And Bob controls "Hill Giant", "Gray Ogre"
    And Alice has "Gluttonous Hellkite" in hand
    When Alice casts "Gluttonous Hellkite" with X=2
    And the stack resolves
    Then "Gluttonous Hellkite" has 6 +1/+1 counters

  Scenario: Creeping Dread hurts those who match your discard
    Given the players are Alice, Bob and Carol
    And it is the start of Alice's turn
    And Alice controls "Creeping Dread"
    And Alice has "Hill Giant" in hand
    And Bob has "Ornithopter" in hand
    And Carol has "Forest" in hand
    When the stack resolves
    Then Alice has 20 life
    And Bob has 17 life
    And Carol has 20 life

  Scenario: Unbound Flourishing doubles a permanent's X, and copies a sorcery and an ability with X
    Given Alice controls "Unbound Flourishing", "Candelabra of Tawnos", 6 "Mountain"
    And Alice has "Endless One", "Blaze" in hand
    When Alice casts "Endless One" with X=2 paying with 2 "Mountain"
    And the stack resolves
    Then "Endless One" is 4/4
    When Alice casts "Blaze" with X=2 targeting Bob paying with 3 "Mountain"
    And the top of the stack resolves
    And Alice answers "may" with no
    And the stack resolves
    Then Bob has 16 life
    When Alice activates "Candelabra of Tawnos" with X=0
    And the top of the stack resolves
    Then the stack has 2 objects

  Scenario: Disa makes a Tarmogoyf
    Given Alice controls "Disa the Restless"
    And Bob has "Ornithopter" in graveyard
    When Alice attacks with "Disa the Restless"
    And combat ends
    Then "Tarmogoyf" is 2/3
    And "Tarmogoyf" has mana value 2

  Scenario: Garnet trades lore counters for +1/+1 counters
    Given Alice controls "Garnet, Princess of Alexandria", "History of Benalia"
    And "History of Benalia" has 2 lore counters
    And Alice will answer "choose" with "History of Benalia"
    When Alice attacks with "Garnet, Princess of Alexandria"
    And combat ends
    Then "History of Benalia" has 1 lore counter
    And "Garnet, Princess of Alexandria" has 1 +1/+1 counter

  Scenario: Feast of the Victorious Dead shares out a counter for each death
    Given Alice controls "Feast of the Victorious Dead", "Hill Giant", "Craw Wurm", 2 "Mountain"
    And Bob controls 3 "Grizzly Bears"
    And Alice has "Pyroclasm" in hand
    And Alice will answer "choose" with "Hill Giant"
    And Alice will answer "number" with 1
    When Alice casts "Pyroclasm"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice has 23 life
    And "Hill Giant" has 1 +1/+1 counter
    And "Craw Wurm" has 2 +1/+1 counters

  Scenario: Braids punishes each opponent who doesn't match the sacrifice
    Given the players are Alice, Bob and Carol
    And Alice controls "Braids, Arisen Nightmare", "Forest"
    And Bob controls "Island"
    And Carol controls "Hill Giant"
    And Alice will answer "may" with yes
    And Alice will answer "sacrifice" with "Forest"
    And Bob will answer "may" with yes
    When the game advances to Alice's end step
    And the stack resolves
    Then Bob has "Island" in graveyard
    And Bob has 20 life
    And Carol has 18 life
    And Alice has 1 card in hand

  Scenario: Each of Sarkhan's Dragons hits an attacker
    Given it is Bob's precombat main
    And Alice controls "Sarkhan the Masterless", 2 "Shivan Dragon"
    And Bob controls "Hill Giant"
    When Bob attacks Alice with "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has 2 damage
    And it is Bob's declare attackers step

  Scenario: Myr Battlesphere taps Myr for power and damage
    Given Alice controls "Myr Battlesphere", "Iron Myr", "Gold Myr"
    And Alice will answer "choose" with "Iron Myr", "Gold Myr"
    When Alice attacks with "Myr Battlesphere"
    And combat ends
    Then Bob has 12 life
    And "Iron Myr" is tapped

  Scenario: Adeline sends a Human at each opponent
    Given the players are Alice, Bob and Carol
    And Alice controls "Adeline, Resplendent Cathar"
    When Alice attacks Bob with "Adeline, Resplendent Cathar"
    And combat ends
    Then Bob has 16 life
    And Carol has 19 life

  Scenario: Forgotten Ancient moves counters onto several creatures
    Given it is the start of Alice's turn
    And Alice controls "Forgotten Ancient", "Grizzly Bears", "Hill Giant"
    And "Forgotten Ancient" has 4 +1/+1 counters
    And Alice will answer "choose" with "Grizzly Bears", "Hill Giant"
    And Alice will answer "number" with 1
    And Alice will answer "number" with 2
    When the stack resolves
    Then "Forgotten Ancient" has 1 +1/+1 counter
    And "Grizzly Bears" is 3/3
    And "Hill Giant" is 5/5

  Scenario: Caged Sun adds to a land's mana, whether or not the land taps for it
    Given Alice controls 6 "Plains", "Forest"
    And Alice has "Caged Sun", "Crumbling Vestige" in hand
    And Alice will answer "color" with green
    And Alice will answer "color" with green
    When Alice casts "Caged Sun" paying with 6 "Plains"
    And the stack resolves
    And Alice plays "Crumbling Vestige"
    And the stack resolves
    And Alice taps "Forest" for {G}
    Then Alice has {G}{G}{G}{G} in her mana pool

  Scenario: Carpet of Flowers adds mana once in a turn
    Given it is Alice's draw step
    And Alice controls "Carpet of Flowers"
    And Bob controls 2 "Island"
    And Alice will answer "may" with yes
    And Alice will answer "color" with red
    When the game advances to Alice's precombat main
    And the stack resolves
    Then Alice has {R}{R} in her mana pool
    When the game advances to Alice's postcombat main
    Then the stack is empty

  Scenario: Saw in Half leaves two copies of half the size
    Given Alice controls 3 "Swamp"
    And Bob controls "Hill Giant"
    And Alice has "Saw in Half" in hand
    When Alice casts "Saw in Half" targeting "Hill Giant"
    And the stack resolves
    And the turn ends
    And Bob attacks with 2 "Hill Giant"
    And combat ends
    Then Alice has 16 life

  Scenario: Incubation Druid adds three with a counter
    Given Alice controls "Incubation Druid", "Island"
    And "Incubation Druid" has 1 +1/+1 counter
    When Alice taps "Incubation Druid" for {U}{U}{U}
    Then Alice has {U}{U}{U} in her mana pool

  Scenario: Cursed Mirror is a hasty copy for one turn
    Given Alice controls 3 "Mountain"
    And Bob controls "Hill Giant"
    And Alice has "Cursed Mirror" in hand
    And Alice will answer "may" with yes
    When Alice casts "Cursed Mirror"
    And the stack resolves
    And Alice attacks with Alice's "Hill Giant"
    And the turn ends
    Then Bob has 17 life
    And Alice controls "Cursed Mirror"

  Scenario: Faerie Artisans keeps only its latest copy
    Given it is Bob's precombat main
    And Alice controls "Faerie Artisans"
    And Bob has "Ornithopter", "Memnite" in hand
    When Bob casts "Ornithopter"
    And the stack resolves
    And Bob casts "Memnite"
    And the stack resolves
    Then Alice controls "Memnite"
    And Alice does not control "Ornithopter"

  Scenario: Alchemist's Gift gives one of two keywords
    Given Alice controls "Swamp", "Grizzly Bears"
    And Alice has "Alchemist's Gift" in hand
    And Alice will answer "mode" with 2
    When Alice casts "Alchemist's Gift" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Grizzly Bears" has lifelink
    And "Grizzly Bears" does not have deathtouch

  Scenario: Tyvar's emblem gives an Elf spell haste
    Given Alice controls "Tyvar Kell", "Forest"
    And "Tyvar Kell" has 6 loyalty
    And Alice has "Llanowar Elves" in hand
    When Alice activates ability 3 of "Tyvar Kell"
    And the stack resolves
    And Alice casts "Llanowar Elves"
    And the stack resolves
    Then "Llanowar Elves" has haste
    And Alice has 2 cards in hand

  Scenario: Phyrexian Dreadnought stays for twelve power
    Given Alice controls "Forest", 2 "Craw Wurm"
    And Alice has "Phyrexian Dreadnought" in hand
    And Alice will answer "choose" with 2 "Craw Wurm"
    When Alice casts "Phyrexian Dreadnought"
    And the stack resolves
    Then Alice controls "Phyrexian Dreadnought"
    And Alice has 2 "Craw Wurm" in graveyard

  Scenario: Beamsplitter Mage shares a spell with another creature
    Given Alice controls "Beamsplitter Mage", "Grizzly Bears", "Forest"
    And Alice has "Giant Growth" in hand
    When Alice casts "Giant Growth" targeting "Beamsplitter Mage"
    And the stack resolves
    Then "Grizzly Bears" is 5/5
    And "Beamsplitter Mage" is 5/5

  Scenario: Aegar draws for a spell's excess damage, and not for an artifact's
    Given Alice controls "Aegar, the Freezing Flame", "Aeolipile", 2 "Mountain"
    And Bob controls "Grizzly Bears", "Llanowar Elves"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    And Alice activates "Aeolipile" targeting "Llanowar Elves"
    And the stack resolves
    Then Alice has 1 card in hand

  Scenario: Quicksilver Dragon deflects a spell to another creature
    Given Alice controls "Mountain", "Grizzly Bears"
    And Bob controls "Quicksilver Dragon", "Island"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Quicksilver Dragon"
    And Bob activates "Quicksilver Dragon" targeting "Shock"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard

  Scenario: Donna Noble returns the damage that her partner is dealt
    Given Alice controls "Donna Noble", "Mountain"
    And Alice has "Ornithopter", "Lightning Bolt" in hand
    And Alice will answer "may" with yes
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Ornithopter"
    And the stack resolves
    Then Bob has 17 life

  Scenario: Reyhan passes on the counters of a creature that dies
    Given Alice controls "Reyhan, Last of the Abzan", "Grizzly Bears", 2 "Swamp"
    And "Reyhan, Last of the Abzan" has 3 +1/+1 counters
    And "Grizzly Bears" has 2 +1/+1 counters
    And Alice has "Terror" in hand
    And Alice will answer "may" with yes
    When Alice casts "Terror" targeting "Grizzly Bears"
    And the stack resolves
    Then "Reyhan, Last of the Abzan" has 5 +1/+1 counters

  Scenario: Mister Negative draws for the life that is lost
    Given Alice controls 6 "Plains", "Swamp"
    And Bob has 17 life
    And Alice has "Mister Negative" in hand
    And Alice will answer "may" with yes
    When Alice casts "Mister Negative"
    And the stack resolves
    Then Alice has 17 life
    And Alice has 3 cards in hand

  Scenario: Kazuul makes Ogres only for attacks on its controller
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main
    And Alice controls "Kazuul, Tyrant of the Cliffs"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Bob attacks Alice with "Grizzly Bears"
    And Bob attacks Carol with "Hill Giant"
    And the stack resolves
    Then Alice controls 1 "Ogre"
    And it is Bob's declare attackers step

  Scenario: Season of Gathering destroys one type and draws
    Given Alice controls "Hill Giant", 6 "Forest"
    And Bob controls "Sol Ring", "Crusade"
    And Alice has "Season of Gathering" in hand
    And Alice will answer "mode" with 2
    When Alice casts "Season of Gathering" choosing modes 2 and 3
    And the stack resolves
    Then Bob has "Crusade" in graveyard
    And Bob controls "Sol Ring"
    And Alice has 3 cards in hand

  Scenario: Divine Resilience takes several targets when kicked
    Given Alice controls "Hill Giant", "Grizzly Bears", 4 "Plains"
    And Alice has "Divine Resilience" in hand
    When Alice casts "Divine Resilience" using kicker targeting "Hill Giant", "Grizzly Bears"
    And the stack resolves
    Then "Hill Giant" has indestructible
    And "Grizzly Bears" has indestructible

  Scenario: Akiri trades an Equipment for indestructible
    Given Alice controls "Akiri, Fearless Voyager", "Grizzly Bears", "Bonesplitter", "Plains"
    And "Bonesplitter" is attached to "Grizzly Bears"
    And Alice will answer "may" with yes
    When Alice activates "Akiri, Fearless Voyager"
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Grizzly Bears" is tapped
    And "Grizzly Bears" has indestructible

  Scenario: Thornvault Forager forages for two mana
    Given Alice controls "Thornvault Forager"
    And Alice has 3 "Forest" in graveyard
    When Alice taps "Thornvault Forager" for {U}{R}
    Then Alice has {U}{R} in her mana pool
    And Alice has 3 "Forest" in exile

  Scenario: Ghoulish Impetus returns at the end step
    Given Alice controls "Ghoulish Impetus", 2 "Swamp"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And "Ghoulish Impetus" is attached to "Grizzly Bears"
    And Alice has "Terror" in hand
    When Alice casts "Terror" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then "Ghoulish Impetus" is attached to "Hill Giant"

  Scenario: Each of Ezuri's Beasts fights one creature
    Given Alice controls 8 "Forest"
    And Bob controls "Grizzly Bears", "Craw Wurm"
    And Alice has "Ezuri's Predation" in hand
    And Alice will answer "choose" with "Phyrexian Beast"
    When Alice casts "Ezuri's Predation"
    And the stack resolves
    Then Bob controls no creatures
    And Alice controls 1 creature

  Scenario: Yedora returns a creature as a Forest, which never enters as a creature
    Given Alice controls "Yedora, Grave Gardener", "Soul Warden", "Grizzly Bears", 2 "Swamp"
    And Alice has "Terror", "Llanowar Elves" in hand
    And Alice will answer "may" with yes
    When Alice casts "Terror" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 2 creatures
    And Alice has 20 life
    And Alice can cast "Llanowar Elves"

  Scenario: Nine-Lives Familiar returns with one counter fewer
    Given Alice controls "Nine-Lives Familiar", "Mountain"
    And "Nine-Lives Familiar" has 3 revival counters
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Nine-Lives Familiar"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then "Nine-Lives Familiar" has 2 revival counters

  Scenario: Teyo lets each player attack only in one direction
    Given the players are Alice, Bob and Carol
    And Alice controls "Teyo, Geometric Tactician", "Grizzly Bears"
    And Bob controls "Hill Giant"
    And Alice will answer "mode" with 2
    When Alice activates ability 2 of "Teyo, Geometric Tactician"
    And the stack resolves
    Then Alice cannot attack Bob with "Grizzly Bears"
    And Alice can attack Carol with "Grizzly Bears"
    When the turn ends
    Then Bob cannot attack Carol with "Hill Giant"
    And Bob can attack Alice with "Hill Giant"

  Scenario: Sower of Discord ties two players together
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Swamp", "Mountain"
    And Alice has "Sower of Discord", "Shock" in hand
    And Alice will answer "choose" with Bob, Carol
    When Alice casts "Sower of Discord" paying with 6 "Swamp"
    And the stack resolves
    And Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Alice has 20 life
    And Bob has 18 life
    And Carol has 18 life

  Scenario: Forge of Heroes strengthens a commander that has just entered
    Given it is a commander game
    And Alice has "Pia Nalaar" in the command zone
    And Alice controls "Forge of Heroes", 3 "Mountain"
    When Alice casts "Pia Nalaar" paying with 3 "Mountain"
    And the stack resolves
    And Alice activates ability 2 of "Forge of Heroes" targeting "Pia Nalaar"
    And the stack resolves
    Then "Pia Nalaar" is 3/3
    And "Pia Nalaar" has no loyalty counters

  Scenario: Frontier Warmonger gives menace only to those who attack an opponent
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main
    And Alice controls "Frontier Warmonger"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Bob attacks Alice with "Grizzly Bears"
    And Bob attacks Carol with "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has menace
    And "Grizzly Bears" does not have menace
    And it is Bob's declare attackers step

  Scenario: Jace's copy starts with one loyalty, and he pays for the card that he draws
    Given Alice controls 5 "Island"
    And Alice has "Jace, Mirror Mage" as "jace" in hand
    And Alice has "Hill Giant" on top of her library
    When Alice casts "jace" using kicker
    And the stack resolves
    Then the copy of "Jace, Mirror Mage" has 1 loyalty
    When Alice activates ability 2 of "jace"
    And the stack resolves
    Then Alice has "Jace, Mirror Mage" in graveyard
    And "Hill Giant" was revealed

  Scenario: Inferno of the Star Mounts deals 20 as its power reaches 20
    Given Alice controls "Inferno of the Star Mounts", 2 "Mountain"
    And "Inferno of the Star Mounts" has 12 +1/+1 counters
    And Bob has 30 life
    And Alice will answer "target" with Bob
    When Alice activates "Inferno of the Star Mounts"
    And the stack resolves
    And Alice activates "Inferno of the Star Mounts"
    And the stack resolves
    Then Bob has 10 life

  Scenario: Ride Down lets the blocked creature trample
    Given Alice controls "Hill Giant", "Gray Ogre", "Mountain", "Plains"
    And Bob controls "Grizzly Bears"
    And Alice has "Ride Down" in hand
    When Alice attacks with "Hill Giant", "Gray Ogre"
    And Bob blocks "Hill Giant" with "Grizzly Bears"
    And Alice casts "Ride Down" targeting "Grizzly Bears"
    And the stack resolves
    And combat ends
    Then Bob has 15 life
    And "Gray Ogre" does not have trample

  Scenario: Brutal Hordechief's controller declares the blocks
    Given Alice controls "Brutal Hordechief", 5 "Mountain"
    And Bob controls "Grizzly Bears"
    When Alice activates "Brutal Hordechief"
    And the stack resolves
    And Alice attacks with "Brutal Hordechief"
    And the stack resolves
    And Alice passes priority
    And Bob passes priority
    Then Alice decides for Bob
    When Bob blocks "Brutal Hordechief" with "Grizzly Bears"
    And combat ends
    Then Bob has "Grizzly Bears" in graveyard

  Scenario: Sentinel outlasts its blocker
    Given Alice controls "Sentinel"
    And Bob controls "Hill Giant"
    When Alice attacks with "Sentinel"
    And Bob blocks "Sentinel" with "Hill Giant"
    And Alice activates "Sentinel" targeting "Hill Giant"
    And the stack resolves
    And the turn ends
    Then "Sentinel" is 1/4

  Scenario: Rise and Shine, overloaded, leaves artifact creatures as they are
    Given Alice controls "Sol Ring", "Ornithopter", 6 "Island"
    And Alice has "Rise and Shine" in hand
    When Alice casts "Rise and Shine" using overload paying with 6 "Island"
    And the stack resolves
    Then "Sol Ring" is 4/4
    And "Ornithopter" is 0/2

  Scenario: Poison the Cup scries if it was foretold
    Given Alice controls 3 "Swamp"
    And Bob controls "Hill Giant"
    And Alice has "Poison the Cup" in hand
    And Alice will answer "scry" with nothing
    When Alice uses foretell of "Poison the Cup"
    And the game advances to turn 5
    And Alice casts "Poison the Cup" using foretell targeting "Hill Giant"
    And the stack resolves
    Then Alice was asked "scry"

  Scenario: Arcane Denial gives both players cards in the next upkeep
    Given Alice controls "Mountain"
    And Bob controls 2 "Island"
    And Alice has "Shock" in hand
    And Bob has "Arcane Denial" in hand
    And Alice will answer "may" with yes
    And Alice will answer "number" with 2
    And Bob will answer "order-triggers" with any order
    When Alice casts "Shock" targeting Bob
    And Bob casts "Arcane Denial" targeting "Shock"
    And the stack resolves
    And the turn ends
    And the stack resolves
    Then Bob has 20 life
    And Alice has 2 cards in hand
    And Bob has 1 card in hand

  Scenario: Gemstone Caverns adds any color only with a luck counter
    Given Alice controls "Gemstone Caverns"
    And "Gemstone Caverns" has 1 luck counter
    When Alice taps "Gemstone Caverns" for {R}
    Then Alice has {R} in her mana pool

  Scenario: Perforating Artist takes a card or life from each opponent
    Given the players are Alice, Bob and Carol
    And Alice controls "Perforating Artist"
    And Bob has "Forest" in hand
    And Carol controls "Forest"
    And Bob will answer "may" with yes
    When Alice attacks Bob with "Perforating Artist"
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob has "Forest" in graveyard
    And Bob has 17 life
    And Carol has 17 life

  Scenario: Rottenmouth Viper asks once for each counter
    Given Alice controls "Rottenmouth Viper"
    And "Rottenmouth Viper" has 1 blight counter
    And Bob controls "Sol Ring"
    And Bob will answer "may" with yes
    When Alice attacks with "Rottenmouth Viper"
    And combat ends
    Then Bob has "Sol Ring" in graveyard
    And Bob has 10 life

  Scenario: Brudiclad makes the other tokens copies of one
    Given Alice controls "Brudiclad, Telchor Engineer", "Servo"
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Servo"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Alice controls 2 "Servo"

  Scenario: Kusari-Gama spreads the damage that a blocker is dealt
    Given Alice controls "Kusari-Gama", "Hill Giant"
    And "Kusari-Gama" is attached to "Hill Giant"
    And Bob controls "Wall of Stone", "Craw Wurm"
    When Alice attacks with "Hill Giant"
    And Bob blocks "Hill Giant" with "Wall of Stone"
    And combat ends
    Then "Wall of Stone" has 3 damage
    And "Craw Wurm" has 3 damage

  Scenario: Rivals' Duel needs creatures with no type in common
    Given Alice controls 4 "Mountain"
    And Bob controls "Hill Giant", "Stone Giant", "Grizzly Bears"
    And Alice has "Rivals' Duel" in hand
    Then Alice cannot cast "Rivals' Duel" targeting "Hill Giant", "Stone Giant"
    When Alice casts "Rivals' Duel" targeting "Hill Giant", "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  Scenario: Rhino's Rampage destroys an artifact after excess damage
    Given Alice controls "Grizzly Bears", "Forest"
    And Bob controls "Gray Ogre", "Sol Ring"
    And Alice has "Rhino's Rampage" in hand
    And Alice will answer "target" with "Sol Ring"
    When Alice casts "Rhino's Rampage" targeting "Grizzly Bears", "Gray Ogre"
    And the stack resolves
    Then Bob has "Sol Ring", "Gray Ogre" in graveyard
