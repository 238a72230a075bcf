Feature: What a card would be as a spell or a permanent, and whose it is

  @cr:111.6
  Scenario: A Treasure that pays for a spell can't then be delved
    Given Alice controls "Treasure"
    And Alice has 6 "Filler" in graveyard
    And Alice has "Treasure Cruise" in hand
    Then Alice cannot cast "Treasure Cruise" paying with "Treasure", 6 "Filler" because of cost

  @cr:111.7
  Scenario: A token that dies leaves no graveyard, for what watches cards leave
    Given Alice controls "Tormod, the Desecrator", "Servo"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Servo"
    And the stack resolves
    Then Alice does not control "Zombie"

  @cr:603.10a
  Scenario: Casting from a graveyard is a card's leaving it
    Given Alice controls "Tormod, the Desecrator"
    And Alice has "Think Twice" in graveyard
    And Alice controls 2 "Wastes", "Island"
    When Alice casts "Think Twice" using flashback
    And the stack resolves
    Then Alice controls 1 "Zombie"

  Scenario: Delving several cards is one leaving
    Given Alice controls "Tormod, the Desecrator"
    And Alice has 6 "Filler" in graveyard
    And Alice controls "Swamp"
    And Alice has "Gurmag Angler" in hand
    When Alice casts "Gurmag Angler" paying with "Swamp", 6 "Filler"
    And the stack resolves
    Then Alice controls 1 "Zombie"

  Scenario: Creatures that convoke together become tapped together
    Given Alice controls "Deeproot Pilgrimage", 2 "Coral Merfolk"
    And Alice controls "Wastes", "Plains"
    And Alice has "Ledev Guardian" in hand
    When Alice casts "Ledev Guardian" paying with 2 "Coral Merfolk", "Wastes", "Plains"
    And the stack resolves
    Then Alice controls 3 Merfolk

  Scenario: Escaping is two leavings, of the spell and of what pays for it
    Given Alice controls "Tormod, the Desecrator"
    And Alice has "Glimpse of Freedom", 5 "Filler" in graveyard
    And Alice controls 2 "Wastes", "Island"
    When Alice casts "Glimpse of Freedom" using escape
    And the stack resolves
    Then Alice controls 2 "Zombie"

  Scenario: Two creatures that are sacrificed as one cost die together
    Given Alice controls "Morbid Opportunist", "Vengeful Townsfolk", 3 "Grizzly Bears"
    And Alice has "Dread Return", "Hill Giant" in graveyard
    And Alice will answer "sacrifice" with 3 "Grizzly Bears"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Dread Return" using flashback targeting "Hill Giant"
    And the stack resolves
    Then "Vengeful Townsfolk" has 1 +1/+1 counter

  @cr:603.10a
  Scenario: A Blood Artist that is sacrificed with others as one cost sees them all
    Given Alice controls "Blood Artist", 2 "Grizzly Bears"
    And Alice has "Dread Return", "Hill Giant" in graveyard
    And Alice will answer "target" with Bob
    And Alice will answer "target" with Bob
    And Alice will answer "target" with Bob
    When Alice casts "Dread Return" using flashback targeting "Hill Giant"
    And the stack resolves
    Then Bob has 17 life

  Scenario: Two cards that are discarded as one cost are one discarding
    Given Alice controls "Rielle, the Everwise"
    And Alice has 2 "Forest" in hand
    And Alice controls "Wastes", "Mountain"
    And Alice has "Cathartic Reunion" in hand
    When Alice casts "Cathartic Reunion"
    And the stack resolves
    Then Alice has 5 cards in hand

  Scenario: Creatures that crew together become tapped together
    Given Alice controls "Deeproot Pilgrimage", 2 "Coral Merfolk", "Irontread Crusher"
    When Alice crews "Irontread Crusher" with 2 "Coral Merfolk"
    And the stack resolves
    Then Alice controls 1 "Merfolk"

  @cr:708.4
  Scenario: Ugin makes a face-down spell cheaper, and not a prototyped one
    Given Alice controls "Ugin, the Ineffable"
    And Alice has "Blitz Automaton" in hand
    And Alice controls "Wastes", "Mountain"
    And Alice has "Woolly Loxodon" in hand
    Then Alice cannot cast "Blitz Automaton" using prototype because of cost
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    Then Alice controls 1 face down creature

  @cr:702.103b
  Scenario: Goreclaw doesn't make a bestowed spell cheaper
    Given Alice controls "Goreclaw, Terror of Qal Sisma"
    And Alice has "Boon Satyr" in hand
    And Alice controls "Wastes", 2 "Forest"
    Then Alice cannot cast "Boon Satyr" using bestow because of cost

  @cr:715.3b
  Scenario: Electromancer makes an Adventure cheaper
    Given Alice controls "Goblin Electromancer"
    And Alice controls "Mountain"
    And Alice has "Bonecrusher Giant" in hand
    When Alice casts "Stomp" targeting Bob
    And the stack resolves
    Then Bob has 18 life

  @cr:709.3b
  Scenario: One half of a split card is cast with its own color only
    Given Alice controls "Hero of Precinct One"
    And Bob controls "Sol Ring", "Glorious Anthem", "Mind Stone"
    And Alice controls "Wastes", "Mountain"
    And Alice has "Wear" in hand
    When Alice casts "Wear" targeting "Mind Stone"
    And the stack resolves
    Then Alice does not control "Human"

  @cr:614.12
  Scenario: Thalia taps a manifested land as a creature
    Given Bob controls "Thalia, Heretic Cathar"
    And Alice has "Forest" on top of her library
    And Alice controls "Wastes", "Plains"
    And Alice has "Soul Summons" in hand
    When Alice casts "Soul Summons"
    And the stack resolves
    Then "Forest" is tapped

  @cr:614.12
  Scenario: Copy Artifact as an artifact enters tapped under Root Maze
    Given Bob controls "Root Maze", "Sol Ring"
    And Alice controls "Wastes", "Island"
    And Alice has "Copy Artifact" in hand
    And Alice will answer "may" with yes
    When Alice casts "Copy Artifact"
    And the stack resolves
    Then Alice's "Sol Ring" is tapped

  @cr:614.12
  Scenario: Blood Moon leaves Dark Depths without counters
    Given Bob controls "Blood Moon"
    And Alice has "Dark Depths" in hand
    When Alice plays "Dark Depths"
    Then "Dark Depths" has no counters

  @cr:614.12
  Scenario: Metallic Mimic adds nothing to what enters with it
    Given Alice has "Metallic Mimic", "Grizzly Bears" in graveyard
    And Alice controls 7 "Wastes", 2 "Swamp"
    And Alice has "Rise of the Dark Realms" in hand
    And Alice will answer "type" with "Bear"
    When Alice casts "Rise of the Dark Realms"
    And the stack resolves
    Then "Grizzly Bears" is 2/2

  @cr:614.12
  Scenario: Grumgully gives no counter to a Clone of a Human
    Given Alice controls "Grumgully, the Generous", "Elite Vanguard"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Clone" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Elite Vanguard"
    When Alice casts "Clone"
    And the stack resolves
    Then the copy of "Elite Vanguard" has no counters

  @cr:614.12
  Scenario: Grumgully gives a counter to a face-down Human
    Given Alice controls "Grumgully, the Generous"
    And Alice has "Elite Vanguard" on top of her library
    And Alice controls "Wastes", "Plains"
    And Alice has "Soul Summons" in hand
    When Alice casts "Soul Summons"
    And the stack resolves
    Then "Elite Vanguard" is 3/3

  @cr:614.12
  Scenario: Conclave Mentor doesn't add to what enters with it
    Given Alice has "Conclave Mentor", "Arcbound Worker" in graveyard
    And Alice controls 7 "Wastes", 2 "Swamp"
    And Alice has "Rise of the Dark Realms" in hand
    When Alice casts "Rise of the Dark Realms"
    And the stack resolves
    Then "Arcbound Worker" has 1 +1/+1 counter

  @cr:614.12
  Scenario: Corpsejack Menace doesn't double the counters that it enters with
    Given Alice controls "Grumgully, the Generous"
    And Alice controls 2 "Wastes", "Swamp", "Forest"
    And Alice has "Corpsejack Menace" in hand
    When Alice casts "Corpsejack Menace"
    And the stack resolves
    Then "Corpsejack Menace" has 1 +1/+1 counter

  @cr:614.12
  Scenario: Mowu does add to the counters that he enters with
    Given Alice controls "Grumgully, the Generous"
    And Alice controls 3 "Wastes", "Forest"
    And Alice has "Mowu, Loyal Companion" in hand
    When Alice casts "Mowu, Loyal Companion"
    And the stack resolves
    Then "Mowu, Loyal Companion" has 2 +1/+1 counters

  @cr:603.6b
  Scenario: Arixmethes enters as a land, and triggers landfall and no Soul Warden
    Given Alice controls "Soul Warden", "Steppe Lynx"
    And Alice controls 2 "Wastes", "Forest", "Island"
    And Alice has "Arixmethes, Slumbering Isle" in hand
    When Alice casts "Arixmethes, Slumbering Isle"
    And the stack resolves
    Then Alice has 20 life
    And "Steppe Lynx" is 2/3

  @cr:603.6b
  Scenario: A Vehicle that an effect makes a creature as it enters is one for Soul Warden
    Given Alice controls "Soul Warden", "March of the Machines"
    And Alice controls 2 "Wastes"
    And Alice has "Sky Skiff" in hand
    When Alice casts "Sky Skiff"
    And the stack resolves
    Then Alice has 21 life

  @cr:611.2e
  Scenario: An Enduring creature comes back as no creature, for Soul Warden too
    Given Alice controls "Enduring Innocence", "Soul Warden"
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Enduring Innocence"
    And the stack resolves
    Then Alice has 20 life
    And "Enduring Innocence" is not a creature

  @cr:614.13a
  Scenario: Devour can't eat what enters with it
    Given Alice has "Gorger Wurm", "Grizzly Bears" in graveyard
    And Alice controls 7 "Wastes", 2 "Swamp"
    And Alice has "Rise of the Dark Realms" in hand
    When Alice casts "Rise of the Dark Realms"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And "Gorger Wurm" has no counters

  @cr:303.4f
  Scenario: An Aura that returns with a creature can't be put on it
    Given Alice has "Pacifism", "Nyxborn Rollicker" in graveyard
    And Alice controls 3 "Wastes", "Plains"
    And Alice has "Replenish" in hand
    When Alice casts "Replenish"
    And the stack resolves
    Then Alice has "Pacifism" in graveyard
    And Alice controls "Nyxborn Rollicker"

  @cr:715.3d
  Scenario: An opponent's Adventure waits in exile for the player who cast it
    Given Bob has "Bonecrusher Giant" on top of his library
    And Alice controls 5 "Wastes", 2 "Swamp", 2 "Mountain"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Alice will answer "choose" with "Bonecrusher Giant"
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice casts "Stomp" targeting Bob
    And the stack resolves
    And Alice casts "Bonecrusher Giant"
    And the stack resolves
    Then Alice controls "Bonecrusher Giant"

  @cr:400.3
  Scenario: Buyback on another player's card returns it to its owner
    Given Bob has "Whispers of the Muse" on top of his library
    And Alice controls 7 "Wastes", 2 "Swamp", "Island"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Alice will answer "choose" with "Whispers of the Muse"
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice casts "Whispers of the Muse" using buyback
    And the stack resolves
    Then Bob has "Whispers of the Muse" in hand

  @cr:720.3d
  Scenario: Another player's Omen is shuffled into its owner's library
    Given Bob has "Purging Stormbrood" on top of his library
    And Alice controls 3 "Wastes", 2 "Swamp", "Plains"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Alice will answer "choose" with "Purging Stormbrood"
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice casts "Absorb Essence" targeting "Gonti, Lord of Luxury"
    And the stack resolves
    Then Bob's library was shuffled
    And Bob has 21 cards in library

  @cr:702.88a
  Scenario: A card from another player's library isn't cast from a hand, and doesn't rebound
    Given Bob has "Staggershock" on top of his library
    And Alice controls 4 "Wastes", 2 "Swamp", "Mountain"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Alice will answer "choose" with "Staggershock"
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice casts "Staggershock" targeting Bob
    And the stack resolves
    Then Bob has "Staggershock" in graveyard

  @cr:702.84a
  Scenario: A stolen unearthed creature is still exiled
    Given Alice has "Dregscape Zombie" in graveyard
    And Alice controls "Swamp"
    And Bob controls 3 "Wastes", 2 "Mountain"
    And Bob has "Act of Aggression" in hand
    When Alice uses unearth of "Dregscape Zombie"
    And the stack resolves
    And Bob casts "Act of Aggression" targeting "Dregscape Zombie"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice has "Dregscape Zombie" in exile

  @cr:702.152a
  Scenario: A stolen blitzed creature isn't sacrificed, and draws for the thief
    Given Alice controls "Wastes", "Mountain"
    And Alice has "Mayhem Patrol" in hand
    And Bob controls 3 "Wastes", 3 "Mountain"
    And Bob has "Act of Aggression", "Shock" in hand
    When Alice casts "Mayhem Patrol" using blitz
    And the stack resolves
    And Bob casts "Act of Aggression" targeting "Mayhem Patrol"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob controls "Mayhem Patrol"
    When Bob casts "Shock" targeting "Mayhem Patrol"
    And the stack resolves
    Then Bob has 1 card in hand

  @cr:702.74a
  Scenario: A stolen evoked creature is sacrificed by the thief
    Given Alice controls 2 "Wastes", "Island"
    And Alice has "Mulldrifter" in hand
    And Bob controls 3 "Wastes", 2 "Mountain"
    And Bob has "Act of Aggression" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Mulldrifter" using evoke
    And the top of the stack resolves
    And Bob casts "Act of Aggression" targeting "Mulldrifter"
    And the stack resolves
    Then Alice has "Mulldrifter" in graveyard
    And Alice has 2 cards in hand

  @cr:603.3a
  Scenario: A stolen creature's afterlife is for the thief
    Given Bob controls "Ministrant of Obligation"
    And Alice controls 2 "Wastes", 2 "Mountain"
    And Alice has "Act of Treason", "Shock" in hand
    When Alice casts "Act of Treason" targeting "Ministrant of Obligation"
    And the stack resolves
    And Alice casts "Shock" targeting "Ministrant of Obligation"
    And the stack resolves
    Then Alice controls 2 "Spirit"

  @cr:702.59a
  Scenario: A stolen creature's death doesn't trigger the thief's recover
    Given Alice has "Grim Harvest" in graveyard
    And Bob controls "Grizzly Bears"
    And Alice controls 2 "Wastes", 2 "Mountain"
    And Alice has "Act of Treason", "Shock" in hand
    When Alice casts "Act of Treason" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grim Harvest" in graveyard

  @cr:702.37e
  Scenario: A stolen face-down creature can be turned up by the thief
    Given Alice controls 3 "Wastes"
    And Alice has "Woolly Loxodon" in hand
    And Bob controls 8 "Wastes", 2 "Mountain", "Forest"
    And Bob has "Act of Aggression" in hand
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    And Bob casts "Act of Aggression" targeting "Woolly Loxodon"
    And the stack resolves
    And Bob turns "Woolly Loxodon" face up
    Then Bob's "Woolly Loxodon" is 6/7

  @cr:301.5d
  Scenario: A stolen Equipment's trigger is its controller's, wherever it is worn
    Given Alice controls "Grizzly Bears", "Skullclamp"
    And "Skullclamp" is attached to "Grizzly Bears"
    And Bob controls 3 "Wastes", 3 "Mountain"
    And Bob has "Act of Aggression", "Shock" in hand
    When Bob casts "Act of Aggression" targeting "Grizzly Bears"
    And the stack resolves
    And Bob casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand

  @cr:702.21a
  Scenario: Ward is for whoever controls the creature now
    Given Bob controls "Tomakul Honor Guard"
    And Alice controls 4 "Wastes", "Mountain"
    And Alice has "Act of Treason" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "may" with yes
    When Alice casts "Act of Treason" targeting "Tomakul Honor Guard"
    And the stack resolves
    And Bob casts "Shock" targeting "Tomakul Honor Guard"
    And the stack resolves
    Then Alice controls "Tomakul Honor Guard"

  @cr:714.3c
  Scenario: A stolen Saga goes on for its new controller
    Given Bob controls "History of Benalia"
    And "History of Benalia" has 1 lore counter
    And Alice controls 4 "Wastes", 2 "Island"
    And Alice has "Confiscate" in hand
    When Alice casts "Confiscate" targeting "History of Benalia"
    And the stack resolves
    And the game advances to Alice's upkeep
    And the game advances to Alice's precombat main
    And the stack resolves
    Then Alice controls 1 "Knight"
    And Bob does not control "Knight"

  @cr:606.3
  Scenario: A flickered planeswalker uses another loyalty ability
    Given Alice controls "Jace Beleren"
    And Alice controls "Wastes", "Plains"
    And Alice has "Flicker" in hand
    When Alice activates ability 1 of "Jace Beleren"
    And the stack resolves
    And Alice casts "Flicker" targeting "Jace Beleren"
    And the stack resolves
    And Alice activates ability 1 of "Jace Beleren"
    And the stack resolves
    Then "Jace Beleren" has 5 loyalty
    And Alice has 2 cards in hand

  @cr:603.8
  Scenario: A stifled state trigger triggers again
    Given Alice controls "Dark Depths", "Vampire Hexmage"
    And "Dark Depths" has 10 ice counters
    And Bob controls "Island"
    And Bob has "Stifle" in hand
    When Alice activates "Vampire Hexmage" targeting "Dark Depths"
    And the top of the stack resolves
    And Bob casts "Stifle" targeting "Dark Depths"
    And the stack resolves
    Then Alice controls 1 "Marit Lage"

  Scenario: Hexmage takes a planeswalker's loyalty
    Given Alice controls "Vampire Hexmage"
    And Bob controls "Jace Beleren"
    When Alice activates "Vampire Hexmage" targeting "Jace Beleren"
    And the stack resolves
    Then Bob has "Jace Beleren" in graveyard

  @cr:119.5
  Scenario: Setting a life total is a gain that a doubler doubles
    Given Alice has 4 life
    And Alice controls "Boon Reflection"
    And Bob controls "Sorin Markov"
    And it is Bob's precombat main
    When Bob activates ability 2 of "Sorin Markov" targeting Alice
    And the stack resolves
    Then Alice has 16 life

  @cr:702.54a
  Scenario: Infect damage is no loss of life for spectacle, and is damage for bloodthirst
    Given Alice controls "Glistener Elf"
    And Alice has "Skewer the Critics" in hand
    And Alice controls "Wastes", 2 "Mountain"
    And Alice has "Stormblood Berserker" in hand
    When Alice attacks with "Glistener Elf"
    And combat ends
    And Alice casts "Stormblood Berserker"
    And the stack resolves
    Then "Stormblood Berserker" is 3/3
    And Alice cannot cast "Skewer the Critics" using spectacle because of restriction

  @cr:119.4
  Scenario: Life that is paid is life lost
    Given Bob controls "Polluted Delta"
    And Alice controls "Mountain"
    And Alice has "Skewer the Critics" in hand
    And Bob will answer "search" with nothing
    When Bob activates "Polluted Delta"
    And the stack resolves
    And Alice casts "Skewer the Critics" using spectacle targeting Bob
    And the stack resolves
    Then Bob has 16 life

  @cr:702.76a
  Scenario: Prowl goes by the types that the creature had as it hit
    Given Alice controls "Bane Alley Blackguard"
    And Alice controls "Wastes", "Swamp"
    And Alice has "Morsel Theft" in hand
    And Bob controls "Wastes", "Island"
    And Bob has "Turn to Frog" in hand
    When Alice attacks with "Bane Alley Blackguard"
    And combat ends
    And Bob casts "Turn to Frog" targeting "Bane Alley Blackguard"
    And the stack resolves
    And Alice casts "Morsel Theft" using prowl targeting Bob
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:702.117a
  Scenario: Surge counts a spell that was countered
    Given Bob controls "Craw Wurm"
    And Alice controls "Wastes", 2 "Mountain"
    And Alice has "Shock", "Boulder Salvo" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Shock" targeting Bob
    And Bob casts "Counterspell" targeting "Shock"
    And the stack resolves
    And Alice casts "Boulder Salvo" using surge targeting "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in graveyard

  @cr:700.4
  Scenario: Morbid counts a token
    Given Alice controls "Servo"
    And Bob controls "Craw Wurm"
    And Alice controls "Mountain", "Swamp"
    And Alice has "Shock", "Tragic Slip" in hand
    When Alice casts "Shock" targeting "Servo"
    And the stack resolves
    And Alice casts "Tragic Slip" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in graveyard

  @cr:700.11
  Scenario: Descend doesn't count a token
    Given Alice controls "Servo", "Deep Goblin Skulltaker"
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Servo"
    And the stack resolves
    And the game advances to Alice's end step
    Then the stack is empty

  @cr:702.99c
  Scenario: A flickered creature is no longer encoded
    Given Alice controls "Ornithopter", "Grizzly Bears"
    And Alice controls 3 "Wastes", "Island", "Plains"
    And Alice has "Last Thoughts", "Cloudshift" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Grizzly Bears"
    When Alice casts "Last Thoughts"
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's upkeep
    And Alice attacks with "Grizzly Bears"
    And combat ends
    Then Alice has 2 cards in hand
    And Alice has "Last Thoughts" in exile

  @cr:702.55c
  Scenario: Haunt works from a creature that dies, and then from the haunted
    Given Alice controls "Blind Hunter"
    And Bob controls "Grizzly Bears"
    And Alice controls 2 "Mountain"
    And Alice has "Shock", "Lightning Bolt" in hand
    And Alice will answer "target" with Bob
    When Alice casts "Shock" targeting "Blind Hunter"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 18 life
    And Alice has 22 life

  @cr:702.72a
  Scenario: The championed creature comes back after the sweeper
    Given Alice controls "Grizzly Bears"
    And Alice controls 6 "Wastes", 3 "Plains"
    And Alice has "Changeling Hero", "Wrath of God" in hand
    And Alice will answer "may" with yes
    When Alice casts "Changeling Hero"
    And the stack resolves
    And Alice casts "Wrath of God"
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  @cr:702.75a
  Scenario: Only the land's controller sees a hideaway card
    Given Alice has "Craw Wurm" on top of her library
    And Alice has "Mosswort Bridge" in hand
    And Alice will answer "choose" with "Craw Wurm"
    When Alice plays "Mosswort Bridge"
    And the stack resolves
    Then Alice can see "Craw Wurm"
    And Bob cannot see "Craw Wurm"

  @cr:702.58a
  Scenario: Graft's counter moves to an opponent's creature too
    Given Alice controls "Llanowar Reborn"
    And "Llanowar Reborn" has 1 +1/+1 counter
    And it is Bob's precombat main
    And Bob controls "Wastes", "Forest"
    And Bob has "Grizzly Bears" in hand
    And Alice will answer "may" with yes
    When Bob casts "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  @cr:122.5
  Scenario: A moved counter is doubled where it lands
    Given Alice controls "Llanowar Reborn", "Doubling Season"
    And "Llanowar Reborn" has 1 +1/+1 counter
    And Alice controls "Wastes", "Forest"
    And Alice has "Grizzly Bears" in hand
    And Alice will answer "may" with yes
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/4

  @cr:702.184a
  Scenario: Station uses the last power of a creature that has died
    Given Alice controls "Craw Wurm", "Galvanizing Sawship"
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    When Alice uses station of "Galvanizing Sawship"
    And Bob casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then "Galvanizing Sawship" has 6 charge counters

  @cr:702.154a
  Scenario: Enlist adds the last power of a helper that has died
    Given Alice controls "Benalish Faithbonder", "Craw Wurm"
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "may" with yes
    When Alice attacks with "Benalish Faithbonder"
    And Bob casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    And combat ends
    Then Bob has 13 life

  @cr:702.149a
  Scenario: Training goes on though the stronger attacker has died
    Given Alice controls "Apprentice Sharpshooter", "Craw Wurm"
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    When Alice attacks with "Apprentice Sharpshooter", "Craw Wurm"
    And Bob casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    And combat ends
    Then "Apprentice Sharpshooter" has 1 +1/+1 counter

  @cr:702.141a
  Scenario: An encore token stays when its opponent leaves
    Given the players are Alice, Bob and Carol
    And Alice has "Impulsive Pilferer" in graveyard
    And Alice controls 3 "Wastes", "Mountain"
    When Alice uses encore of "Impulsive Pilferer"
    And the stack resolves
    And Carol concedes
    Then Alice controls 2 "Impulsive Pilferer"
    And Carol loses

  @cr:701.66a
  Scenario: An earthbent land that is bounced stays in the hand
    Given Alice controls "Tundra"
    And Alice controls 3 "Wastes", "Forest"
    And Alice has "Earthbending Lesson" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Earthbending Lesson" targeting "Tundra" paying with 3 "Wastes", "Forest"
    And the stack resolves
    And Bob casts "Unsummon" targeting "Tundra"
    And the stack resolves
    Then Alice has "Tundra" in hand

  @cr:701.66a
  Scenario: An earthbent land comes back after Rest in Peace exiles it
    Given Alice controls "Tundra"
    And Bob controls "Rest in Peace"
    And Alice controls 3 "Wastes", "Forest"
    And Alice has "Earthbending Lesson" in hand
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    When Alice casts "Earthbending Lesson" targeting "Tundra" paying with 3 "Wastes", "Forest"
    And the stack resolves
    And Bob casts "Murder" targeting "Tundra"
    And the stack resolves
    Then Alice controls tapped "Tundra"
    And "Tundra" is not a creature

  @cr:122.1h
  Scenario: A finality counter exiles a creature that has lost its abilities
    Given Alice controls "Grizzly Bears", "Humility"
    And "Grizzly Bears" has 1 finality counter
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in exile

  @cr:701.60c
  Scenario: A suspected creature that later loses its abilities can block
    Given Bob controls "Grizzly Bears"
    And "Grizzly Bears" is suspected
    And Alice controls "Hill Giant"
    And Alice controls "Wastes", "Island"
    And Alice has "Turn to Frog" in hand
    When Alice casts "Turn to Frog" targeting "Grizzly Bears"
    And the stack resolves
    And Alice attacks with "Hill Giant"
    Then Bob can block "Hill Giant" with "Grizzly Bears"

  @cr:701.54c
  Scenario: A Ring-bearer is legendary, and meets the legend rule with no other
    Given Alice controls "Grizzly Bears" as "one", "Grizzly Bears" as "two"
    And Alice controls "Island"
    And Alice has "Birthday Escape" in hand
    And Alice will answer "choose" with "one"
    When Alice casts "Birthday Escape"
    And the stack resolves
    Then "one" is legendary
    And Alice controls 2 "Grizzly Bears"
