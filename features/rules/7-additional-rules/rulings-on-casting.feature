Feature: Corners of the keywords for casting, on printed cards

  @cr:707.10
  Scenario: A copy of a kicked spell is kicked
    Given Alice controls 4 "Wastes", "Mountain", 2 "Island"
    And Alice has "Burst Lightning", "Twincast" in hand
    And Alice will answer "may" with no
    When Alice casts "Burst Lightning" using kicker targeting Bob
    And Alice casts "Twincast" targeting "Burst Lightning"
    And the stack resolves
    Then Bob has 12 life

  Scenario: A Clone of a kicked creature is not kicked
    Given Alice controls 6 "Wastes", 2 "Forest", "Island"
    And Alice has "Kavu Titan", "Clone" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Kavu Titan"
    When Alice casts "Kavu Titan" using kicker
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    Then Alice controls 2 "Kavu Titan"
    And the copy of "Kavu Titan" is 2/2
    And the original "Kavu Titan" is 5/5

  @cr:400.7
  Scenario: A kicked creature that is flickered comes back unkicked
    Given Alice controls 3 "Wastes", 2 "Forest", "Plains"
    And Alice has "Kavu Titan", "Cloudshift" in hand
    When Alice casts "Kavu Titan" using kicker
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Kavu Titan"
    And the stack resolves
    Then "Kavu Titan" is 2/2
    And "Kavu Titan" does not have trample

  @cr:601.2f
  Scenario: A reduction comes off the kicker cost too
    Given Alice controls "Goblin Electromancer"
    And Alice controls 3 "Wastes", "Mountain"
    And Alice has "Burst Lightning" in hand
    When Alice casts "Burst Lightning" using kicker targeting Bob
    And the stack resolves
    Then Bob has 16 life

  @cr:702.34a
  Scenario: A spell that was flashed back is exiled when Remand would return it
    Given Alice has "Think Twice" in graveyard
    And Alice controls 2 "Wastes", "Island"
    And Bob controls "Wastes", "Island"
    And Bob has "Remand" in hand
    When Alice casts "Think Twice" using flashback
    And Bob casts "Remand" targeting "Think Twice"
    And the stack resolves
    Then Alice has "Think Twice" in exile
    And Alice has 0 cards in hand
    And Bob has 1 card in hand

  @cr:702.34a
  Scenario: A spell that was flashed back is exiled when Memory Lapse counters it
    Given Alice has "Think Twice" in graveyard
    And Alice controls 2 "Wastes", "Island"
    And Bob controls "Wastes", "Island"
    And Bob has "Memory Lapse" in hand
    When Alice casts "Think Twice" using flashback
    And Bob casts "Memory Lapse" targeting "Think Twice"
    And the stack resolves
    Then Alice has "Think Twice" in exile

  @cr:702.34a
  Scenario: Granted flashback and buyback together end in exile
    Given Alice has "Whispers of the Muse" in graveyard
    And Alice controls 6 "Wastes", 2 "Island"
    And Alice has "Snapcaster Mage" in hand
    And Alice will answer "target" with "Whispers of the Muse"
    And Alice will answer "replacement" with ability 1 of "Whispers of the Muse"
    When Alice casts "Snapcaster Mage"
    And the stack resolves
    And Alice casts "Whispers of the Muse" using flashback and buyback
    And the stack resolves
    Then Alice has "Whispers of the Muse" in exile
    And Alice has 1 card in hand

  Scenario: Granted flashback lets X be chosen
    Given Alice has "Blaze" in graveyard
    And Alice controls 4 "Wastes", "Island", "Mountain"
    And Alice has "Snapcaster Mage" in hand
    When Alice casts "Snapcaster Mage"
    And the stack resolves
    And Alice casts "Blaze" using flashback with X=3 targeting Bob
    And the stack resolves
    Then Bob has 17 life
    And Alice has "Blaze" in exile

  @cr:118.6
  Scenario: Granted flashback can't pay for a card without a mana cost
    Given Alice has "Ancestral Vision" in graveyard
    And Alice controls "Wastes", 5 "Island"
    And Alice has "Snapcaster Mage" in hand
    When Alice casts "Snapcaster Mage"
    And the stack resolves
    Then Alice cannot cast "Ancestral Vision" in graveyard because of cost

  Scenario: Granted flashback on a split card costs what the chosen half does
    Given Alice has "Fire // Ice" in graveyard
    And Bob controls "Grizzly Bears"
    And Alice controls 2 "Wastes", 2 "Island"
    And Alice has "Snapcaster Mage" in hand
    When Alice casts "Snapcaster Mage"
    And the stack resolves
    And Alice casts "Ice" using flashback targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is tapped
    And Alice has "Fire // Ice" in exile

  @cr:702.85a
  Scenario: Cascade uses the X of a spell that has been countered
    Given Alice controls "Maelstrom Nexus"
    And Alice has "Hill Giant" on top of her library
    And Alice controls 4 "Wastes", "Mountain"
    And Alice has "Blaze" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "may" with yes
    When Alice casts "Blaze" with X=4 targeting Bob
    And Bob casts "Counterspell" targeting "Blaze"
    And the stack resolves
    Then Alice controls "Hill Giant"
    And Bob has 20 life

  @cr:709.4b
  Scenario: Cascade passes over a split card whose halves add up to too much
    Given Alice has "Fire // Ice", "Grizzly Bears" on top of her library
    And Alice controls 2 "Wastes", "Mountain", "Forest"
    And Alice has "Bloodbraid Elf" in hand
    And Alice will answer "may" with yes
    When Alice casts "Bloodbraid Elf"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Alice has "Fire // Ice" in library

  @cr:118.6a
  Scenario: Cascade may cast a card that has no mana cost
    Given Alice has "Ancestral Vision" on top of her library
    And Alice controls 2 "Wastes", "Mountain", "Forest"
    And Alice has "Bloodbraid Elf" in hand
    And Alice will answer "may" with yes
    And Alice will answer "target" with Alice
    When Alice casts "Bloodbraid Elf"
    And the stack resolves
    Then Alice has 3 cards in hand

  Scenario: Cascade with nothing to find puts the whole library back
    Given Alice's library is 3 "Forest"
    And Alice controls 2 "Wastes", "Mountain", "Forest"
    And Alice has "Bloodbraid Elf" in hand
    When Alice casts "Bloodbraid Elf"
    And the stack resolves
    Then Alice has 3 cards in library
    And Alice has 0 cards in exile

  @cr:702.40a
  Scenario: Storm counts countered spells and those of other players, and no copies
    Given Alice controls "Wastes", 2 "Mountain"
    And Alice has "Shock", "Grapeshot" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "may" with no
    And Alice will answer "may" with no
    When Alice casts "Shock" targeting Bob
    And Bob casts "Counterspell" targeting "Shock"
    And the stack resolves
    And Alice casts "Grapeshot" targeting Bob
    And the stack resolves
    Then Bob has 17 life

  @cr:702.40a
  Scenario: Storm still copies a spell that has been countered
    Given Alice controls "Wastes", 2 "Mountain"
    And Alice has "Shock", "Grapeshot" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "may" with no
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    And Alice casts "Grapeshot" targeting Bob
    And Bob casts "Counterspell" targeting "Grapeshot"
    And the stack resolves
    Then Bob has 17 life

  @cr:702.56a
  Scenario: Replicate copies a spell that has been countered
    Given Alice controls 3 "Wastes", 3 "Mountain"
    And Alice has "Pyromatics" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "may" with no
    And Alice will answer "may" with no
    When Alice casts "Pyromatics" using replicate 2 times targeting Bob
    And Bob casts "Counterspell" targeting "Pyromatics"
    And the stack resolves
    Then Bob has 18 life

  @cr:702.153a
  Scenario: Casualty copies a spell that has been returned to hand
    Given Alice controls "Grizzly Bears"
    And Alice controls "Wastes", "Island"
    And Alice has "A Little Chat" in hand
    And Bob controls "Wastes", "Island"
    And Bob has "Remand" in hand
    When Alice casts "A Little Chat" using casualty
    And Bob casts "Remand" targeting "A Little Chat"
    And the stack resolves
    Then Alice has "A Little Chat", "Filler" in hand
    And Alice has "Grizzly Bears" in graveyard

  @cr:702.88a
  Scenario: A countered spell doesn't rebound
    Given Alice controls 2 "Wastes", "Mountain"
    And Alice has "Staggershock" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Staggershock" targeting Bob
    And Bob casts "Counterspell" targeting "Staggershock"
    And the stack resolves
    Then Alice has "Staggershock" in graveyard

  @cr:702.88a
  Scenario: A spell whose target has gone doesn't rebound
    Given Bob controls "Grizzly Bears"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Staggershock" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Staggershock" targeting "Grizzly Bears"
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Staggershock" in graveyard

  @cr:616.1
  Scenario: Rebound can be chosen ahead of Rest in Peace
    Given Bob controls "Rest in Peace"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Staggershock" in hand
    And Alice will answer "replacement" with "Staggershock"
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice casts "Staggershock" targeting Bob
    And the stack resolves
    And the game advances to Alice's upkeep
    And the stack resolves
    Then Bob has 16 life
    And Alice has "Staggershock" in exile

  @cr:616.1
  Scenario: Rest in Peace chosen first leaves nothing to rebound
    Given Bob controls "Rest in Peace"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Staggershock" in hand
    And Alice will answer "replacement" with "Rest in Peace"
    When Alice casts "Staggershock" targeting Bob
    And the stack resolves
    And the game advances to Alice's upkeep
    Then the stack is empty
    And Bob has 18 life

  @cr:702.27a
  Scenario: Buyback can be chosen ahead of Rest in Peace
    Given Bob controls "Rest in Peace"
    And Alice controls 5 "Wastes", "Island"
    And Alice has "Whispers of the Muse" in hand
    And Alice will answer "replacement" with "Whispers of the Muse"
    When Alice casts "Whispers of the Muse" using buyback
    And the stack resolves
    Then Alice has "Whispers of the Muse" in hand

  @cr:702.35a
  Scenario: Madness can be chosen ahead of Leyline of the Void
    Given Bob controls "Leyline of the Void"
    And Alice has "Fiery Temper" in hand
    And Alice controls 2 "Wastes", "Mountain", "Swamp"
    And Alice has "Mind Rot" in hand
    And Alice will answer "replacement" with "Fiery Temper"
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice casts "Mind Rot" targeting Alice
    And the stack resolves
    Then Bob has 17 life
    And Alice has "Fiery Temper" in exile

  @cr:514.3a
  Scenario: Madness works for a card discarded in cleanup
    Given Alice has "Fiery Temper", 7 "Forest" in hand
    And Alice controls "Mountain"
    And Alice will answer "discard" with "Fiery Temper"
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When the turn ends
    Then Bob has 17 life
    And Alice has "Fiery Temper" in graveyard

  @cr:702.35a
  Scenario: A card with madness triggers what watches for discards
    Given Bob controls "Megrim"
    And Alice has "Fiery Temper" in hand
    And Alice controls 2 "Wastes", "Swamp"
    And Alice has "Mind Rot" in hand
    And Alice will answer "may" with no
    When Alice casts "Mind Rot" targeting Alice
    And the stack resolves
    Then Alice has 18 life
    And Alice has "Fiery Temper" in graveyard

  @cr:601.2f
  Scenario: A madness cost is raised by a tax
    Given Bob controls "Thalia, Guardian of Thraben"
    And Alice has "Fiery Temper" in hand
    And Alice controls "Putrid Imp", "Mountain"
    When Alice activates "Putrid Imp"
    And the stack resolves
    Then Alice has "Fiery Temper" in graveyard
    And Bob has 20 life

  @cr:702.62a
  Scenario: A suspended card stays in exile if its last trigger is countered
    Given Alice has "Rift Bolt" in hand
    And Alice controls "Mountain"
    And Bob controls "Island"
    And Bob has "Stifle" in hand
    When Alice uses suspend of "Rift Bolt"
    And the game advances to Alice's upkeep
    And the top of the stack resolves
    And Bob casts "Stifle" targeting "Rift Bolt"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then the stack is empty
    And Alice has "Rift Bolt" in exile

  @cr:601.2f
  Scenario: A spell cast from suspend still pays a tax
    Given Bob controls "Thalia, Guardian of Thraben"
    And Alice has "Rift Bolt" in hand
    And Alice controls "Mountain"
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice uses suspend of "Rift Bolt"
    And the game advances to Alice's upkeep
    And the stack resolves
    Then Bob has 17 life
    And "Mountain" is tapped

  @cr:702.62c
  Scenario: A card can't be suspended while Rule of Law stops it being cast
    Given Bob controls "Rule of Law"
    And Alice has "Rift Bolt" in hand
    And Alice controls "Mountain"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice cannot use suspend of "Rift Bolt" because of restriction

  Scenario: Teferi stops an opponent's cascade from casting anything
    Given Bob controls "Teferi, Time Raveler"
    And Alice has "Grizzly Bears" on top of her library
    And Alice controls 2 "Wastes", "Mountain", "Forest"
    And Alice has "Bloodbraid Elf" in hand
    When Alice casts "Bloodbraid Elf"
    And the stack resolves
    Then Alice does not control "Grizzly Bears"
    And Alice controls "Bloodbraid Elf"

  @cr:702.96b
  Scenario: An overloaded spell reaches what has hexproof
    Given Bob controls "Gladecover Scout", "Grizzly Bears"
    And Alice controls "Hill Giant"
    And Alice controls 6 "Wastes", "Island"
    And Alice has "Cyclonic Rift" in hand
    When Alice casts "Cyclonic Rift" using overload
    And the stack resolves
    Then Bob has "Gladecover Scout", "Grizzly Bears" in hand
    And Alice controls "Hill Giant"

  @cr:702.96c
  Scenario: A copy of an overloaded spell is overloaded
    Given Bob controls "Craw Wurm"
    And Alice controls "Wastes", "Mountain", 2 "Island"
    And Alice has "Electrickery", "Twincast" in hand
    When Alice casts "Electrickery" using overload
    And Alice casts "Twincast" targeting "Electrickery"
    And the stack resolves
    Then "Craw Wurm" has 2 damage

  @cr:702.109a
  Scenario: A Clone of a dashed creature has no haste and stays
    Given Alice controls 4 "Wastes", "Mountain", "Island"
    And Alice has "Mardu Scout", "Clone" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Mardu Scout"
    When Alice casts "Mardu Scout" using dash
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice controls 1 "Mardu Scout"
    And Alice has "Mardu Scout" in hand
    And "Mardu Scout" does not have haste

  @cr:702.109a
  Scenario: A dashed creature that has lost its abilities still goes back
    Given Alice controls "Wastes", "Mountain"
    And Alice has "Mardu Scout" in hand
    And Bob controls "Wastes", "Island"
    And Bob has "Turn to Frog" in hand
    When Alice casts "Mardu Scout" using dash
    And the stack resolves
    And Bob casts "Turn to Frog" targeting "Mardu Scout"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice has "Mardu Scout" in hand

  @cr:702.152a
  Scenario: A copy of a blitzed spell is sacrificed and draws too
    Given Alice controls "Wastes", "Mountain", "Forest", "Island"
    And Alice has "Mayhem Patrol", "Double Major" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Mayhem Patrol" using blitz
    And Alice casts "Double Major" targeting "Mayhem Patrol"
    And the stack resolves
    Then Alice controls 2 "Mayhem Patrol"
    And "Mayhem Patrol" has haste
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice does not control "Mayhem Patrol"
    And Alice has 2 cards in hand

  @cr:702.74a
  Scenario: An evoked creature that is flickered in response stays and draws again
    Given Alice controls 2 "Wastes", "Island", "Plains"
    And Alice has "Mulldrifter", "Cloudshift" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Mulldrifter" using evoke
    And the top of the stack resolves
    And Alice casts "Cloudshift" targeting "Mulldrifter"
    And the stack resolves
    Then Alice controls "Mulldrifter"
    And Alice has 4 cards in hand

  Scenario: Torpor Orb stops the sacrifice of an evoked creature
    Given Bob controls "Torpor Orb"
    And Alice controls 2 "Wastes", "Island"
    And Alice has "Mulldrifter" in hand
    When Alice casts "Mulldrifter" using evoke
    And the stack resolves
    Then Alice controls "Mulldrifter"
    And Alice has 0 cards in hand

  @cr:702.103b
  Scenario: A bestowed spell isn't a creature spell
    Given Alice controls "Grizzly Bears"
    And Bob has "Essence Scatter" in hand
    And Alice controls "Wastes", "Mountain"
    And Alice has "Nyxborn Rollicker" in hand
    And Bob controls "Wastes", "Island"
    When Alice casts "Nyxborn Rollicker" using bestow targeting "Grizzly Bears"
    Then Bob cannot cast "Essence Scatter" targeting "Nyxborn Rollicker" because of target

  @cr:702.103f
  Scenario: A bestowed Aura survives the Wrath that kills its creature
    Given Alice controls "Grizzly Bears"
    And Alice controls 3 "Wastes", "Mountain", 2 "Plains"
    And Alice has "Nyxborn Rollicker", "Wrath of God" in hand
    When Alice casts "Nyxborn Rollicker" using bestow targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Wrath of God"
    And the stack resolves
    Then "Nyxborn Rollicker" is a creature
    And Alice has "Grizzly Bears" in graveyard

  @cr:702.103f
  Scenario: A bestowed Aura becomes a creature when its host gains protection
    Given Alice controls "Grizzly Bears"
    And Alice controls "Wastes", "Mountain", "Plains"
    And Alice has "Nyxborn Rollicker", "Gods Willing" in hand
    And Alice will answer "color" with red
    And Alice will answer "scry" with nothing
    When Alice casts "Nyxborn Rollicker" using bestow targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Gods Willing" targeting "Grizzly Bears"
    And the stack resolves
    Then "Nyxborn Rollicker" is a creature
    And "Grizzly Bears" is 2/2

  @cr:702.103b
  Scenario: A bestowed spell triggers prowess
    Given Alice controls "Monastery Swiftspear"
    And Alice controls "Wastes", "Mountain"
    And Alice has "Nyxborn Rollicker" in hand
    When Alice casts "Nyxborn Rollicker" using bestow targeting "Monastery Swiftspear"
    And the stack resolves
    Then "Monastery Swiftspear" is 3/4

  @cr:702.175a
  Scenario: Offspring makes its token though the parent has died
    Given Alice controls 3 "Wastes", "Mountain"
    And Alice has "Coruscation Mage" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Coruscation Mage" using offspring
    And the top of the stack resolves
    And Bob casts "Shock" targeting "Coruscation Mage"
    And the stack resolves
    Then "Coruscation Mage" is 1/1
    And Alice has "Coruscation Mage" in graveyard

  @cr:702.157a
  Scenario: Squad makes its tokens though the original has died
    Given Alice controls 7 "Wastes", "Plains"
    And Alice has "Ultramarines Honour Guard" in hand
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    When Alice casts "Ultramarines Honour Guard" using squad 2 times
    And the top of the stack resolves
    And Bob casts "Murder" targeting "Ultramarines Honour Guard"
    And the stack resolves
    Then Alice controls 2 "Ultramarines Honour Guard"

  @cr:707.10
  Scenario: A copy of a spell with a promised gift gives to the same opponent
    Given the players are Alice, Bob and Carol
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls 2 "Wastes", "Swamp", 2 "Island"
    And Alice has "Nocturnal Hunger", "Twincast" in hand
    And Alice will answer "choose" with Carol
    And Alice will answer "may" with yes
    And Alice will answer "target" with "Hill Giant"
    When Alice casts "Nocturnal Hunger" using gift targeting "Grizzly Bears"
    And Alice casts "Twincast" targeting "Nocturnal Hunger"
    And the stack resolves
    Then Carol controls 2 "Food"
    And Alice has 20 life
    And Bob has "Grizzly Bears", "Hill Giant" in graveyard

  @cr:707.10
  Scenario: A copy of a converge spell has no colors spent
    Given Alice controls "Plains", "Forest", "Swamp", "Mountain"
    And Alice has "Unified Front" in hand
    And Bob controls 2 "Island"
    And Bob has "Twincast" in hand
    When Alice casts "Unified Front"
    And Bob casts "Twincast" targeting "Unified Front"
    And the stack resolves
    Then Alice controls 4 "Kor Ally"
    And Bob does not control "Kor Ally"

  @cr:702.51b
  Scenario: Convoke pays what Trinisphere adds
    Given Bob controls "Trinisphere"
    And Alice controls 3 "Grizzly Bears"
    And Bob controls "Hill Giant"
    And Alice has "Gather Courage" in hand
    When Alice casts "Gather Courage" targeting "Hill Giant" paying with 3 "Grizzly Bears"
    And the stack resolves
    Then "Hill Giant" is 5/5

  @cr:715.3d
  Scenario: An Adventure that is countered goes to the graveyard
    Given Alice controls "Wastes", "Mountain"
    And Alice has "Bonecrusher Giant" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Stomp" targeting Bob
    And Bob casts "Counterspell" targeting "Stomp"
    And the stack resolves
    Then Alice has "Bonecrusher Giant" in graveyard

  @cr:715.3d
  Scenario: An Adventure still goes on its adventure under Rest in Peace
    Given Bob controls "Rest in Peace", "Grizzly Bears"
    And Alice controls 2 "Wastes", 3 "Island"
    And Alice has "Brazen Borrower" in hand
    When Alice casts "Petty Theft" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Brazen Borrower"
    And the stack resolves
    Then Alice controls "Brazen Borrower"

  @cr:702.170d
  Scenario: A plotted card with flash is cast only as a sorcery
    Given Alice has "Djinn of Fool's Fall" in hand
    And Alice controls "Vedalken Orrery"
    And Alice controls 3 "Wastes", "Island"
    When Alice uses plot of "Djinn of Fool's Fall"
    And the game advances to Bob's upkeep
    Then Alice cannot cast "Djinn of Fool's Fall" in exile because of timing

  @cr:702.143a
  Scenario: A foretold instant is cast in the next player's turn
    Given Alice has "Demon Bolt" in hand
    And Bob controls "Hill Giant"
    And Alice controls 2 "Wastes", "Mountain"
    When Alice uses foretell of "Demon Bolt"
    And the game advances to Bob's upkeep
    And Alice casts "Demon Bolt" targeting "Hill Giant"
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard

  @cr:702.138b
  Scenario: An escaped Uro stays, and a flickered one is sacrificed
    Given Alice has "Uro, Titan of Nature's Wrath", 5 "Filler" in graveyard
    And Alice controls 2 "Forest", 2 "Island", "Plains"
    And Alice has "Cloudshift" in hand
    And Alice will answer "order-triggers" with any order
    And Alice will answer "order-triggers" with any order
    When Alice casts "Uro, Titan of Nature's Wrath" using escape
    And the stack resolves
    Then Alice controls "Uro, Titan of Nature's Wrath"
    When Alice casts "Cloudshift" targeting "Uro, Titan of Nature's Wrath"
    And the stack resolves
    Then Alice has "Uro, Titan of Nature's Wrath" in graveyard
    And Alice has 26 life

  @cr:702.61b
  Scenario: Split second leaves turning face up open
    Given Alice has "Woolly Loxodon" in hand
    And Alice controls 8 "Wastes", "Forest"
    And Bob controls "Wastes", "Mountain"
    And Bob has "Sudden Shock" in hand
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    And Bob casts "Sudden Shock" targeting "Woolly Loxodon"
    And Alice turns "Woolly Loxodon" face up
    And the stack resolves
    Then "Woolly Loxodon" has 2 damage

  @cr:702.37e
  Scenario: A face-down creature under Humility can't be turned up by morph
    Given Bob controls "Humility"
    And Alice controls 8 "Wastes", "Forest"
    And Alice has "Woolly Loxodon" in hand
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    Then Alice cannot turn "Woolly Loxodon" face up because of restriction

  @cr:701.40b
  Scenario: A manifested creature under Humility can be turned up for its mana cost
    Given Bob controls "Humility"
    And Alice has "Grizzly Bears" on top of her library
    And Alice controls 2 "Wastes", "Plains", "Forest"
    And Alice has "Soul Summons" in hand
    When Alice casts "Soul Summons"
    And the stack resolves
    And Alice turns "Grizzly Bears" face up
    Then "Grizzly Bears" is face up
    And "Grizzly Bears" is 1/1

  @cr:702.37b
  Scenario: A manifested megamorph turned up for its mana cost gets no counter
    Given Alice has "Sandstorm Charger" on top of her library
    And Alice controls 5 "Wastes", 2 "Plains"
    And Alice has "Soul Summons" in hand
    When Alice casts "Soul Summons"
    And the stack resolves
    And Alice turns "Sandstorm Charger" face up using manifest
    Then "Sandstorm Charger" is 3/4

  Scenario: A manifested instant that is flickered stays in exile
    Given Alice has "Lightning Bolt" on top of her library
    And Alice controls "Wastes", 2 "Plains"
    And Alice has "Soul Summons", "Cloudshift" in hand
    When Alice casts "Soul Summons"
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Lightning Bolt"
    And the stack resolves
    Then Alice has "Lightning Bolt" in exile

  @cr:708.2
  Scenario: A face-down creature's own death trigger doesn't exist
    Given Alice has "Doomed Traveler" on top of her library
    And Alice controls "Wastes", "Plains"
    And Alice has "Soul Summons" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Soul Summons"
    And the stack resolves
    And Bob casts "Shock" targeting "Doomed Traveler"
    And the stack resolves
    Then Alice does not control "Spirit"
    And Alice has "Doomed Traveler" in graveyard

  @cr:707.2
  Scenario: A Clone of a face-down creature is a face-up 2/2 without abilities
    Given Alice controls 6 "Wastes", "Island"
    And Alice has "Woolly Loxodon", "Clone" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Woolly Loxodon"
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    Then Alice controls 2 creatures
    And Alice controls 1 face down creature
    And Alice controls 0 blue creatures

  @cr:718.3b
  Scenario: A prototyped creature's Clone is small too
    Given Alice controls 5 "Wastes", "Mountain", "Island"
    And Alice has "Blitz Automaton", "Clone" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Blitz Automaton"
    When Alice casts "Blitz Automaton" using prototype
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    Then Alice controls 2 "Blitz Automaton"
    And "Blitz Automaton" is 3/2
    And "Blitz Automaton" is red
    And "Blitz Automaton" has mana value 3

  Scenario: A prototyped creature that is flickered comes back large
    Given Alice controls 2 "Wastes", "Mountain", "Plains"
    And Alice has "Blitz Automaton", "Cloudshift" in hand
    When Alice casts "Blitz Automaton" using prototype
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Blitz Automaton"
    And the stack resolves
    Then "Blitz Automaton" is 6/4
    And "Blitz Automaton" is colorless

  @cr:712.8e
  Scenario: Emerge counts the mana value of a transformed creature's front
    Given Alice controls "Insectile Aberration"
    And Alice controls 4 "Wastes", "Island"
    And Alice has "Wretched Gryff" in hand
    When Alice casts "Wretched Gryff" using emerge
    And the stack resolves
    Then Alice controls "Wretched Gryff"
    And Alice has "Delver of Secrets" in graveyard

  @cr:702.185a
  Scenario: A warped creature that is flickered stays
    Given Alice controls 3 "Wastes", "Plains"
    And Alice has "Bygone Colossus", "Cloudshift" in hand
    When Alice casts "Bygone Colossus" using warp
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Bygone Colossus"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice controls "Bygone Colossus"

  @cr:702.137a
  Scenario: Spectacle is open after a loss of life that has been made up
    Given Alice controls 2 "Mountain"
    And Alice has "Shock", "Skewer the Critics" in hand
    And Bob controls 2 "Wastes", 2 "Plains"
    And Bob has "Angel's Mercy" in hand
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    And Bob casts "Angel's Mercy"
    And the stack resolves
    And Alice casts "Skewer the Critics" using spectacle targeting Bob
    And the stack resolves
    Then Bob has 22 life

  @cr:702.113a
  Scenario: An awakened land stays a creature in later turns, and keeps its mana
    Given Alice controls "Forest"
    And Alice controls 5 "Wastes", "Island"
    And Alice has "Coastal Discovery" in hand
    When Alice casts "Coastal Discovery" using awaken targeting "Forest" paying with 5 "Wastes", "Island"
    And the stack resolves
    And the game advances to Bob's upkeep
    And Alice taps "Forest" for {G}
    Then "Forest" is 4/4
    And "Forest" is colorless

  @cr:702.102d
  Scenario: A fused spell does the half whose target is left
    Given Bob controls "Ornithopter", "Glorious Anthem"
    And Alice controls "Wastes", "Mountain", "Plains"
    And Alice has "Wear // Tear" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Wear // Tear" using fuse targeting "Ornithopter", "Glorious Anthem"
    And Bob casts "Unsummon" targeting "Ornithopter"
    And the stack resolves
    Then Bob has "Glorious Anthem" in graveyard
    And Bob has "Ornithopter" in hand

  @cr:702.66a
  Scenario: Delve pays a tax as well
    Given Bob controls "Thalia, Guardian of Thraben"
    And Alice has 8 "Filler" in graveyard
    And Alice controls "Island"
    And Alice has "Treasure Cruise" in hand
    When Alice casts "Treasure Cruise" paying with "Island", 8 "Filler"
    And the stack resolves
    Then Alice has 3 cards in hand
    And Alice has 8 cards in exile

  @cr:702.94a
  Scenario: A miracle isn't offered for the second card of a draw
    Given Alice has "Forest", "Thunderous Wrath" on top of her library
    And Alice controls 2 "Wastes", "Mountain", "Island"
    And Alice has "Divination" in hand
    When Alice casts "Divination"
    And the stack resolves
    Then Alice has "Thunderous Wrath" in hand
    And Alice was never asked "may"

  @cr:702.94a
  Scenario: A dredged draw leaves the next one as the first, for a miracle
    Given Alice has "Stinkweed Imp" in graveyard
    And Alice has 5 "Forest", "Thunderous Wrath" on top of her library
    And Alice controls 2 "Wastes", "Mountain", "Island"
    And Alice has "Divination" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice casts "Divination"
    And the stack resolves
    Then Bob has 15 life
    And Alice has "Stinkweed Imp" in hand
