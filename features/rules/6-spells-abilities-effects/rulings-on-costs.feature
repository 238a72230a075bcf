Feature: Corners of costs, targets and triggers, on printed cards

  @cr:601.2f
  Scenario: Affinity counts an artifact that is sacrificed for the mana
    Given Alice controls 2 "Treasure"
    And Alice has "Frogmite" in hand
    When Alice casts "Frogmite" paying with 2 "Treasure"
    And the stack resolves
    Then Alice controls "Frogmite"

  @cr:601.2f
  Scenario: A reduction comes off X
    Given Alice controls "Goblin Electromancer"
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Blaze" in hand
    When Alice casts "Blaze" with X=3 targeting Bob
    And the stack resolves
    Then Bob has 17 life

  Scenario: A reduction doesn't come off Phyrexian mana
    Given Alice controls "Goblin Electromancer"
    And Alice has "Gitaxian Probe" in hand
    When Alice casts "Gitaxian Probe" targeting Bob paying with 2 life
    And the stack resolves
    Then Alice has 18 life

  @cr:601.2f
  Scenario: Trinisphere doesn't count life as mana
    Given Bob controls "Trinisphere"
    And Alice has "Gut Shot" in hand
    And Alice controls 2 "Wastes"
    Then Alice cannot cast "Gut Shot" because of cost

  @cr:601.2b
  Scenario: A reduction comes off a two-or-color symbol that is paid as two
    Given Alice controls "Goblin Electromancer"
    And Alice controls 5 "Wastes"
    And Alice has "Spectral Procession" in hand
    When Alice casts "Spectral Procession"
    And the stack resolves
    Then Alice controls 3 "Spirit"

  Scenario: A tax lets converge count one more color
    Given Bob controls "Thalia, Guardian of Thraben"
    And Alice controls "Plains", "Island", "Swamp", "Mountain", "Forest"
    And Alice has "Unified Front" in hand
    When Alice casts "Unified Front"
    And the stack resolves
    Then Alice controls 5 "Kor Ally"

  @cr:702.51a
  Scenario: Convoke adds no colors to sunburst or converge
    Given Alice controls "Llanowar Elves", "Chief Engineer"
    And Alice controls "Plains"
    And Alice has "Pentad Prism" in hand
    When Alice casts "Pentad Prism" paying with "Chief Engineer", "Plains"
    And the stack resolves
    Then "Pentad Prism" has 1 charge counter

  @cr:702.51a
  Scenario: A summoning-sick creature convokes
    Given Alice controls "Grizzly Bears"
    And "Grizzly Bears" is summoning sick
    And Alice has "Gather Courage" in hand
    When Alice casts "Gather Courage" targeting "Grizzly Bears" paying with "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/4

  @cr:601.2h
  Scenario: A spell may target what is sacrificed for it, and then does nothing
    Given Alice controls "Grizzly Bears"
    And Alice controls "Swamp"
    And Alice has "Bone Splinters" in hand
    When Alice casts "Bone Splinters" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears", "Bone Splinters" in graveyard

  @cr:601.2i
  Scenario: A creature that is targeted and sacrificed for the spell doesn't trigger heroic
    Given Alice controls "Akroan Crusader"
    And Alice controls "Swamp"
    And Alice has "Bone Splinters" in hand
    When Alice casts "Bone Splinters" targeting "Akroan Crusader"
    And the stack resolves
    Then Alice does not control "Soldier"

  @cr:601.2i
  Scenario: A creature that is sacrificed for a spell doesn't see it cast
    Given Alice controls "Young Pyromancer"
    And Alice controls "Swamp"
    And Alice has "Village Rites" in hand
    When Alice casts "Village Rites"
    And the stack resolves
    Then Alice does not control "Elemental"

  @cr:601.2c
  Scenario: A creature that is targeted and then sacrificed for the spell has become a target
    Given Alice controls "Bonecrusher Giant"
    And Alice controls "Swamp"
    And Alice has "Bone Splinters" in hand
    When Alice casts "Bone Splinters" targeting "Bonecrusher Giant"
    And the stack resolves
    Then Alice has 18 life

  Scenario: A spell that targets a creature twice triggers its ward once
    Given Bob controls "Tomakul Honor Guard"
    And Alice controls "Forest", "Plains"
    And Alice has "Seeds of Strength" in hand
    When Alice casts "Seeds of Strength" targeting 3 "Tomakul Honor Guard"
    Then the stack has 2 objects

  @cr:603.3
  Scenario: A death during payment triggers above the spell
    Given Alice controls "Blood Artist", "Grizzly Bears"
    And Alice controls "Swamp"
    And Alice has "Village Rites" in hand
    And Alice will answer "sacrifice" with "Grizzly Bears"
    And Alice will answer "target" with Bob
    When Alice casts "Village Rites"
    Then the stack is "Blood Artist", "Village Rites"

  Scenario: An escaped creature comes with its counters
    Given Alice has "Woe Strider", 4 "Filler" in graveyard
    And Alice controls 3 "Wastes", 2 "Swamp"
    When Alice casts "Woe Strider" using escape
    And the stack resolves
    Then "Woe Strider" is 5/4
    And Alice has 4 cards in exile

  @cr:702.133a
  Scenario: A card that is discarded for jump-start may use madness
    Given Alice has "Radical Idea" in graveyard
    And Alice has "Fiery Temper" in hand
    And Alice controls "Wastes", "Island", "Mountain"
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice casts "Radical Idea" using jump-start
    And the stack resolves
    Then Bob has 17 life
    And Alice has "Radical Idea" in exile

  @cr:702.29d
  Scenario: Cycling triggers what watches for either cycling or discarding once
    Given Alice controls "Drake Haven"
    And Alice has "Ridge Rannet" in hand
    And Alice controls 2 "Wastes"
    When Alice uses cycling of "Ridge Rannet"
    Then the stack has 2 objects

  @cr:702.29c
  Scenario: A cycled card's own trigger works under Rest in Peace
    Given Bob controls "Rest in Peace"
    And Alice has "Renewed Faith" in hand
    And Alice controls "Wastes", "Plains"
    And Alice will answer "may" with yes
    When Alice uses cycling of "Renewed Faith"
    And the stack resolves
    Then Alice has 22 life

  @cr:107.3e
  Scenario: Shark Typhoon's trigger knows the X of the cycling
    Given Alice has "Shark Typhoon" in hand
    And Alice controls 4 "Wastes", "Island"
    When Alice uses cycling of "Shark Typhoon" with X=3
    And the stack resolves
    Then "Shark" is 3/3

  @cr:115.7a
  Scenario: Spellskite can't draw a spell that couldn't target it
    Given Bob controls "Spellskite"
    And Alice controls "Mountain"
    And Alice has "Lava Spike" in hand
    When Alice casts "Lava Spike" targeting Bob
    And Bob activates "Spellskite" targeting "Lava Spike" paying with 2 life
    And the stack resolves
    Then Bob has 15 life

  @cr:115.7b
  Scenario: Spellskite takes one target of a spell that divides its damage
    Given Bob controls "Spellskite", "Llanowar Elves"
    And Alice controls "Wastes", "Island", "Mountain"
    And Alice has "Electrolyze" in hand
    And Bob controls "Island"
    And Alice will answer "divide" with 1 to "Llanowar Elves", 1 to Bob
    And Bob will answer "choose" with "Llanowar Elves"
    When Alice casts "Electrolyze" targeting "Llanowar Elves", Bob
    And Bob activates "Spellskite" targeting "Electrolyze"
    And the stack resolves
    Then Bob controls "Llanowar Elves"
    And "Spellskite" has 1 damage

  @cr:115.5
  Scenario: Misdirection can't make a Counterspell target itself
    Given Alice controls 5 "Wastes", 3 "Island"
    And Alice has "Divination", "Misdirection" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "target" with "Misdirection"
    When Alice casts "Divination"
    And Bob casts "Counterspell" targeting "Divination"
    And Alice casts "Misdirection" targeting "Counterspell"
    And the stack resolves
    Then Alice has 2 cards in hand

  @cr:608.2b
  Scenario: Damage that was divided to a target that has gone is lost
    Given Bob controls "Llanowar Elves"
    And Alice controls "Wastes", "Island", "Mountain"
    And Alice has "Electrolyze" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    And Alice will answer "divide" with 1 to "Llanowar Elves", 1 to Bob
    When Alice casts "Electrolyze" targeting "Llanowar Elves", Bob
    And Bob casts "Unsummon" targeting "Llanowar Elves"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 1 card in hand

  Scenario: Fireball divides among the targets that are left
    Given Bob controls "Llanowar Elves"
    And Alice controls 5 "Wastes", "Mountain"
    And Alice has "Fireball" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Fireball" with X=4 targeting "Llanowar Elves", Bob
    And Bob casts "Unsummon" targeting "Llanowar Elves"
    And the stack resolves
    Then Bob has 16 life

  @cr:608.2b
  Scenario: Cryptic Command draws nothing if its only target has gone
    Given Bob controls "Grizzly Bears"
    And Alice controls "Wastes", 3 "Island"
    And Alice has "Cryptic Command" in hand
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice casts "Cryptic Command" choosing modes 2 and 4 targeting "Grizzly Bears"
    And Bob casts "Unsummon" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 0 cards in hand

  @cr:714.4
  Scenario: Stifle on a Saga's last chapter still lets it be sacrificed
    Given it is Alice's upkeep
    And Alice controls "History of Benalia"
    And "History of Benalia" has 2 lore counters
    And Bob controls "Island"
    And Bob has "Stifle" in hand
    When the game advances to Alice's precombat main
    And Bob casts "Stifle" targeting "History of Benalia"
    And the stack resolves
    Then Alice has "History of Benalia" in graveyard

  Scenario: Stifle on living weapon leaves the Equipment bare
    Given Alice controls 5 "Wastes"
    And Alice has "Batterskull" in hand
    And Bob controls "Island"
    And Bob has "Stifle" in hand
    When Alice casts "Batterskull"
    And the top of the stack resolves
    And Bob casts "Stifle" targeting "Batterskull"
    And the stack resolves
    Then Alice controls 0 creatures

  @cr:704.5v
  Scenario: A Siege whose trigger is countered goes to the graveyard
    Given Alice controls "Invasion of Zendikar"
    And "Invasion of Zendikar" has 1 defense counter
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Island"
    And Bob has "Stifle" in hand
    When Alice casts "Shock" targeting "Invasion of Zendikar"
    And the top of the stack resolves
    And Bob casts "Stifle" targeting "Invasion of Zendikar"
    And the stack resolves
    Then Alice has "Invasion of Zendikar" in graveyard

  @cr:607.3
  Scenario: Strionic Resonator's copy of a linked exile returns too
    Given Alice controls "Strionic Resonator"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And Alice controls 5 "Wastes", 2 "Plains"
    And Alice has "Oblivion Ring", "Disenchant" in hand
    And Alice will answer "target" with "Grizzly Bears"
    And Alice will answer "may" with yes
    And Alice will answer "target" with "Hill Giant"
    When Alice casts "Oblivion Ring"
    And the top of the stack resolves
    And Alice activates "Strionic Resonator" targeting "Oblivion Ring"
    And the stack resolves
    And Alice casts "Disenchant" targeting "Oblivion Ring"
    And the stack resolves
    Then Bob controls "Grizzly Bears", "Hill Giant"

  @cr:707.10
  Scenario: A copied fetch finds two lands for one sacrifice
    Given Alice controls "Rings of Brighthearth", "Evolving Wilds"
    And Alice has "Forest", "Island" on top of her library
    And Alice controls 2 "Wastes"
    And Alice will answer "may" with yes
    And Alice will answer "search" with "Forest"
    And Alice will answer "search" with "Island"
    When Alice activates "Evolving Wilds"
    And the stack resolves
    Then Alice controls "Forest", "Island"

  @cr:701.27f
  Scenario: A copied ability that transforms does it once
    Given Alice controls "Thraben Gargoyle", "Rings of Brighthearth"
    And Alice controls 8 "Wastes"
    And Alice will answer "may" with yes
    When Alice activates "Thraben Gargoyle"
    And the stack resolves
    Then Alice controls "Stonewing Antagonizer"

  @cr:701.37a
  Scenario: A copied monstrosity gives counters once
    Given Alice controls "Gluttonous Cyclops", "Rings of Brighthearth"
    And Alice controls 7 "Wastes", 2 "Mountain"
    And Alice will answer "may" with yes
    When Alice activates "Gluttonous Cyclops"
    And the stack resolves
    Then "Gluttonous Cyclops" has 3 +1/+1 counters

  Scenario: A copied embalm makes two tokens
    Given Alice controls "Rings of Brighthearth"
    And Alice has "Sacred Cat" in graveyard
    And Alice controls 2 "Wastes", "Plains"
    And Alice will answer "may" with yes
    When Alice uses embalm of "Sacred Cat"
    And the stack resolves
    Then Alice controls 2 "Sacred Cat"

  Scenario: A copied storm trigger doubles the copies
    Given Alice controls "Strionic Resonator"
    And Alice controls 5 "Wastes", "Mountain"
    And Alice has "Ornithopter", "Empty the Warrens" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice casts "Empty the Warrens"
    And Alice activates "Strionic Resonator" targeting "Empty the Warrens"
    And the stack resolves
    Then Alice controls 6 "Goblin"

  Scenario: A spell that changes hands resolves for its new controller, and goes to its owner's graveyard
    Given Alice controls 2 "Wastes", "Island"
    And Alice has "Divination" in hand
    And Bob controls 5 "Wastes", 2 "Island"
    And Bob has "Commandeer" in hand
    And Bob will answer "may" with no
    When Alice casts "Divination"
    And Bob casts "Commandeer" targeting "Divination"
    And the stack resolves
    Then Bob has 2 cards in hand
    And Alice has "Divination" in graveyard

  Scenario: A stolen creature spell enters under the thief, with its kicker
    Given Alice controls 3 "Wastes", 2 "Forest"
    And Alice has "Kavu Titan" in hand
    And Bob controls 4 "Wastes", 2 "Island"
    And Bob has "Aethersnatch" in hand
    When Alice casts "Kavu Titan" using kicker
    And Bob casts "Aethersnatch" targeting "Kavu Titan"
    And the stack resolves
    Then Bob's "Kavu Titan" is 5/5

  Scenario: Leyline of Sanctity doesn't stop what says each opponent
    Given Bob controls "Leyline of Sanctity"
    And Alice controls 3 "Wastes", 2 "Swamp"
    And Alice has "Gray Merchant of Asphodel" in hand
    When Alice casts "Gray Merchant of Asphodel"
    And the stack resolves
    Then Bob has 18 life

  @cr:702.16e
  Scenario: Protection from red stops Pyroclasm, and not Wrath of God
    Given Bob controls "Kor Firewalker"
    And Alice controls 3 "Wastes", "Mountain", 2 "Plains"
    And Alice has "Pyroclasm", "Wrath of God" in hand
    And Bob will answer "may" with no
    When Alice casts "Pyroclasm"
    And the stack resolves
    Then "Kor Firewalker" has no damage
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Bob has "Kor Firewalker" in graveyard

  @cr:702.16d
  Scenario: A Sword falls off when its wearer's protection covers it
    Given Alice controls "Grizzly Bears", "Sword of Fire and Ice", "Embercleave"
    And "Embercleave" is attached to "Grizzly Bears"
    And Alice controls 2 "Wastes"
    When Alice equips "Sword of Fire and Ice" to "Grizzly Bears"
    And the stack resolves
    Then "Embercleave" is not attached to "Grizzly Bears"

  @cr:301.5c
  Scenario: An Equipment that becomes a creature falls off
    Given Alice controls "Grizzly Bears", "Bonesplitter"
    And "Bonesplitter" is attached to "Grizzly Bears"
    And Alice controls "Wastes", "Island"
    And Alice has "Ensoul Artifact" in hand
    When Alice casts "Ensoul Artifact" targeting "Bonesplitter"
    And the stack resolves
    Then "Grizzly Bears" is 2/2

  Scenario: Death's Shadow stays at thirteen at a negative life total
    Given Alice controls "Death's Shadow", "Platinum Angel"
    And Alice has 1 life
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting Alice
    And the stack resolves
    Then "Death's Shadow" is 13/13

  @cr:701.12c
  Scenario: Sulfuric Vortex stops the gain half of an exchange of life totals only as a replacement
    Given Alice has 5 life
    And Alice controls "Soul Conduit", "Sulfuric Vortex"
    And Alice controls 6 "Wastes"
    When Alice activates "Soul Conduit" targeting Alice, Bob
    And the stack resolves
    Then Alice has 5 life
    And Bob has 5 life

  @cr:119.7
  Scenario: Erebos stops an exchange of life totals altogether
    Given Alice has 5 life
    And Alice controls "Soul Conduit"
    And Bob controls "Erebos, God of the Dead"
    And Alice controls 6 "Wastes"
    When Alice activates "Soul Conduit" targeting Alice, Bob
    And the stack resolves
    Then Alice has 5 life
    And Bob has 20 life

  Scenario: Sigarda stops an opponent's edict
    Given Bob controls "Sigarda, Host of Herons", "Grizzly Bears"
    And Alice controls "Wastes", "Swamp"
    And Alice has "Diabolic Edict" in hand
    When Alice casts "Diabolic Edict" targeting Bob
    And the stack resolves
    Then Bob controls 2 creatures

  Scenario: Library of Leng doesn't apply to a discard that is a cost
    Given Alice controls "Library of Leng"
    And Alice has "Forest" in hand
    And Alice controls "Wastes", "Mountain"
    And Alice has "Tormenting Voice" in hand
    When Alice casts "Tormenting Voice"
    And the stack resolves
    Then Alice has "Forest" in graveyard

  Scenario: Obstinate Baloth comes in when an opponent's ability makes all discard
    Given Alice controls "Liliana of the Veil"
    And Bob has "Obstinate Baloth" in hand
    When Alice activates ability 1 of "Liliana of the Veil"
    And the stack resolves
    Then Bob controls "Obstinate Baloth"
    And Bob has 24 life

  Scenario: Living Death keeps the exiled cards apart from those that Leyline of the Void takes
    Given Alice controls "Grizzly Bears"
    And Alice has "Hill Giant" in graveyard
    And Bob controls "Leyline of the Void"
    And Alice controls 3 "Wastes", 2 "Swamp"
    And Alice has "Living Death" in hand
    When Alice casts "Living Death"
    And the stack resolves
    Then Alice controls "Hill Giant"
    And Alice has "Grizzly Bears" in exile

  Scenario: Thassa's Oracle wins with an empty library after it has died
    Given Alice's library is empty
    And Alice controls 2 "Island"
    And Alice has "Thassa's Oracle" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Thassa's Oracle"
    And the top of the stack resolves
    And Bob casts "Lightning Bolt" targeting "Thassa's Oracle"
    And the stack resolves
    Then Alice wins

  Scenario: Pact of Negation's debt isn't owed if it did nothing
    Given Alice has "Pact of Negation" in hand
    And Bob controls "Mountain", 2 "Island"
    And Bob has "Shock", "Counterspell" in hand
    When Bob casts "Shock" targeting Alice
    And Alice casts "Pact of Negation" targeting "Shock"
    And Bob casts "Counterspell" targeting "Shock"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then the stack is empty

  @cr:603.4
  Scenario: Bridge from Below makes no Zombie if it is exiled first
    Given Alice has "Bridge from Below" in graveyard
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Wrath of God" in hand
    And Alice will answer "order-triggers" with ability 2 of "Bridge from Below", ability 1 of "Bridge from Below"
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice does not control "Zombie"

  Scenario: Vengevine counts creature spells that were cast before it was in the graveyard
    Given Alice has "Vengevine" in hand
    And Alice controls "Putrid Imp"
    And Alice controls "Wastes", "Forest"
    And Alice has "Ornithopter", "Grizzly Bears" in hand
    And Alice will answer "discard" with "Vengevine"
    And Alice will answer "may" with yes
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice activates "Putrid Imp"
    And the stack resolves
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Vengevine"

  @cr:603.6a
  Scenario: Valakut counts the other Mountains that enter with this one
    Given Alice controls "Valakut, the Molten Pinnacle", 4 "Mountain"
    And Alice has 2 "Mountain" on top of her library
    And Alice controls 3 "Wastes", "Forest"
    And Alice has "Explosive Vegetation" in hand
    And Alice will answer "search" with 2 "Mountain"
    And Alice will answer "order-triggers" with any order
    And Alice will answer "target" with Bob
    And Alice will answer "target" with Bob
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Explosive Vegetation"
    And the stack resolves
    Then Bob has 14 life

  Scenario: Amulet of Vigor untaps a bounce land, whose own trigger may wait
    Given Alice controls "Amulet of Vigor"
    And Alice has "Simic Growth Chamber" in hand
    And Alice will answer "order-triggers" with "Amulet of Vigor", "Simic Growth Chamber"
    When Alice plays "Simic Growth Chamber"
    And the top of the stack resolves
    And Alice taps "Simic Growth Chamber" for {G}{U}
    And the stack resolves
    Then Alice has "Simic Growth Chamber" in hand
    And Alice has {G}{U} in her mana pool

  Scenario: Dryad Arbor is summoning sick, and dies to Wrath of God
    Given Alice has "Dryad Arbor" in hand
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice plays "Dryad Arbor"
    Then Alice cannot tap "Dryad Arbor" for {G}
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has "Dryad Arbor" in graveyard

  @cr:613.6
  Scenario: Magus of the Moon without abilities still makes Mountains
    Given Alice controls "Magus of the Moon", "Tundra", "Humility"
    Then "Tundra" is a Mountain

  Scenario: Skyclave Apparition's token has the mana value that the card has in exile
    Given Bob controls "Hill Giant"
    And Alice controls "Wastes", 2 "Plains"
    And Alice has "Skyclave Apparition" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "target" with "Hill Giant"
    When Alice casts "Skyclave Apparition"
    And the stack resolves
    And Bob casts "Shock" targeting "Skyclave Apparition"
    And the stack resolves
    Then Bob's "Illusion" is 4/4

  Scenario: Fatal Push sees a fetch land's leaving
    Given Alice controls "Evolving Wilds"
    And Bob controls "Hill Giant"
    And Alice controls "Swamp"
    And Alice has "Fatal Push" in hand
    And Alice will answer "search" with nothing
    When Alice activates "Evolving Wilds"
    And the stack resolves
    And Alice casts "Fatal Push" targeting "Hill Giant"
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard

  Scenario: Chalice of the Void counters by the mana value, whatever was paid
    Given Bob controls "Chalice of the Void"
    And "Chalice of the Void" has 1 charge counter
    And Alice controls 4 "Wastes", "Mountain"
    And Alice has "Burst Lightning" in hand
    When Alice casts "Burst Lightning" using kicker targeting Bob
    And the stack resolves
    Then Bob has 20 life

  Scenario: Grief's evoke with Undying Malice brings it back for good
    Given Alice has "Murder" in hand
    And Bob has 2 "Shock" in hand
    And Alice controls "Swamp"
    And Alice has "Grief", "Undying Malice" in hand
    And Alice will answer "cost" with "Murder"
    And Alice will answer "order-triggers" with ability 1 of "Grief", ability 2 of "Grief"
    When Alice casts "Grief" using evoke
    And the top of the stack resolves
    And Alice casts "Undying Malice" targeting "Grief"
    And the stack resolves
    Then Alice controls "Grief"
    And Bob has 0 cards in hand

  Scenario: Orcish Bowmasters spares only the first card of the draw step
    Given Bob controls "Orcish Bowmasters"
    And Alice controls "Howling Mine"
    And it is Alice's upkeep
    And Bob will answer "target" with Alice
    When the game advances to Alice's draw
    And the stack resolves
    Then Alice has 19 life
    And "Orc Army" is 1/1

  Scenario: Urza's Saga isn't sacrificed under Blood Moon
    Given Alice controls "Urza's Saga"
    And "Urza's Saga" has 1 lore counter
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Blood Moon" in hand
    When Alice casts "Blood Moon"
    And the stack resolves
    Then Alice controls "Urza's Saga"
