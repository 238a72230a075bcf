Feature: Rulings on much-played triggers and replacement effects

  Scenario: Smothering Tithe asks about each card after all are drawn
    Given Bob controls "Smothering Tithe"
    And Alice controls 4 "Wastes", "Island"
    And Alice has "Divination" in hand
    And Alice will answer "may" with yes
    When Alice casts "Divination"
    And the top of the stack resolves
    Then Alice has 2 cards in hand
    And the stack has 2 objects
    When the stack resolves
    Then Bob controls 1 "Treasure"

  Scenario: Esper Sentinel counts a spell that was cast before it came
    Given Alice controls "Vedalken Orrery"
    And Alice controls "Plains"
    And Alice has "Esper Sentinel" in hand
    And Bob controls 2 "Mountain"
    And Bob has "Shock", "Lightning Bolt" in hand
    When Bob casts "Shock" targeting Alice
    And the stack resolves
    And Alice casts "Esper Sentinel"
    And the stack resolves
    And Bob casts "Lightning Bolt" targeting Alice
    And the stack resolves
    Then "Esper Sentinel" triggered 0 times

  @cr:608.2h
  Scenario: Esper Sentinel asks for its last power
    Given Alice controls "Esper Sentinel", "Glorious Anthem"
    And Alice controls "Island"
    And Alice has "Unsummon" in hand
    And Bob controls "Wastes", "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    And Alice casts "Unsummon" targeting "Esper Sentinel"
    And the stack resolves
    Then Alice has "Filler" in hand

  Scenario: Reanimate goes by the card, not by what it copies
    Given Alice has "Clone" in graveyard
    And Bob controls "Craw Wurm"
    And Alice controls "Swamp"
    And Alice has "Reanimate" in hand
    And Alice will answer "may" with yes
    When Alice casts "Reanimate" targeting "Clone"
    And the stack resolves
    Then Alice has 16 life
    And Alice controls "Craw Wurm"

  Scenario: Eternal Witness may return the spell that brought it back
    Given Alice has "Eternal Witness" in graveyard
    And Alice controls "Swamp"
    And Alice has "Reanimate" in hand
    And Alice will answer "may" with yes
    When Alice casts "Reanimate" targeting "Eternal Witness"
    And the stack resolves
    Then Alice has "Reanimate" in hand

  @cr:608.2b
  Scenario: Victimize with one target left still returns it
    Given Alice controls "Grizzly Bears"
    And Alice has "Hill Giant", "Craw Wurm" in graveyard
    And Alice controls 2 "Wastes", "Swamp"
    And Alice has "Victimize" in hand
    And Bob controls "Swamp"
    And Bob has "Cremate" in hand
    When Alice casts "Victimize" targeting "Hill Giant", "Craw Wurm"
    And Bob casts "Cremate" targeting "Craw Wurm"
    And the stack resolves
    Then Alice controls tapped "Hill Giant"
    And Alice has "Grizzly Bears" in graveyard

  @cr:603.6b
  Scenario: Garruk's Uprising sees the power that an anthem gives at once
    Given Alice controls "Garruk's Uprising", "Glorious Anthem"
    And Alice controls 3 "Wastes", "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:702.136b
  Scenario: Rhythm of the Wild gives a second riot to a creature that has one
    Given Alice controls "Rhythm of the Wild"
    And Alice controls "Mountain", "Forest"
    And Alice has "Zhur-Taa Goblin" in hand
    And Alice will answer "replacement" with ability 1 of "Zhur-Taa Goblin"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Zhur-Taa Goblin"
    And the stack resolves
    Then "Zhur-Taa Goblin" is 4/4

  Scenario: Haste from Rhythm of the Wild outlasts it
    Given Alice controls "Rhythm of the Wild"
    And Alice controls "Wastes", "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob controls "Wastes", "Plains"
    And Bob has "Disenchant" in hand
    And Alice will answer "may" with no
    When Alice casts "Grizzly Bears"
    And the stack resolves
    And Bob casts "Disenchant" targeting "Rhythm of the Wild"
    And the stack resolves
    Then "Grizzly Bears" has haste

  Scenario: Panharmonicon doubles an evoked creature's draws
    Given Alice controls "Panharmonicon"
    And Alice controls 2 "Wastes", "Island"
    And Alice has "Mulldrifter" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Mulldrifter" using evoke
    And the stack resolves
    Then Alice has 4 cards in hand
    And Alice has "Mulldrifter" in graveyard

  @cr:603.2d
  Scenario: Two Panharmonicons make three triggers
    Given Alice controls 2 "Panharmonicon"
    And Alice controls "Wastes", "Forest"
    And Alice has "Elvish Visionary" in hand
    When Alice casts "Elvish Visionary"
    And the stack resolves
    Then Alice has 3 cards in hand

  Scenario: Panharmonicon doubles a trigger on an opponent's creature entering
    Given Bob controls "Panharmonicon", "Soul Warden"
    And Alice controls "Wastes", "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Bob has 22 life

  Scenario: Ancient Greenwarden doesn't double a trigger in a graveyard
    Given Alice controls "Ancient Greenwarden"
    And Alice has "Bloodghast" in graveyard
    And Alice has "Forest" in hand
    When Alice plays "Forest"
    Then the stack has 1 object

  @cr:607.3
  Scenario: Both cards that a doubled Fiend Hunter exiles come back
    Given Alice controls "Panharmonicon"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls "Wastes", 2 "Plains"
    And Alice has "Fiend Hunter" in hand
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "target" with "Grizzly Bears"
    And Alice will answer "target" with "Hill Giant"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Fiend Hunter"
    And the stack resolves
    And Bob casts "Murder" targeting "Fiend Hunter"
    And the stack resolves
    Then Bob controls "Grizzly Bears", "Hill Giant"

  @cr:608.2h
  Scenario: Scute Swarm copies itself after it has died
    Given Alice controls "Scute Swarm", 5 "Forest"
    And Alice has "Island" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice plays "Island"
    And Bob casts "Shock" targeting "Scute Swarm"
    And the stack resolves
    Then Alice controls 1 "Scute Swarm"
    And "Scute Swarm" is a token

  @cr:608.2h
  Scenario: Helm of the Host copies its last wearer after it is destroyed
    Given Alice controls "Helm of the Host", "Grizzly Bears"
    And "Helm of the Host" is attached to "Grizzly Bears"
    And Bob controls "Wastes", "Plains"
    And Bob has "Disenchant" in hand
    When the game advances to Alice's beginning of combat
    And Bob casts "Disenchant" targeting "Helm of the Host"
    And the stack resolves
    Then Alice controls 2 "Grizzly Bears"

  Scenario: Helm of the Host makes nothing once its wearer has died
    Given Alice controls "Helm of the Host", "Grizzly Bears"
    And "Helm of the Host" is attached to "Grizzly Bears"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When the game advances to Alice's beginning of combat
    And Bob casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice does not control "Grizzly Bears"

  @cr:603.10a
  Scenario: Skullclamp draws when it is destroyed together with its wearer
    Given Alice controls "Skullclamp", "Hill Giant"
    And "Skullclamp" is attached to "Hill Giant"
    And Alice controls 3 "Wastes", 3 "Plains"
    And Alice has "Planar Cleansing" in hand
    When Alice casts "Planar Cleansing"
    And the stack resolves
    Then Alice has 2 cards in hand

  @cr:701.10b
  Scenario: Unnatural Growth doubles, and no more
    Given Alice controls "Unnatural Growth", "Craw Wurm"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then "Craw Wurm" is 12/8

  @cr:701.10c
  Scenario: Unnatural Growth doubles a negative power downward
    Given Alice controls "Unnatural Growth", "Grizzly Bears"
    And Bob controls "Forest"
    And Bob has "Shrink" in hand
    When Bob casts "Shrink" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's beginning of combat
    And the stack resolves
    Then "Grizzly Bears" is -6/4

  Scenario: Archivist of Oghma sees an opponent search their own library
    Given Bob controls "Archivist of Oghma"
    And Alice controls "Wastes", "Forest"
    And Alice has "Rampant Growth" in hand
    And Alice will answer "search" with nothing
    When Alice casts "Rampant Growth"
    And the stack resolves
    Then Bob has 21 life
    And Bob has 1 card in hand

  Scenario: Archivist of Oghma doesn't see an opponent search another's library
    Given Bob controls "Archivist of Oghma"
    And Alice controls 3 "Wastes", 2 "Island"
    And Alice has "Bribery" in hand
    And Alice will answer "search" with nothing
    When Alice casts "Bribery" targeting Bob
    And the stack resolves
    Then Bob has 20 life

  @cr:121.2
  Scenario: Narset allows one card of a Divination
    Given Bob controls "Narset, Parter of Veils"
    And Alice controls 2 "Wastes", "Island"
    And Alice has "Divination" in hand
    When Alice casts "Divination"
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:121.3
  Scenario: Narset forbids choosing to draw two cards
    Given Bob controls "Narset, Parter of Veils"
    And Alice controls "Consecrated Sphinx"
    And Bob controls "Wastes", "Island"
    And Bob has "Think Twice" in hand
    When Bob casts "Think Twice"
    And the stack resolves
    Then Alice has 0 cards in hand

  @cr:614.17c
  Scenario: Narset leaves no second draw to dredge
    Given Bob controls "Narset, Parter of Veils"
    And Alice has "Stinkweed Imp" in graveyard
    And Alice controls 2 "Wastes", "Island"
    And Alice has "Divination" in hand
    And Alice will answer "may" with no
    When Alice casts "Divination"
    And the stack resolves
    Then Alice has 1 card in hand
    And Alice has "Stinkweed Imp" in graveyard

  Scenario: Laboratory Maniac's replaced draw loses nothing where nobody can win
    Given Alice controls "Laboratory Maniac"
    And Bob controls "Platinum Angel"
    And Alice's library is empty
    And Alice controls 2 "Wastes", "Island"
    And Alice has "Divination" in hand
    When Alice casts "Divination"
    And the stack resolves
    Then the game is not over

  @cr:603.4
  Scenario: Howling Mine goes by its last state once it has left
    Given Alice controls "Howling Mine"
    And Alice controls "Wastes", "Plains"
    And Alice has "Disenchant" in hand
    When the game advances to Bob's draw
    And Alice casts "Disenchant" targeting "Howling Mine"
    And the stack resolves
    Then Bob has 2 cards in hand

  @cr:704.8
  Scenario: Chasm Skulker counts the +1/+1 counters that it had before it withered
    Given Alice controls "Chasm Skulker"
    And "Chasm Skulker" has 2 +1/+1 counters
    And Alice controls 3 "Wastes", 2 "Swamp"
    And Alice has "Black Sun's Zenith" in hand
    When Alice casts "Black Sun's Zenith" with X=3
    And the stack resolves
    Then Alice controls 2 "Squid"

  Scenario: Krenko makes Goblins by its last power, without the counter
    Given Alice controls "Krenko, Tin Street Kingpin"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice attacks with "Krenko, Tin Street Kingpin"
    And Bob casts "Shock" targeting "Krenko, Tin Street Kingpin"
    And the stack resolves
    And combat ends
    Then Alice controls 1 "Goblin"

  @cr:608.2h
  Scenario: Warstorm Surge's damage is the creature's, with its lifelink, after it has left
    Given Alice controls "Warstorm Surge"
    And Alice controls "Wastes", 2 "Swamp"
    And Alice has "Vampire Nighthawk" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    And Alice will answer "target" with Bob
    When Alice casts "Vampire Nighthawk"
    And the top of the stack resolves
    And Bob casts "Unsummon" targeting "Vampire Nighthawk"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 18 life

  @cr:111.13
  Scenario: Reflections of Littjara's copy isn't created, so it isn't doubled
    Given Alice controls "Parallel Lives"
    And Alice controls 5 "Wastes", "Island", "Forest"
    And Alice has "Reflections of Littjara", "Grizzly Bears" in hand
    And Alice will answer "type" with "Bear"
    When Alice casts "Reflections of Littjara"
    And the stack resolves
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice controls 2 "Grizzly Bears"

  @cr:708.4
  Scenario: Mystic Forge casts a green morph from the library face down
    Given Alice controls "Mystic Forge"
    And Alice has "Woolly Loxodon" on top of her library
    And Alice controls 3 "Wastes"
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    Then "Woolly Loxodon" is face down

  Scenario: Serra Ascendant grows in time to survive the damage that comes with the life
    Given Alice has 29 life
    And Alice controls "Serra Ascendant"
    And Bob controls "Grizzly Bears"
    When Alice attacks with "Serra Ascendant"
    And Bob blocks "Serra Ascendant" with "Grizzly Bears"
    And combat ends
    Then "Serra Ascendant" is 6/6

  @cr:119.9
  Scenario: Sanguine Bond triggers once for each source with lifelink
    Given Alice controls "Sanguine Bond", 2 "Vampire Nighthawk"
    When Alice attacks with 2 "Vampire Nighthawk"
    And combat ends
    Then "Sanguine Bond" triggered 2 times
    And Bob has 12 life

  @cr:702.15e
  Scenario: One lifelinker that hits two things is one gain of life
    Given Alice controls "Ajani's Pridemate", "Craw Wurm", "Loxodon Warhammer"
    And "Loxodon Warhammer" is attached to "Craw Wurm"
    And Bob controls "Grizzly Bears"
    And Alice will answer "combat-damage" with 2 to "Grizzly Bears", 7 to Bob
    When Alice attacks with "Craw Wurm"
    And Bob blocks "Craw Wurm" with "Grizzly Bears"
    And combat ends
    Then "Ajani's Pridemate" is 3/3
    And Alice has 29 life

  Scenario: Life lost to two attackers at once is one loss
    Given Alice controls "Vilis, Broker of Blood"
    And it is Bob's precombat main
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Bob attacks with "Grizzly Bears", "Hill Giant"
    And combat ends
    Then "Vilis, Broker of Blood" triggered 1 time
    And Alice has 5 cards in hand

  Scenario: Professional Face-Breaker makes a Treasure for each player who is hit
    Given the players are Alice, Bob and Carol
    And Alice controls "Professional Face-Breaker", "Grizzly Bears", "Hill Giant"
    When Alice attacks Bob with "Grizzly Bears", "Hill Giant"
    And Alice attacks Carol with "Professional Face-Breaker"
    And combat ends
    Then Alice controls 2 "Treasure"

  @cr:616.1
  Scenario: The damaged player orders Torbran and Fiery Emancipation
    Given Alice controls "Torbran, Thane of Red Fell", "Fiery Emancipation"
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Bob will answer "replacement" with "Fiery Emancipation"
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Bob has 12 life

  @cr:616.1
  Scenario: Torbran adds nothing to damage that is all prevented first
    Given Alice controls "Torbran, Thane of Red Fell"
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Plains"
    And Bob has "Healing Salve" in hand
    And Bob will answer "replacement" with "Healing Salve"
    When Bob casts "Healing Salve" choosing modes 2 targeting Bob
    And the stack resolves
    And Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Bob has 20 life

  Scenario: Gray Merchant gains what all the opponents lost, past their last life
    Given the players are Alice, Bob and Carol
    And Bob has 1 life
    And Alice controls 3 "Wastes", 2 "Swamp"
    And Alice has "Gray Merchant of Asphodel" in hand
    When Alice casts "Gray Merchant of Asphodel"
    And the stack resolves
    Then Alice has 24 life
    And Bob loses

  @cr:603.10a
  Scenario: Morbid Opportunist draws though it dies with the others
    Given Alice controls "Morbid Opportunist", 2 "Grizzly Bears"
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has 1 card in hand

  Scenario: The Gitrog Monster draws once for lands that are milled together
    Given Alice controls "The Gitrog Monster"
    And Alice has 3 "Forest" on top of her library
    And Alice controls "Island"
    And Alice has "Tome Scour" in hand
    When Alice casts "Tome Scour" targeting Alice
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:400.7
  Scenario: Sensei's Divining Top that is bounced in response stays in the hand
    Given Alice controls "Sensei's Divining Top"
    And Alice controls 2 "Island"
    And Alice has "Boomerang" in hand
    When Alice activates ability 2 of "Sensei's Divining Top"
    And Alice casts "Boomerang" targeting "Sensei's Divining Top"
    And the stack resolves
    Then Alice has "Sensei's Divining Top", "Filler" in hand

  Scenario: Rancor doesn't come back from a spell whose target has gone
    Given Alice controls "Grizzly Bears"
    And Alice controls "Forest"
    And Alice has "Rancor" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Rancor" targeting "Grizzly Bears"
    And Bob casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Rancor" in graveyard

  Scenario: Myr Retriever can return another that died with it
    Given Alice controls "Myr Retriever" as "one", "Myr Retriever" as "two"
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Wrath of God" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has 2 "Myr Retriever" in hand

  @cr:303.4f
  Scenario: Sun Titan puts an Aura on a creature with hexproof
    Given Bob controls "Gladecover Scout"
    And Alice has "Pacifism" in graveyard
    And Alice controls 4 "Wastes", 2 "Plains"
    And Alice has "Sun Titan" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Gladecover Scout"
    When Alice casts "Sun Titan"
    And the stack resolves
    Then "Pacifism" is attached to "Gladecover Scout"

  Scenario: Animate Dead falls off a creature with protection from black, which is sacrificed
    Given Alice has "White Knight" in graveyard
    And Alice controls "Wastes", "Swamp"
    And Alice has "Animate Dead" in hand
    When Alice casts "Animate Dead" targeting "White Knight"
    And the stack resolves
    Then Alice has "White Knight", "Animate Dead" in graveyard

  @cr:613.8a
  Scenario: Ashaya's creatures are Mountains without abilities under Blood Moon
    Given Alice controls "Blood Moon", "Ashaya, Soul of the Wild", "Serra Angel", "Glorious Anthem"
    Then "Serra Angel" is a Mountain
    And "Serra Angel" does not have flying
    And "Ashaya, Soul of the Wild" is 1/1

  Scenario: Phyrexian Metamorph as a copy of a noncreature artifact is no creature
    Given Bob controls "Sol Ring"
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Phyrexian Metamorph" in hand
    And Alice will answer "may" with yes
    When Alice casts "Phyrexian Metamorph"
    And the stack resolves
    Then Alice's "Sol Ring" is not a creature

  Scenario: Nezahal returns in time to lift the hand size
    Given Alice controls "Nezahal, Primal Tide"
    And Alice has 12 "Forest" in hand
    When Alice activates "Nezahal, Primal Tide"
    And the stack resolves
    And the turn ends
    Then Alice has 9 cards in hand
    And "Nezahal, Primal Tide" is tapped

  Scenario: Aurelia's second combat follows the first with no main phase between
    Given Alice controls "Aurelia, the Warleader"
    When Alice attacks with "Aurelia, the Warleader"
    And the game advances to Alice's end of combat
    And Alice passes priority
    And Bob passes priority
    Then it is Alice's beginning of combat
    And Bob has 17 life

  Scenario: Oran-Rief counts what is green now, whoever controls it
    Given Alice controls "Forest", "Oran-Rief, the Vastwood"
    And Alice has "Sylvan Paradise" in hand
    And Bob controls "Wastes", "Plains"
    And Bob has "Raise the Alarm" in hand
    When Bob casts "Raise the Alarm"
    And the stack resolves
    And Alice casts "Sylvan Paradise" targeting 2 "Soldier"
    And the stack resolves
    And Alice activates ability 2 of "Oran-Rief, the Vastwood"
    And the stack resolves
    Then "Soldier" is 2/2

  Scenario: Rishkar's Expertise can cast a card that it has just drawn
    Given Alice controls "Grizzly Bears"
    And Alice has "Hill Giant" on top of her library
    And Alice controls 4 "Wastes", 2 "Forest"
    And Alice has "Rishkar's Expertise" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Hill Giant"
    When Alice casts "Rishkar's Expertise"
    And the stack resolves
    Then Alice controls "Hill Giant"

  Scenario: Green Sun's Zenith that is countered stays in the graveyard
    Given Alice controls "Wastes", "Forest"
    And Alice has "Green Sun's Zenith" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Green Sun's Zenith" with X=1
    And Bob casts "Counterspell" targeting "Green Sun's Zenith"
    And the stack resolves
    Then Alice has "Green Sun's Zenith" in graveyard

  Scenario: A copy of Unbreakable Formation wasn't cast, so it gives no counters
    Given Alice controls "Grizzly Bears"
    And Alice controls 2 "Wastes", "Plains", 2 "Island"
    And Alice has "Unbreakable Formation", "Twincast" in hand
    When Alice casts "Unbreakable Formation"
    And Alice casts "Twincast" targeting "Unbreakable Formation"
    And the stack resolves
    Then "Grizzly Bears" is 3/3

  Scenario: Malakir Rebirth brings a stolen creature back to its owner
    Given Bob controls "Grizzly Bears"
    And Alice controls 2 "Wastes", 2 "Mountain", "Swamp"
    And Alice has "Act of Treason", "Malakir Rebirth", "Shock" in hand
    When Alice casts "Act of Treason" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Malakir Rebirth" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob controls tapped "Grizzly Bears"

  @cr:613.7
  Scenario: A later Humility takes away the haste that Anger gives
    Given Alice has "Anger" in graveyard
    And Alice controls "Mountain", "Grizzly Bears"
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Humility" in hand
    When Alice casts "Humility"
    And the stack resolves
    Then "Grizzly Bears" does not have haste
