Feature: Hard interactions among shipped cards

  @cr:613.1b @cr:613.7
  Scenario: Of two control Auras the newer wins, and the older takes over when it goes
    Given Alice controls "Control Magic" as "old", 2 "Plains"
    And Bob controls "Grizzly Bears", 4 "Island"
    And "old" is attached to "Grizzly Bears"
    And Bob has "Control Magic" as "new" in hand
    And it is Bob's precombat main phase
    And Alice has "Disenchant" in hand
    When Bob casts "Control Magic" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob controls "Grizzly Bears"
    When Alice casts "Disenchant" targeting "new"
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  @cr:613.8a
  Scenario: Blood Moon takes away an older Urborg's effect even for Kormus Bell
    Given Alice controls "Urborg, Tomb of Yawgmoth", "Kormus Bell", "Forest", "Blood Moon"
    Then "Forest" is not a creature
    And "Urborg, Tomb of Yawgmoth" is not a creature

  @cr:613.8a
  Scenario: An Aura that makes Urborg an Island ends its effect
    Given Alice controls "Urborg, Tomb of Yawgmoth", "Forest", 2 "Island"
    And Alice has "Phantasmal Terrain" in hand
    When Alice casts "Phantasmal Terrain" targeting "Urborg, Tomb of Yawgmoth"
    And the stack resolves
    And Alice answers "type" with "Island"
    Then "Forest" is not a Swamp
    And "Urborg, Tomb of Yawgmoth" is not a Swamp

  @cr:613.8a
  Scenario: Conversion waits for an Aura that makes a Mountain
    Given Alice controls "Conversion", 2 "Island"
    And Bob controls "Forest"
    And Alice has "Phantasmal Terrain" in hand
    When Alice casts "Phantasmal Terrain" targeting "Forest"
    And the stack resolves
    And Alice answers "type" with "Mountain"
    Then "Forest" is a Plains

  @cr:613.1f
  Scenario: Humility after Living Lands leaves a Forest with no mana ability
    Given Alice controls "Living Lands", "Humility", "Forest"
    Then Alice cannot tap "Forest" for {G}

  @cr:613.7
  Scenario: A later animation sets size over Humility
    Given Alice controls "Humility", "Jade Statue", 2 "Plains"
    When the game advances to Alice's beginning of combat step
    And Alice activates "Jade Statue"
    And the stack resolves
    Then "Jade Statue" is 3/6

  @cr:613.6
  Scenario: Animate Artifact goes on working on the creature that it made
    Given Alice controls "Animate Artifact", "Icy Manipulator"
    And "Animate Artifact" is attached to "Icy Manipulator"
    Then "Icy Manipulator" is 4/4

  Scenario: Animate Artifact gives way to a later effect that makes its host a creature
    Given Alice controls "Animate Artifact", "Jade Statue", 2 "Plains"
    And "Animate Artifact" is attached to "Jade Statue"
    When the game advances to Alice's beginning of combat step
    And Alice activates "Jade Statue"
    And the stack resolves
    Then "Jade Statue" is 3/6

  @cr:613.4a
  Scenario: A defined size sees types from a later effect
    Given Alice controls "Nightmare", "Forest", "Mountain", "Urborg, Tomb of Yawgmoth"
    Then "Nightmare" is 3/3

  @cr:613.1f
  Scenario: Humility stops a lord's gift of abilities and its bonus
    Given Alice controls "Humility", "Lord of Atlantis", "Merfolk of the Pearl Trident" as "merfolk"
    Then "merfolk" is 1/1
    And "merfolk" does not have islandwalk

  @cr:613.1d
  Scenario: A changeling keeps its types under Humility
    Given Alice controls "Humility", "Chameleon Colossus"
    Then "Chameleon Colossus" is a Goblin

  @cr:614.12
  Scenario: Clone cannot copy under Humility
    Given Bob controls "Humility", "Hill Giant"
    And Alice controls 4 "Island"
    And Alice has "Clone" in hand
    When Alice casts "Clone"
    And the stack resolves
    Then "Clone" is 1/1
    And Alice was never asked "may"

  @cr:614.12
  Scenario: The Disk enters untapped when it will be a creature without abilities
    Given Bob controls "Humility", "March of the Machines"
    And Alice controls 4 "Plains"
    And Alice has "Nevinyrral's Disk" in hand
    When Alice casts "Nevinyrral's Disk"
    And the stack resolves
    Then "Nevinyrral's Disk" is untapped

  @cr:707.5
  Scenario: Copy Artifact as the Disk enters tapped
    Given Bob controls "Nevinyrral's Disk"
    And Alice controls 2 "Island"
    And Alice has "Copy Artifact" in hand
    When Alice casts "Copy Artifact"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Nevinyrral's Disk" is tapped
    And Alice's "Nevinyrral's Disk" is an enchantment

  @cr:707.9c
  Scenario: A Clone of a Doppelganger has the color that it kept
    Given Bob controls "Hill Giant"
    And Alice has "Vesuvan Doppelganger" as "first", "Clone" as "second" in hand
    And Alice controls 9 "Island"
    When Alice casts "Vesuvan Doppelganger"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "first"
    Then "second" is blue
    And "second" is not red

  @cr:602.5a
  Scenario: A copy of an old creature is still new
    Given Bob controls "Prodigal Sorcerer"
    And Alice controls 4 "Island"
    And Alice has "Clone" in hand
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice cannot activate Alice's "Prodigal Sorcerer" targeting Bob

  @cr:707.2
  Scenario: A Clone of an embalmed token is a white Zombie
    Given Alice has "Aven Initiate" in graveyard
    And Alice controls 6 "Plains", 5 "Island"
    And Alice has "Clone" as "copy" in hand
    When Alice activates "Aven Initiate" paying with 6 "Plains", "Island"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then "copy" is white
    And "copy" is a Zombie
    And "copy" is not a token

  @cr:707.10
  Scenario: A Fork of a Fork copies the first spell in turn
    Given Alice controls "Island", 2 "Mountain"
    And Alice has "Ancestral Recall", "Fork" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Fork" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    And Alice casts "Fork" targeting "Ancestral Recall"
    And Bob casts "Fork" targeting Alice's "Fork"
    And the stack resolves
    And Bob answers "may" with no
    And Bob answers "may" with yes
    And Bob answers "target" with Bob
    And Alice answers "may" with no
    Then Alice has 6 cards in hand
    And Bob has 3 cards in hand

  @cr:707.10 @cr:608.2b
  Scenario: A red copy of a green spell fails against protection from red
    Given Alice controls "Grizzly Bears", "Red Ward", "Forest", 2 "Mountain"
    And "Red Ward" is attached to "Grizzly Bears"
    And Alice has "Giant Growth", "Fork" in hand
    When Alice casts "Giant Growth" targeting "Grizzly Bears"
    And Alice casts "Fork" targeting "Giant Growth"
    And the stack resolves
    And Alice answers "may" with no
    Then "Grizzly Bears" is 5/5

  @cr:608.2b @cr:612.1
  Scenario: A text change in response makes a target illegal
    Given Bob controls "Grizzly Bears", "Island"
    And Alice controls 2 "Swamp"
    And Alice has "Terror" in hand
    And Bob has "Sleight of Mind" in hand
    When Alice casts "Terror" targeting "Grizzly Bears"
    And Bob casts "Sleight of Mind" targeting "Terror"
    And the stack resolves
    And Bob answers "color" with black, green
    Then Bob controls "Grizzly Bears"

  @cr:113.7a
  Scenario: A text change to the source does not alter an ability already on the stack
    Given Alice controls "Northern Paladin", 2 "Plains"
    And Bob controls "Scathe Zombies", "Island"
    And Bob has "Sleight of Mind" in hand
    When Alice activates "Northern Paladin" targeting "Scathe Zombies"
    And Bob casts "Sleight of Mind" targeting "Northern Paladin"
    And the stack resolves
    And Bob answers "color" with black, green
    Then Bob has "Scathe Zombies" in graveyard

  @cr:608.2b
  Scenario: An ability whose source has turned black fails against protection from black
    Given Alice controls "Prodigal Sorcerer"
    And Bob controls "White Knight", "Swamp", "Mountain"
    And Bob has "Deathlace", "Lightning Bolt" in hand
    When Alice activates "Prodigal Sorcerer" targeting "White Knight"
    And Bob casts "Deathlace" targeting "Prodigal Sorcerer"
    And the top of the stack resolves
    And Bob casts "Lightning Bolt" targeting "Prodigal Sorcerer"
    And the stack resolves
    Then "White Knight" has no damage

  @cr:612.1
  Scenario: A text change to an Aura alters the ability that it grants
    Given Alice controls "Grizzly Bears", "Burrowing", "Island"
    And "Burrowing" is attached to "Grizzly Bears"
    And Alice has "Magical Hack" in hand
    When Alice casts "Magical Hack" targeting "Burrowing"
    And the stack resolves
    And Alice answers "type" with "Mountain", "Island"
    Then "Grizzly Bears" has islandwalk

  @cr:616.1e
  Scenario: A player may regenerate a creature before Rest in Peace applies
    Given Alice controls "Rest in Peace", "Drudge Skeletons", "Swamp"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice activates "Drudge Skeletons"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting "Drudge Skeletons"
    And the stack resolves
    And Alice answers "replacement" with "Drudge Skeletons"
    Then "Drudge Skeletons" is tapped

  @cr:614.9 @cr:614.5
  Scenario: Two bodyguards take the damage once
    Given Alice controls "Hill Giant"
    And Bob controls "Veteran Bodyguard" as "one", "Veteran Bodyguard" as "two"
    When Alice attacks with "Hill Giant"
    And combat ends
    And Bob answers "replacement" with "one"
    Then "one" has 3 damage
    And "two" has no damage
    And Bob has 20 life

  @cr:616.2
  Scenario: Redirected damage can still be prevented at its new recipient
    Given Alice controls "Jade Monolith", "Grizzly Bears", 2 "Plains", "Circle of Protection: Red"
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting "Grizzly Bears"
    And Alice activates "Jade Monolith" targeting "Grizzly Bears"
    And the top of the stack resolves
    And Alice answers "choose" with "Lightning Bolt"
    And Alice activates "Circle of Protection: Red"
    And the stack resolves
    Then Alice has 20 life
    And "Grizzly Bears" has no damage

  @cr:609.7a
  Scenario: A source that has been sacrificed can be chosen while its ability waits
    Given Alice controls "Shock Troops"
    And Bob controls "Pentagram of the Ages", 4 "Plains"
    When Alice activates "Shock Troops" targeting Bob
    And Bob activates "Pentagram of the Ages"
    And the stack resolves
    And Bob answers "choose" with "Shock Troops"
    Then Bob has 20 life

  @cr:603.6c @cr:614.6
  Scenario: A leave trigger fires under Rest in Peace, and a death trigger does not
    Given Alice controls "Rest in Peace", "Tocasia's Onulet", "Moonlit Wake", 4 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has 22 life

  @cr:603.6c
  Scenario: An animated Forest that dies is still a land going to the graveyard
    Given Alice controls "Living Lands", "Dingus Egg", "Mountain"
    And Bob controls "Forest"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Forest"
    And the stack resolves
    Then Bob has 18 life

  @cr:603.4
  Scenario: Animate Dead that is destroyed in response returns nothing
    Given Bob has "Hill Giant" in graveyard
    And Alice controls 2 "Swamp"
    And Alice has "Animate Dead" in hand
    And Bob controls 2 "Plains"
    And Bob has "Disenchant" in hand
    When Alice casts "Animate Dead" targeting "Hill Giant"
    And the top of the stack resolves
    And Bob casts "Disenchant" targeting "Animate Dead"
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard

  @cr:702.16c
  Scenario: Animate Dead cannot hold a creature with protection from black
    Given Bob has "White Knight" in graveyard
    And Alice controls 2 "Swamp"
    And Alice has "Animate Dead" in hand
    When Alice casts "Animate Dead" targeting "White Knight"
    And the stack resolves
    Then Bob has "White Knight" in graveyard
    And Alice has "Animate Dead" in graveyard

  @cr:111.8
  Scenario: A token that is exiled for a while does not come back
    Given Bob controls "Servo", "Mountain"
    And Alice controls 3 "Plains"
    And Alice has "Fairgrounds Warden" in hand
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Fairgrounds Warden"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting "Fairgrounds Warden"
    And the stack resolves
    Then Bob controls no "Servo"

  @cr:610.3b
  Scenario: A flickered Warden exiles only with its new trigger
    Given Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls 4 "Plains"
    And Alice has "Fairgrounds Warden", "Cloudshift" in hand
    When Alice casts "Fairgrounds Warden"
    And the top of the stack resolves
    And Alice answers "target" with "Grizzly Bears"
    And Alice casts "Cloudshift" targeting "Fairgrounds Warden"
    And the stack resolves
    And Alice answers "target" with "Hill Giant"
    Then Bob controls "Grizzly Bears"
    And Bob has "Hill Giant" in exile

  @cr:610.3
  Scenario: What a Warden exiled returns although the Warden has lost its abilities
    Given Bob controls "Grizzly Bears", "Mountain"
    And Alice controls 7 "Plains"
    And Alice has "Fairgrounds Warden", "Humility" in hand
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Fairgrounds Warden"
    And the stack resolves
    And Alice casts "Humility"
    And the stack resolves
    Then Bob has "Grizzly Bears" in exile
    When Bob casts "Lightning Bolt" targeting "Fairgrounds Warden"
    And the stack resolves
    Then Bob controls "Grizzly Bears"

  @cr:605.4a
  Scenario: Three sources of extra mana each add theirs at once
    Given Alice controls "Mountain", "Mana Flare", "Gauntlet of Might", "Wild Growth"
    And "Wild Growth" is attached to "Mountain"
    When Alice taps "Mountain" for {R}
    Then Alice has {R}{R}{R}{G} in her mana pool
    And the stack is empty

  @cr:601.2f
  Scenario: Trinisphere applies to a free spell
    Given Alice controls 2 "Plains"
    And Bob controls "Trinisphere"
    And Alice has "Ornithopter" in hand
    Then Alice cannot cast "Ornithopter" because of cost

  @cr:601.2f
  Scenario: The total stays fixed when Trinisphere is sacrificed for mana
    Given Alice controls "Trinisphere", "Animate Artifact", "Ashnod's Altar"
    And "Animate Artifact" is attached to "Trinisphere"
    And Alice has "Sol Ring" in hand
    Then Alice cannot cast "Sol Ring" because of cost

  @cr:602.5a
  Scenario: A land that has become a creature cannot tap for mana on its first turn
    Given Alice controls "Living Lands"
    And Alice has "Forest" in hand
    When Alice plays "Forest"
    Then Alice cannot tap "Forest" for {G}

  @cr:614.16
  Scenario: A planeswalker enters with doubled loyalty
    Given Alice controls "Doubling Season", 4 "Mountain"
    And Alice has "Chandra, Torch of Defiance" in hand
    When Alice casts "Chandra, Torch of Defiance"
    And the stack resolves
    Then "Chandra, Torch of Defiance" has 8 loyalty counters

  @cr:614.16 @cr:702.90c
  Scenario: Counters from infect combat damage are not doubled
    Given Alice controls "Glistener Elf"
    And Bob controls "Doubling Season", "Hill Giant"
    When Alice attacks with "Glistener Elf"
    And Bob blocks "Glistener Elf" with "Hill Giant"
    And combat ends
    Then "Hill Giant" has 1 -1/-1 counter

  @cr:614.11
  Scenario: Laboratory Maniac does not win against Platinum Angel, and does not lose either
    Given Alice controls "Laboratory Maniac", "Island"
    And Alice's library is empty
    And Bob controls "Platinum Angel"
    And Alice has "Ancestral Recall" in hand
    When Alice casts "Ancestral Recall" targeting Alice
    And the stack resolves
    Then the game is not over

  @cr:724.1b
  Scenario: Ending the turn removes abilities and copies for good
    Given Alice controls "Prodigal Sorcerer", "Mountain", 2 "Island"
    And Alice has "Lightning Bolt", "Twincast" in hand
    And Bob controls 6 "Island"
    And Bob has "Time Stop" in hand
    And Alice will answer "may" with no
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And Alice casts "Lightning Bolt" targeting Bob
    And Alice casts "Twincast" targeting "Lightning Bolt"
    And the top of the stack resolves
    And Bob casts "Time Stop"
    And the stack resolves
    Then Bob has 20 life
    And Alice has 1 card in exile

  @cr:724.1d
  Scenario: An animation until end of combat stops when the turn is ended in combat
    Given Alice controls "Jade Statue", 2 "Plains"
    And Bob controls 6 "Island"
    And Bob has "Time Stop" in hand
    When the game advances to Alice's beginning of combat step
    And Alice activates "Jade Statue"
    And the stack resolves
    And Bob casts "Time Stop"
    And the stack resolves
    Then "Jade Statue" is not a creature

  @cr:702.122a
  Scenario: A Vehicle crewed under Humility is 1/1
    Given Alice controls "Humility", "Sky Skiff", "Grizzly Bears"
    When Alice crews "Sky Skiff" with "Grizzly Bears"
    And the stack resolves
    Then "Sky Skiff" is 1/1
    And "Sky Skiff" does not have flying

  @cr:707.2
  Scenario: A Clone of a crewed Vehicle is an uncrewed one
    Given Alice controls "Sky Skiff" as "skiff", "Grizzly Bears", 4 "Island"
    And Alice has "Clone" as "copy" in hand
    When Alice crews "skiff" with "Grizzly Bears"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "skiff"
    Then "copy" is not a creature
    And "copy" is a Vehicle

  @cr:708.2
  Scenario: A face-down creature is seen by a lord as having no type or color
    Given the card:
      """
      CARD Test Veil
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard, of: you), battlefield, face-down
      END
      """
    And Alice controls "Crusade", "Goblin King"
    And Alice has "Savannah Lions", "Mons's Goblin Raiders" as "raiders" in graveyard
    And Alice has "Test Veil" in hand
    When Alice casts "Test Veil"
    And the stack resolves
    Then "Savannah Lions" is 2/2
    And "raiders" is 2/2
    And "raiders" does not have mountainwalk

  @cr:704.5j @cr:708.2
  Scenario: Two face-down legends do not meet the legend rule
    Given the card:
      """
      CARD Test Veil
      COST 0
      TYPE Sorcery
      SPELL
        move creature & in(graveyard, of: you), battlefield, face-down
      END
      """
    And Alice has 2 "Pia Nalaar" in graveyard
    And Alice has "Test Veil" in hand
    When Alice casts "Test Veil"
    And the stack resolves
    Then Alice has no "Pia Nalaar" in graveyard

  @cr:101.2
  Scenario: A creature that can't be sacrificed leaves the choice to the others
    Given Alice controls "Grizzly Bears", "Hill Giant", "Assault Suit", "Swamp"
    And "Assault Suit" is attached to "Grizzly Bears"
    And Alice has "Innocent Blood" in hand
    When Alice casts "Innocent Blood"
    And the stack resolves
    Then Alice has "Hill Giant" in graveyard
    And Alice controls "Grizzly Bears"

  @cr:702.22j
  Scenario: A blocker with banding can soak up all of a trampler's damage
    Given Alice controls "War Mammoth"
    And Bob controls "Benalish Hero"
    When Alice attacks with "War Mammoth"
    And Bob blocks "War Mammoth" with "Benalish Hero"
    And combat ends
    And Bob answers "combat-damage" with 3 to "Benalish Hero"
    Then Bob has 20 life
