Feature: Corners of what counts as one event, and of finding a card again

  @cr:400.7f
  Scenario: An Aura finds itself in the graveyard after its creature has died
    Given Alice controls "Grizzly Bears", "Angelic Destiny"
    And "Angelic Destiny" is attached to "Grizzly Bears"
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Angelic Destiny" in hand

  @cr:400.7f
  Scenario: An Aura that is destroyed with its creature finds itself too
    Given Alice controls "Grizzly Bears", "Angelic Destiny"
    And "Angelic Destiny" is attached to "Grizzly Bears"
    And Alice controls 3 "Wastes", 3 "Plains"
    And Alice has "Planar Cleansing" in hand
    When Alice casts "Planar Cleansing"
    And the stack resolves
    Then Alice has "Angelic Destiny" in hand

  @cr:400.7
  Scenario: A card that has left the graveyard and come back isn't found by undying
    Given Alice controls "Young Wolf"
    And Alice controls "Forest", "Island"
    And Alice has "Noxious Revival", "Thought Scour" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Young Wolf"
    And the top of the stack resolves
    And Alice casts "Noxious Revival" targeting "Young Wolf"
    And the top of the stack resolves
    And Alice casts "Thought Scour" targeting Alice
    And the stack resolves
    Then Alice has "Young Wolf" in graveyard

  @cr:603.7c
  Scenario: A creature that leaves the end step's exile isn't brought back
    Given Bob controls "Grizzly Bears"
    And Alice controls "Wastes", 2 "Plains"
    And Alice has "Flickerwisp" in hand
    And Bob controls "Plains"
    And Bob has "Pull from Eternity" in hand
    And Alice will answer "target" with "Grizzly Bears"
    When Alice casts "Flickerwisp"
    And the stack resolves
    And Bob casts "Pull from Eternity" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard

  Scenario: A fight between two lifelinkers of one player is two gains
    Given Alice controls "Ajani's Pridemate", "Baneslayer Angel", "Child of Night"
    And Alice controls 4 "Wastes", 2 "Mountain"
    And Alice has "Blood Feud" in hand
    When Alice casts "Blood Feud" targeting "Baneslayer Angel", "Child of Night"
    And the stack resolves
    Then Alice has 27 life
    And "Ajani's Pridemate" triggered 2 times

  Scenario: Two kinds of token from one instruction enter together
    Given Alice controls "Wurmcoil Engine", "Woodland Champion"
    And Bob controls "Wastes", 2 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Wurmcoil Engine"
    And the stack resolves
    Then "Woodland Champion" triggered 1 time
    And "Woodland Champion" is 4/4

  Scenario: Investigating three times is three events
    Given Alice controls "Woodland Champion"
    And Alice controls 3 "Wastes", 2 "Island"
    And Alice has "Confirm Suspicions" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    And Alice casts "Confirm Suspicions" targeting "Shock"
    And the stack resolves
    Then "Woodland Champion" triggered 3 times

  @cr:101.4
  Scenario: Creatures that each player sacrifices die together
    Given Alice controls "Blood Artist"
    And Bob controls "Grizzly Bears"
    And Alice controls "Swamp"
    And Alice has "Innocent Blood" in hand
    And Alice will answer "target" with Bob
    And Alice will answer "target" with Bob
    When Alice casts "Innocent Blood"
    And the stack resolves
    Then Bob has 18 life

  Scenario: Living Death's creatures enter together, and see each other
    Given Alice has "Soul Warden" in graveyard
    And Bob has "Grizzly Bears" in graveyard
    And Alice controls 3 "Wastes", 2 "Swamp"
    And Alice has "Living Death" in hand
    When Alice casts "Living Death"
    And the stack resolves
    Then Alice has 21 life

  Scenario: Creatures that Show and Tell puts in don't see each other as they enter
    Given Alice has "Clone" in hand
    And Bob has "Craw Wurm" in hand
    And Alice controls 2 "Wastes", "Island"
    And Alice has "Show and Tell" in hand
    And Alice will answer "may" with yes
    And Bob will answer "may" with yes
    When Alice casts "Show and Tell"
    And the stack resolves
    Then Alice has "Clone" in graveyard
    And Bob controls "Craw Wurm"

  Scenario: The cards that dredge mills are one event
    Given Alice controls "Sidisi, Brood Tyrant"
    And Alice has "Stinkweed Imp" in graveyard
    And Alice has 2 "Grizzly Bears" on top of her library
    And Alice controls "Wastes", "Island"
    And Alice has "Think Twice" in hand
    And Alice will answer "may" with yes
    When Alice casts "Think Twice"
    And the stack resolves
    Then Alice controls 1 "Zombie"

  Scenario: Surveilled cards go to the graveyard together
    Given Alice controls "The Gitrog Monster"
    And Alice has 2 "Forest" on top of her library
    And Alice controls "Wastes", "Island", "Swamp"
    And Alice has "Notion Rain" in hand
    And Alice will answer "surveil" with 2 "Forest"
    When Alice casts "Notion Rain"
    And the stack resolves
    Then Alice has 3 cards in hand

  @cr:122.6
  Scenario: Entering with counters is having them put on
    Given Alice controls "Wildwood Scourge"
    And "Wildwood Scourge" has 1 +1/+1 counter
    And Alice controls "Wastes"
    And Alice has "Arcbound Worker" in hand
    When Alice casts "Arcbound Worker"
    And the stack resolves
    Then "Wildwood Scourge" is 2/2

  @cr:120.3d
  Scenario: Wither's counters are put by the source's controller
    Given Alice controls "Hapatra, Vizier of Poisons", "Glistener Elf"
    And Bob controls "Craw Wurm"
    When Alice attacks with "Glistener Elf"
    And Bob blocks "Glistener Elf" with "Craw Wurm"
    And combat ends
    Then Alice controls 1 "Snake"

  @cr:122.6a
  Scenario: Persist's counter is put by the player under whom it returns
    Given Alice controls "Hapatra, Vizier of Poisons", "Kitchen Finks"
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "order-triggers" with any order
    When Bob casts "Shock" targeting "Kitchen Finks"
    And the stack resolves
    Then Alice controls 1 "Snake"

  Scenario: Doubling Season doubles wither from a spell, and not from combat
    Given Bob controls "Doubling Season", "Craw Wurm"
    And Alice controls "Glistener Elf"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Puncture Blast" in hand
    When Alice attacks with "Glistener Elf"
    And Bob blocks "Glistener Elf" with "Craw Wurm"
    And combat ends
    Then "Craw Wurm" has 1 -1/-1 counter
    When Alice casts "Puncture Blast" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in graveyard

  Scenario: Doubling Season doesn't double the counter that is a cost
    Given Alice controls "Doubling Season", tapped "Devoted Druid"
    When Alice activates ability 2 of "Devoted Druid"
    And the stack resolves
    Then "Devoted Druid" has 1 -1/-1 counter

  Scenario: Doubling Season doubles the counters of a land that is played
    Given Alice controls "Doubling Season"
    And Alice has "Gemstone Mine" in hand
    When Alice plays "Gemstone Mine"
    Then "Gemstone Mine" has 6 mining counters

  Scenario: Doubling Season doesn't double the time counters of a card in exile
    Given Alice controls "Doubling Season"
    And Alice has "Rift Bolt" in hand
    And Alice controls "Mountain"
    When Alice uses suspend of "Rift Bolt"
    Then "Rift Bolt" in exile has 1 time counter

  @cr:603.2e
  Scenario: A permanent that enters tapped doesn't become tapped
    Given Bob controls "Authority of the Consuls"
    And Alice controls "Swamp"
    And Alice has "Night Market Lookout" in hand
    When Alice casts "Night Market Lookout"
    And the stack resolves
    Then Bob has 21 life
    And Alice has 20 life

  Scenario: A creature with vigilance attacks without becoming tapped
    Given Alice controls "Night Market Lookout", "Always Watching"
    When Alice attacks with "Night Market Lookout"
    And combat ends
    Then Bob has 18 life
    And Alice has 20 life

  @cr:701.19a
  Scenario: Regeneration's tapping is becoming tapped
    Given Alice controls "Night Market Lookout"
    And Alice controls "Plains"
    And Alice has "Death Ward" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Death Ward" targeting "Night Market Lookout"
    And the stack resolves
    And Bob casts "Shock" targeting "Night Market Lookout"
    And the stack resolves
    Then Bob has 19 life

  @cr:121.5
  Scenario: A card that a search puts in the hand isn't drawn
    Given Bob controls "Sheoldred, the Apocalypse"
    And Alice controls "Wastes", "Swamp"
    And Alice has "Demonic Tutor" in hand
    When Alice casts "Demonic Tutor"
    And the stack resolves
    Then Alice has 20 life

  Scenario: Transforming isn't entering
    Given Alice controls "Soul Warden", "Thraben Gargoyle"
    And Alice controls 6 "Wastes"
    When Alice activates "Thraben Gargoyle"
    And the stack resolves
    Then Alice has 20 life

  @cr:704.5j
  Scenario: The legend rule's loser dies and isn't sacrificed
    Given Alice controls "Mayhem Devil", "Blood Artist", "Isamaru, Hound of Konda" as "old"
    And Alice controls "Plains"
    And Alice has "Isamaru, Hound of Konda" in hand
    And Alice will answer "choose" with "old"
    And Alice will answer "target" with Bob
    When Alice casts "Isamaru, Hound of Konda"
    And the stack resolves
    Then Bob has 19 life
    And "Mayhem Devil" triggered 0 times

  @cr:714.4
  Scenario: A finished Saga is sacrificed
    Given it is Alice's upkeep
    And Alice controls "History of Benalia", "Mayhem Devil"
    And "History of Benalia" has 2 lore counters
    And Alice will answer "target" with Bob
    When the game advances to Alice's precombat main
    And the stack resolves
    Then Bob has 19 life

  Scenario: A sacrifice that Rest in Peace turns into exile is still a sacrifice
    Given Alice controls "Mayhem Devil", "Mogg Fanatic"
    And Bob controls "Rest in Peace"
    And Alice will answer "target" with Bob
    When Alice activates "Mogg Fanatic" targeting Bob
    And the stack resolves
    Then Bob has 18 life

  @cr:701.6a
  Scenario: A spell that is countered into exile was countered
    Given Alice controls "Baral, Chief of Compliance"
    And Alice controls 2 "Island"
    And Alice has "Dissipate" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "may" with yes
    When Bob casts "Shock" targeting Alice
    And Alice casts "Dissipate" targeting "Shock"
    And the stack resolves
    Then Alice has 2 cards in graveyard

  @cr:608.2b
  Scenario: A spell whose target has gone wasn't countered
    Given Alice controls "Baral, Chief of Compliance", "Grizzly Bears"
    And Alice controls "Island"
    And Alice has "Unsummon" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Grizzly Bears"
    And Alice casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then "Baral, Chief of Compliance" triggered 0 times

  @cr:903.9b
  Scenario: A commander that goes home instead of to the hand has left the battlefield
    Given it is a Commander game
    And Alice controls "Thragtusk"
    And "Thragtusk" is Alice's commander
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    And Alice will answer "may" with yes
    When Bob casts "Unsummon" targeting "Thragtusk"
    And the stack resolves
    Then Alice controls "Beast"

  @cr:800.4a
  Scenario: A player's leaving triggers what watches their permanents leave
    Given the players are Alice, Bob and Carol
    And Alice controls "Extractor Demon"
    And Bob controls "Grizzly Bears"
    And Alice will answer "target" with Carol
    And Alice will answer "may" with yes
    When Bob concedes
    And the stack resolves
    Then Carol has 2 cards in graveyard
    And Bob loses

  @cr:800.4a
  Scenario: A player's leaving is no death
    Given the players are Alice, Bob and Carol
    And Alice controls "Blood Artist"
    And Bob controls "Grizzly Bears"
    When Bob concedes
    Then the stack is empty
    And Bob loses

  @cr:702.26d
  Scenario: A token that phases out hasn't left
    Given Alice controls "Nadier's Nightblade", "Servo"
    And Alice controls "Island"
    And Alice has "Slip Out the Back" in hand
    When Alice casts "Slip Out the Back" targeting "Servo"
    And the stack resolves
    Then Bob has 20 life

  @cr:730.2b
  Scenario: Mutating isn't entering, and casting it is casting a creature spell
    Given Alice controls "Soul Warden", "Grizzly Bears", "Beast Whisperer"
    And Alice controls 2 "Wastes", "Plains"
    And Alice has "Vulpikeet" in hand
    And Alice will answer "mode" with 2
    When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 20 life
    And Alice has 1 card in hand

  @cr:702.140b
  Scenario: A mutating spell whose target has gone enters as itself
    Given Alice controls "Soul Warden", "Grizzly Bears"
    And Alice controls 2 "Wastes", "Plains"
    And Alice has "Vulpikeet" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Vulpikeet" using mutate targeting "Grizzly Bears"
    And Bob casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 21 life
    And "Vulpikeet" has no counters

  @cr:701.3b
  Scenario: Grafted Wargear that is equipped to its wearer again spares it
    Given Alice controls "Grizzly Bears", "Grafted Wargear"
    And "Grafted Wargear" is attached to "Grizzly Bears"
    When Alice equips "Grafted Wargear" to "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  @cr:702.26j
  Scenario: Grafted Wargear that phases out with its wearer doesn't come off
    Given Alice controls "Grizzly Bears", "Grafted Wargear"
    And "Grafted Wargear" is attached to "Grizzly Bears"
    And Alice controls "Island"
    And Alice has "Slip Out the Back" in hand
    When Alice casts "Slip Out the Back" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then Alice controls "Grizzly Bears"

  @cr:120.8
  Scenario: Zero damage isn't dealt
    Given Alice controls "Ornithopter", "Curiosity"
    And "Curiosity" is attached to "Ornithopter"
    When Alice attacks with "Ornithopter"
    And combat ends
    Then Alice has 0 cards in hand

  @cr:120.8
  Scenario: Torbran adds nothing to no damage
    Given Alice controls "Torbran, Thane of Red Fell"
    And Alice controls "Mountain"
    And Alice has "Blaze" in hand
    When Alice casts "Blaze" with X=0 targeting Bob
    And the stack resolves
    Then Bob has 20 life

  @cr:119.10
  Scenario: Gaining no life isn't gaining
    Given Alice controls "Ajani's Pridemate", "Ornithopter"
    And Bob controls "Plains"
    And Bob has "Swords to Plowshares" in hand
    When Bob casts "Swords to Plowshares" targeting "Ornithopter"
    And the stack resolves
    Then "Ajani's Pridemate" is 2/2

  @cr:707.10
  Scenario: An ability that is copied isn't activated
    Given Alice controls "Rings of Brighthearth", "Prodigal Sorcerer"
    And Alice controls 2 "Wastes"
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then Bob has 18 life
    And "Rings of Brighthearth" triggered 1 time

  Scenario: Rings of Brighthearth copies an ability that has been countered
    Given Alice controls "Rings of Brighthearth", "Prodigal Sorcerer"
    And Alice controls 2 "Wastes"
    And Bob controls "Island"
    And Bob has "Stifle" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And Bob casts "Stifle" targeting ability 1 of "Prodigal Sorcerer"
    And the stack resolves
    Then Bob has 19 life

  Scenario: Kurkesh copies the ability of an artifact that was sacrificed for it
    Given Alice controls "Kurkesh, Onakke Ancient", "Mind Stone"
    And Alice controls "Wastes", "Mountain"
    And Alice will answer "may" with yes
    When Alice activates ability 2 of "Mind Stone" paying with "Wastes"
    And the stack resolves
    Then Alice has 2 cards in hand

  Scenario: A copy of an ability counts toward how often it has resolved
    Given Alice controls "Omnath, Locus of Creation", "Strionic Resonator"
    And Alice has "Forest" in hand
    And Alice controls 2 "Wastes"
    When Alice plays "Forest"
    And Alice activates "Strionic Resonator" targeting ability 2 of "Omnath, Locus of Creation"
    And the stack resolves
    Then Alice has 24 life
    And Alice has {W}{U}{R}{G} in her mana pool

  Scenario: A trigger that is limited to once each turn isn't doubled
    Given Alice controls "Panharmonicon", "Welcoming Vampire"
    And Alice controls "Wastes", "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 card in hand

  @cr:400.7
  Scenario: A flickered permanent's once-a-turn trigger is fresh
    Given Alice controls "Welcoming Vampire"
    And Alice controls "Wastes", 2 "Forest", "Plains"
    And Alice has "Grizzly Bears", "Cloudshift", "Llanowar Elves" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Welcoming Vampire"
    And the stack resolves
    And Alice casts "Llanowar Elves"
    And the stack resolves
    Then Alice has 2 cards in hand

  @cr:603.12
  Scenario: Panharmonicon doesn't double a reflexive trigger
    Given Alice controls "Panharmonicon"
    And Bob controls "Craw Wurm"
    And Alice controls 5 "Wastes", 3 "Mountain"
    And Alice has "Sparktongue Dragon" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    And Alice will answer "target" with Bob
    When Alice casts "Sparktongue Dragon"
    And the stack resolves
    Then Bob has 17 life

  @cr:702.16b
  Scenario: Emrakul can be exiled by an enters trigger, and not by a colored spell
    Given Bob controls "Emrakul, the Aeons Torn"
    And Alice has "Swords to Plowshares" in hand
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Oblivion Ring" in hand
    Then Alice cannot cast "Swords to Plowshares" targeting "Emrakul, the Aeons Torn" because of target
    When Alice casts "Oblivion Ring"
    And the stack resolves
    Then Bob has "Emrakul, the Aeons Torn" in exile

  @cr:113.2b
  Scenario: Ruxa counts a face-down creature, and not one with an additional cost
    Given Alice controls "Ruxa, Patient Professor", "Makeshift Mauler"
    And Alice controls 3 "Wastes"
    And Alice has "Woolly Loxodon" in hand
    When Alice casts "Woolly Loxodon" using morph
    And the stack resolves
    Then "Woolly Loxodon" is 3/3
    And "Makeshift Mauler" is 4/5

  Scenario: Tamiyo lets an opponent's ward go unpaid rather than be paid with a discard
    Given Alice controls "Tamiyo, Collector of Tales"
    And Alice has "Forest" in hand
    And Bob controls "Graveyard Trespasser"
    And it is day
    And Alice controls "Wastes", 2 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Graveyard Trespasser"
    And the stack resolves
    Then Bob controls "Graveyard Trespasser"
    And Alice has "Forest" in hand

  @cr:716.2b
  Scenario: A Class's level stays when it loses its abilities for a while
    Given Alice controls "Wizard Class"
    And "Wizard Class" is level 2
    And Alice controls 3 "Wastes", "Forest", "Plains"
    And Alice has "Song of the Dryads", "Disenchant" in hand
    When Alice casts "Song of the Dryads" targeting "Wizard Class"
    And the stack resolves
    And Alice casts "Disenchant" targeting "Song of the Dryads"
    And the stack resolves
    Then "Wizard Class" is level 2
    And Alice has 0 cards in hand

  Scenario: Sigarda's Aid lets an Equipment be cast and attached in combat
    Given Alice controls "Sigarda's Aid", "Grizzly Bears"
    And Alice controls "Wastes"
    And Alice has "Colossus Hammer" in hand
    And Alice will answer "may" with yes
    When Alice attacks with "Grizzly Bears"
    And Alice casts "Colossus Hammer"
    And the stack resolves
    And combat ends
    Then Bob has 8 life

  Scenario: Courser shows the card that is on top after a draw of two
    Given Alice controls "Courser of Kruphix"
    And Alice has "Forest", "Island", "Grizzly Bears" on top of her library
    And Alice controls 2 "Wastes", "Island"
    And Alice has "Divination" in hand
    When Alice casts "Divination"
    And the stack resolves
    Then Bob can see "Grizzly Bears"

  Scenario: Yenna can copy an enchantment whose name is its own
    Given Alice controls "Yenna, Redtooth Regent", "Glorious Anthem"
    And Alice controls 2 "Wastes"
    When Alice activates "Yenna, Redtooth Regent" targeting "Glorious Anthem"
    And the stack resolves
    Then "Yenna, Redtooth Regent" is 6/6

  Scenario: Yenna can't aim at an enchantment that has a twin
    Given Alice controls "Yenna, Redtooth Regent", "Glorious Anthem"
    And Alice controls "Glorious Anthem" as "twin"
    And Alice controls 2 "Wastes"
    Then Alice cannot activate "Yenna, Redtooth Regent" targeting "twin" because of target
