Feature: Corners of the keywords of permanents, on printed cards

  @cr:702.84a
  Scenario: An unearthed creature that Cloudshift exiles comes back for good
    Given Alice has "Dregscape Zombie" in graveyard
    And Alice controls "Swamp", "Plains"
    And Alice has "Cloudshift" in hand
    When Alice uses unearth of "Dregscape Zombie"
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Dregscape Zombie"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice controls "Dregscape Zombie"

  @cr:702.84a
  Scenario: An unearthed creature without abilities is still exiled instead of bounced
    Given Alice has "Dregscape Zombie" in graveyard
    And Alice controls "Swamp"
    And Bob controls "Wastes", 2 "Island"
    And Bob has "Turn to Frog", "Unsummon" in hand
    When Alice uses unearth of "Dregscape Zombie"
    And the stack resolves
    And Bob casts "Turn to Frog" targeting "Dregscape Zombie"
    And the stack resolves
    And Bob casts "Unsummon" targeting "Dregscape Zombie"
    And the stack resolves
    Then Alice has "Dregscape Zombie" in exile

  Scenario: An unearthed creature doesn't die
    Given Alice has "Dregscape Zombie" in graveyard
    And Alice controls "Blood Artist"
    And Alice controls "Swamp"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice uses unearth of "Dregscape Zombie"
    And the stack resolves
    And Bob casts "Shock" targeting "Dregscape Zombie"
    And the stack resolves
    Then Bob has 20 life
    And Alice has "Dregscape Zombie" in exile

  @cr:704.8
  Scenario: Undying doesn't return a creature that -1/-1 counters kill while it has a +1/+1 counter
    Given Bob controls "Young Wolf"
    And "Young Wolf" has 1 +1/+1 counter
    And Alice controls 2 "Wastes", 2 "Swamp"
    And Alice has "Black Sun's Zenith" in hand
    When Alice casts "Black Sun's Zenith" with X=2
    And the stack resolves
    Then Bob has "Young Wolf" in graveyard

  @cr:702.79a
  Scenario: Persist returns a stolen creature to its owner
    Given Bob controls "Kitchen Finks"
    And Alice controls 2 "Wastes", 2 "Mountain"
    And Alice has "Act of Treason", "Shock" in hand
    When Alice casts "Act of Treason" targeting "Kitchen Finks"
    And the stack resolves
    And Alice casts "Shock" targeting "Kitchen Finks"
    And the stack resolves
    Then Bob controls "Kitchen Finks"
    And Bob has 22 life
    And "Kitchen Finks" is 2/1

  Scenario: Solemnity lets persist go on and on
    Given Alice controls "Kitchen Finks", "Solemnity"
    And Bob controls 2 "Mountain"
    And Bob has "Shock", "Lightning Bolt" in hand
    When Bob casts "Shock" targeting "Kitchen Finks"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting "Kitchen Finks"
    And the stack resolves
    Then "Kitchen Finks" is 3/2
    And Alice has 24 life

  @cr:603.10a
  Scenario: Undying granted by a creature that dies at the same time works
    Given Alice controls "Mikaeus, the Unhallowed", "Grizzly Bears"
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And Alice has "Mikaeus, the Unhallowed" in graveyard

  Scenario: A Clone of a creature with undying comes back to copy anew, with its counter
    Given Bob controls "Young Wolf", "Craw Wurm"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Clone" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Young Wolf"
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Craw Wurm"
    When Alice casts "Clone"
    And the stack resolves
    And Bob casts "Shock" targeting Alice's "Young Wolf"
    And the stack resolves
    Then Alice's "Craw Wurm" is 7/5

  @cr:704.8
  Scenario: Modular passes on the +1/+1 counters that it had when -1/-1 counters killed it
    Given Alice controls "Arcbound Worker", "Ornithopter"
    And "Arcbound Worker" has 1 +1/+1 counter
    And Bob controls "Swamp"
    And Bob has "Scar" in hand
    And Alice will answer "may" with yes
    When Bob casts "Scar" targeting "Arcbound Worker"
    And the stack resolves
    Then "Ornithopter" is 1/3

  Scenario: Hardened Scales adds to modular both coming and going
    Given Alice controls "Hardened Scales", "Ornithopter"
    And Alice controls "Wastes"
    And Alice has "Arcbound Worker" in hand
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "may" with yes
    When Alice casts "Arcbound Worker"
    And the stack resolves
    And Bob casts "Murder" targeting "Arcbound Worker"
    And the stack resolves
    Then "Ornithopter" has 3 +1/+1 counters

  @cr:702.100a
  Scenario: Evolve looks again for the second of two creatures
    Given Alice controls "Cloudfin Raptor"
    And Alice controls "Wastes", "Plains"
    And Alice has "Raise the Alarm" in hand
    When Alice casts "Raise the Alarm"
    And the stack resolves
    Then "Cloudfin Raptor" is 1/2

  @cr:702.100a
  Scenario: Evolve uses the last size of a creature that has left
    Given Alice controls "Cloudfin Raptor"
    And Alice controls "Wastes", "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Grizzly Bears"
    And the top of the stack resolves
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then "Cloudfin Raptor" is 1/2

  @cr:702.100a
  Scenario: Evolve sees the counters that a creature enters with
    Given Alice controls "Cloudfin Raptor"
    And Alice controls "Wastes"
    And Alice has "Arcbound Worker" in hand
    When Alice casts "Arcbound Worker"
    And the stack resolves
    Then "Cloudfin Raptor" is 1/2

  @cr:702.123a
  Scenario: Fabricate makes Servos if the creature has gone
    Given Alice controls 2 "Wastes", "Plains"
    And Alice has "Glint-Sleeve Artisan" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Glint-Sleeve Artisan"
    And the top of the stack resolves
    And Bob casts "Shock" targeting "Glint-Sleeve Artisan"
    And the stack resolves
    Then Alice controls 1 "Servo"

  @cr:702.92a
  Scenario: Living weapon with two Germs keeps one
    Given Alice controls "Parallel Lives"
    And Alice controls 5 "Wastes"
    And Alice has "Batterskull" in hand
    When Alice casts "Batterskull"
    And the stack resolves
    Then Alice controls 1 creature
    And "Phyrexian Germ" is 4/4

  @cr:707.9b
  Scenario: An embalmed token's Clone is a white Zombie without a cost
    Given Alice has "Sacred Cat" in graveyard
    And Alice controls 3 "Wastes", "Plains", "Island"
    And Alice has "Clone" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Sacred Cat"
    When Alice uses embalm of "Sacred Cat"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    Then Alice controls 2 white Zombie
    And "Sacred Cat" has mana value 0

  @cr:707.9d
  Scenario: An eternalized creature's size takes the place of its defining ability
    Given Bob controls "Tarmogoyf"
    And Bob has "Forest" in graveyard
    And Alice controls "The Scarab God"
    And Alice controls 2 "Wastes", "Island", "Swamp"
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Tarmogoyf"
    And the stack resolves
    And Alice activates "The Scarab God" targeting "Tarmogoyf"
    And the stack resolves
    Then "Tarmogoyf" is 4/4

  @cr:702.89a
  Scenario: Umbra armor saves from Wrath of God and from deathtouch
    Given Alice controls "Grizzly Bears", "Hyena Umbra"
    And "Hyena Umbra" is attached to "Grizzly Bears"
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Alice has "Hyena Umbra" in graveyard

  @cr:702.89a
  Scenario: Umbra armor saves a creature that is destroyed together with the Aura
    Given Alice controls "Grizzly Bears", "Hyena Umbra"
    And "Hyena Umbra" is attached to "Grizzly Bears"
    And Alice controls 3 "Wastes", 3 "Plains"
    And Alice has "Planar Cleansing" in hand
    When Alice casts "Planar Cleansing"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Alice has "Hyena Umbra" in graveyard

  @cr:702.21a
  Scenario: Ward can't counter what can't be countered
    Given Bob controls "Tomakul Honor Guard"
    And Alice controls "Swamp", "Forest"
    And Alice has "Abrupt Decay" in hand
    When Alice casts "Abrupt Decay" targeting "Tomakul Honor Guard"
    And the stack resolves
    Then Bob has "Tomakul Honor Guard" in graveyard

  @cr:702.21a
  Scenario: Ward triggers for a copy that is aimed at it
    Given Bob controls "Tomakul Honor Guard"
    And Alice controls "Mountain", 2 "Island"
    And Alice has "Shock", "Twincast" in hand
    And Alice will answer "may" with yes
    And Alice will answer "target" with "Tomakul Honor Guard"
    When Alice casts "Shock" targeting Bob
    And Alice casts "Twincast" targeting "Shock"
    And the stack resolves
    Then Bob controls "Tomakul Honor Guard"
    And Bob has 18 life

  @cr:113.7a
  Scenario: Ward still counters after the creature has left
    Given Bob controls "Tomakul Honor Guard"
    And Alice controls "Wastes", "Island", "Mountain"
    And Alice has "Electrolyze" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Electrolyze" targeting "Tomakul Honor Guard", Bob
    And Bob casts "Unsummon" targeting "Tomakul Honor Guard"
    And the stack resolves
    Then Bob has 20 life
    And Alice has 0 cards in hand

  @cr:702.116a
  Scenario: Myriad tokens don't trigger myriad, and go at end of combat
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Warchief Giant"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice attacks Bob with "Warchief Giant"
    And the stack resolves
    And combat ends
    Then Bob has 15 life
    And Carol has 15 life
    And Dave has 15 life
    And Alice controls 1 "Warchief Giant"

  @cr:702.116a
  Scenario: Doubled myriad tokens are all exiled
    Given the players are Alice, Bob and Carol
    And Alice controls "Warchief Giant", "Parallel Lives"
    And Alice will answer "may" with yes
    When Alice attacks Bob with "Warchief Giant"
    And the stack resolves
    And combat ends
    Then Carol has 10 life
    And Alice controls 1 "Warchief Giant"

  @cr:702.121a
  Scenario: Melee doesn't count a player whose planeswalker alone is attacked
    Given the players are Alice, Bob and Carol
    And Alice controls "Wings of the Guard", "Grizzly Bears"
    And Carol controls "Jace Beleren"
    When Alice attacks Bob with "Wings of the Guard"
    And Alice attacks "Jace Beleren" with "Grizzly Bears"
    And the stack resolves
    Then "Wings of the Guard" is 2/2

  @cr:702.83b
  Scenario: Exalted doesn't trigger because the other attacker is removed
    Given Alice controls "Akrasan Squire", "Grizzly Bears"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice attacks with "Akrasan Squire", "Grizzly Bears"
    And Bob casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then "Akrasan Squire" is 1/1

  @cr:702.86a
  Scenario: Annihilator hits the controller of an attacked planeswalker
    Given the players are Alice, Bob and Carol
    And Alice controls "Ulamog's Crusher"
    And Carol controls "Jace Beleren", "Forest"
    And Bob controls "Island"
    When Alice attacks "Jace Beleren" with "Ulamog's Crusher"
    And the stack resolves
    And combat ends
    Then Carol has "Jace Beleren", "Forest" in graveyard
    And Bob controls "Island"

  @cr:508.5
  Scenario: Annihilator still works when the attacker has died
    Given the players are Alice, Bob and Carol
    And Alice controls "Ulamog's Crusher"
    And Carol controls 2 "Forest"
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    When Alice attacks Carol with "Ulamog's Crusher"
    And Bob casts "Murder" targeting "Ulamog's Crusher"
    And the stack resolves
    Then Carol has 2 "Forest" in graveyard
    And Bob controls 2 "Swamp"

  @cr:702.134a
  Scenario: Mentor compares with the last power of a mentor that has left
    Given Alice controls "Hammer Dropper", "Grizzly Bears"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice attacks with "Hammer Dropper", "Grizzly Bears"
    And Bob casts "Shock" targeting "Hammer Dropper"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  @cr:702.164c
  Scenario: Toxic gives its own number however the damage is doubled
    Given Alice controls "Branchblight Stalker", "Furnace of Rath"
    When Alice attacks with "Branchblight Stalker"
    And combat ends
    Then Bob has 14 life
    And Bob has 2 poison counters

  @cr:702.90b
  Scenario: Infect with lifelink gains life, and costs none
    Given Alice controls "Glistener Elf", "Lifelink"
    And "Lifelink" is attached to "Glistener Elf"
    When Alice attacks with "Glistener Elf"
    And combat ends
    Then Alice has 21 life
    And Bob has 20 life
    And Bob has 1 poison counter

  @cr:702.101a
  Scenario: Extort gains only what was lost, over all opponents
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Syndic of Tithes"
    And Dave controls "Platinum Emperion"
    And Alice controls "Plains"
    And Alice has "Ornithopter" in hand
    And Alice will answer "may" with yes
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 19 life
    And Dave has 20 life

  @cr:702.49a
  Scenario: Ninjutsu after first-strike damage lets both deal damage
    Given Alice controls "White Knight"
    And Alice has "Ninja of the Deep Hours" in hand
    And Alice controls "Wastes", "Island"
    And Alice will answer "may" with yes
    When Alice attacks with "White Knight"
    And the game advances to Alice's first-strike damage
    And Alice uses ninjutsu of "Ninja of the Deep Hours"
    And the stack resolves
    And combat ends
    Then Bob has 16 life
    And Alice has 2 cards in hand

  @cr:701.43a
  Scenario: An exerted creature that was borrowed untaps for its owner
    Given Bob controls "Watchful Naga"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Act of Treason" in hand
    And Alice will answer "may" with yes
    When Alice casts "Act of Treason" targeting "Watchful Naga"
    And the stack resolves
    And Alice attacks with "Watchful Naga"
    And the stack resolves
    And the game advances to Bob's upkeep
    Then "Watchful Naga" is untapped

  @cr:702.30a
  Scenario: Echo is due again for a creature that comes back to its owner
    Given Bob controls "Goblin Patrol"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Act of Treason" in hand
    When Alice casts "Act of Treason" targeting "Goblin Patrol"
    And the stack resolves
    And the game advances to Bob's upkeep
    And the stack resolves
    Then Bob has "Goblin Patrol" in graveyard

  @cr:702.24a
  Scenario: Cumulative upkeep costs nothing under Solemnity
    Given Alice controls "Mystic Remora", "Solemnity"
    And Alice will answer "may" with yes
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice controls "Mystic Remora"
    And "Mystic Remora" has no counters

  @cr:702.63a
  Scenario: Vanishing with no counters from the start never sacrifices
    Given Alice controls "Solemnity"
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Calciderm" in hand
    When Alice casts "Calciderm"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then the stack is empty
    And Alice controls "Calciderm"

  @cr:702.114a
  Scenario: A devoid creature that loses its abilities stays colorless
    Given Alice controls "Culling Drone", "Humility"
    Then "Culling Drone" is colorless

  @cr:702.73a
  Scenario: A changeling that loses its abilities keeps every type
    Given Alice controls "Woodland Changeling", "Humility"
    Then "Woodland Changeling" is a Goblin

  @cr:614.12
  Scenario: A God's own symbols don't count for how it enters
    Given Alice controls "Gray Merchant of Asphodel", "Vampire Nighthawk"
    And Bob controls "Authority of the Consuls"
    And Alice controls 3 "Wastes", "Swamp"
    And Alice has "Erebos, God of the Dead" in hand
    When Alice casts "Erebos, God of the Dead"
    And the stack resolves
    Then "Erebos, God of the Dead" is untapped
    And "Erebos, God of the Dead" is a creature
    And Bob has 20 life
    And "Authority of the Consuls" triggered 1 time

  Scenario: A God under Humility is still no creature without devotion
    Given Alice controls "Erebos, God of the Dead", "Humility"
    Then "Erebos, God of the Dead" is not a creature

  @cr:613.7
  Scenario: A leveler's size is older than an effect that set it before the level was gained
    Given Alice controls "Student of Warfare"
    And "Student of Warfare" has 1 level counter
    And Alice controls "Island", "Plains"
    And Alice has "Diminish" in hand
    When Alice casts "Diminish" targeting "Student of Warfare"
    And the stack resolves
    And Alice uses level up of "Student of Warfare"
    And the stack resolves
    Then "Student of Warfare" is 1/1
    And "Student of Warfare" has first strike

  @cr:714.2b
  Scenario: Doubling Season starts a Saga with two chapters
    Given Alice controls "Doubling Season"
    And Alice controls "Wastes", 2 "Plains"
    And Alice has "History of Benalia" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "History of Benalia"
    And the stack resolves
    Then Alice controls 4 "Knight"
    And "History of Benalia" has 2 lore counters

  @cr:714.3c
  Scenario: Doubling Season doesn't double the lore counter of the turn
    Given Alice controls "Doubling Season", "History of Benalia"
    And it is Alice's upkeep
    And "History of Benalia" has 1 lore counter
    When the game advances to Alice's precombat main
    And the stack resolves
    Then "History of Benalia" has 2 lore counters
    And Alice controls 2 "Knight"

  Scenario: Doubling Season doubles starting loyalty but not a loyalty cost
    Given Alice controls "Doubling Season"
    And Alice controls "Wastes", 2 "Island"
    And Alice has "Jace Beleren" in hand
    When Alice casts "Jace Beleren"
    And the stack resolves
    And Alice activates ability 1 of "Jace Beleren"
    And the stack resolves
    Then "Jace Beleren" has 8 loyalty

  @cr:701.47a
  Scenario: An Army enters as a 0/0
    Given Alice controls "Mentor of the Meek"
    And Alice controls 4 "Wastes", "Island"
    And Alice has "Relentless Advance" in hand
    And Alice will answer "may" with yes
    When Alice casts "Relentless Advance"
    And the stack resolves
    Then Alice has 1 card in hand
    And "Zombie Army" is 3/3

  @cr:701.47a
  Scenario: Amass puts its counters on a changeling
    Given Alice controls "Woodland Changeling"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Relentless Advance" in hand
    When Alice casts "Relentless Advance"
    And the stack resolves
    Then "Woodland Changeling" is 5/5
    And Alice controls 1 creature

  @cr:701.44a
  Scenario: A creature that explores with an empty library gets a counter
    Given Alice's library is empty
    And Alice controls "Wastes", "Forest"
    And Alice has "Merfolk Branchwalker" in hand
    When Alice casts "Merfolk Branchwalker"
    And the stack resolves
    Then "Merfolk Branchwalker" is 3/2

  @cr:701.50b
  Scenario: A creature that has left still connives
    Given Alice has "Grizzly Bears" in hand
    And Alice controls "Wastes", "Plains"
    And Alice has "Raffine's Informant" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "discard" with "Grizzly Bears"
    When Alice casts "Raffine's Informant"
    And the top of the stack resolves
    And Bob casts "Shock" targeting "Raffine's Informant"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard
    And Alice has 1 card in hand

  @cr:702.136a
  Scenario: Riot gives haste when counters can't be put on
    Given Bob controls "Solemnity"
    And Alice controls "Mountain", "Forest"
    And Alice has "Zhur-Taa Goblin" in hand
    When Alice casts "Zhur-Taa Goblin"
    And the stack resolves
    Then "Zhur-Taa Goblin" has haste

  @cr:702.95e
  Scenario: Soulbond ends for good when one of the pair changes control
    Given Alice controls "Grizzly Bears"
    And Alice controls 3 "Wastes", 2 "Forest"
    And Alice has "Wolfir Silverheart" in hand
    And Bob controls 3 "Wastes", "Island"
    And Bob has "Ray of Command" in hand
    And Alice will answer "may" with yes
    When Alice casts "Wolfir Silverheart"
    And the stack resolves
    And Bob casts "Ray of Command" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Bob's upkeep
    Then "Wolfir Silverheart" is 4/4
    And Alice controls "Grizzly Bears"

  @cr:702.110b
  Scenario: Exploit doesn't pay off for a creature that has left
    Given Alice controls "Grizzly Bears"
    And Alice controls 3 "Wastes", "Swamp"
    And Alice has "Vulturous Aven" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    And Alice will answer "may" with yes
    When Alice casts "Vulturous Aven"
    And the top of the stack resolves
    And Bob casts "Lightning Bolt" targeting "Vulturous Aven"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard
    And Alice has 0 cards in hand
    And Alice has 20 life

  @cr:707.2
  Scenario: A Clone of a crewed Vehicle is a Vehicle and no creature
    Given Alice controls "Sky Skiff", "Grizzly Bears"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Clone" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Sky Skiff"
    When Alice crews "Sky Skiff" with "Grizzly Bears"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    Then Alice controls 2 "Sky Skiff"
    And Alice controls 2 creatures

  @cr:707.10
  Scenario: Heroic doesn't trigger for a copy
    Given Alice controls "Favored Hoplite"
    And Alice controls "Forest", 2 "Island"
    And Alice has "Giant Growth", "Twincast" in hand
    And Alice will answer "may" with no
    When Alice casts "Giant Growth" targeting "Favored Hoplite"
    And Alice casts "Twincast" targeting "Giant Growth"
    And the stack resolves
    Then "Favored Hoplite" is 8/9

  @cr:702.131b
  Scenario: The city's blessing comes before the legend rule takes the tenth permanent
    Given Alice controls "Dusk Charger", "Isamaru, Hound of Konda" as "old", 6 "Forest"
    And Alice controls "Plains"
    And Alice has "Isamaru, Hound of Konda" in hand
    And Alice will answer "choose" with "old"
    When Alice casts "Isamaru, Hound of Konda"
    And the stack resolves
    Then Alice has the city's blessing

  @cr:701.37b
  Scenario: A monstrous creature that loses its abilities stays monstrous
    Given Alice controls "Gluttonous Cyclops"
    And Alice controls 5 "Wastes", 2 "Mountain"
    And Bob controls "Wastes", "Island"
    And Bob has "Turn to Frog" in hand
    When Alice activates "Gluttonous Cyclops"
    And the stack resolves
    And Bob casts "Turn to Frog" targeting "Gluttonous Cyclops"
    And the stack resolves
    Then "Gluttonous Cyclops" is monstrous
    And "Gluttonous Cyclops" is 4/4

  @cr:702.165a
  Scenario: Backup's abilities are given though its creature has left
    Given Alice controls "Grizzly Bears"
    And Alice controls 3 "Wastes", 2 "Plains"
    And Alice has "Boon-Bringer Valkyrie" in hand
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "target" with "Grizzly Bears"
    When Alice casts "Boon-Bringer Valkyrie"
    And the top of the stack resolves
    And Bob casts "Murder" targeting "Boon-Bringer Valkyrie"
    And the stack resolves
    Then "Grizzly Bears" has lifelink
    And "Grizzly Bears" is 3/3

  @cr:702.151b
  Scenario: A reconfigured Equipment survives Wrath of God, and is a creature again
    Given Alice controls "Grizzly Bears", "Rabbit Battery"
    And "Rabbit Battery" is attached to "Grizzly Bears"
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then "Rabbit Battery" is a creature
