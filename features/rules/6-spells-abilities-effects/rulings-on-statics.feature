Feature: Corners of static abilities and replacement effects, on printed cards

  @cr:603.2g
  Scenario: Torpor Orb stops a land's trigger when the land is a creature
    Given Bob controls "Torpor Orb"
    And Alice controls "Lotus Cobra"
    And Alice has "Dryad Arbor" in hand
    When Alice plays "Dryad Arbor"
    Then the stack is empty

  Scenario: Torpor Orb leaves what happens as a creature enters
    Given Bob controls "Torpor Orb"
    And Alice controls "Wastes"
    And Alice has "Arcbound Worker" in hand
    When Alice casts "Arcbound Worker"
    And the stack resolves
    Then "Arcbound Worker" is 1/1

  @cr:603.10a
  Scenario: Hushbringer that dies with others still silences them
    Given Bob controls "Hushbringer"
    And Alice controls "Doomed Traveler"
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice does not control "Spirit"

  Scenario: Hushbringer that dies with Kozilek doesn't stop a trigger from the graveyard
    Given Bob controls "Hushbringer"
    And Alice controls "Kozilek, Butcher of Truth"
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Alice has 0 cards in graveyard

  Scenario: Hushbringer that stays does stop Kozilek's trigger on dying
    Given Bob controls "Hushbringer"
    And Alice controls "Kozilek, Butcher of Truth"
    And Alice controls "Wastes", 2 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Kozilek, Butcher of Truth"
    And the stack resolves
    Then Alice has "Kozilek, Butcher of Truth" in graveyard

  Scenario: Elesh Norn doubles her side and silences the other
    Given Alice controls "Elesh Norn, Mother of Machines", "Soul Warden"
    And Bob controls "Soul's Attendant"
    And Alice controls "Wastes", "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 20 life

  Scenario: Roaming Throne doesn't double a cast trigger
    Given Alice controls "Roaming Throne"
    And Alice controls 2 "Wastes", "Mountain", "Forest"
    And Alice has "Bloodbraid Elf" in hand
    And Alice will answer "type" with "Elf"
    When Alice casts "Bloodbraid Elf"
    Then the stack has 2 objects

  Scenario: Mana Reflection doubles the land's mana and not Wild Growth's
    Given Alice controls "Mana Reflection", "Forest", "Wild Growth"
    And "Wild Growth" is attached to "Forest"
    When Alice taps "Forest" for {G}{G}
    Then Alice has {G}{G}{G} in her mana pool

  @cr:106.6a
  Scenario: Doubled mana keeps its restriction
    Given Alice controls "Mana Reflection", "Ancient Ziggurat"
    And Alice has "Grizzly Bears", "Mind Stone" in hand
    Then Alice can cast "Grizzly Bears"
    And Alice cannot cast "Mind Stone" because of cost

  Scenario: Cavern of Souls protects the spell
    Given Alice controls "Cavern of Souls"
    And Alice has "Llanowar Elves" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "type" with "Elf"
    When Alice casts "Llanowar Elves"
    And Bob casts "Counterspell" targeting "Llanowar Elves"
    And the stack resolves
    Then Alice controls "Llanowar Elves"

  Scenario: Cavern of Souls pays nothing colored for a face-down spell
    Given Alice controls "Cavern of Souls", 2 "Wastes"
    And Alice has "Woolly Loxodon" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "type" with "Elephant"
    When Alice casts "Woolly Loxodon" using morph
    And Bob casts "Counterspell" targeting "Woolly Loxodon"
    And the stack resolves
    Then Alice has "Woolly Loxodon" in graveyard

  Scenario: Training Grounds leaves one mana in a cost
    Given Alice controls "Training Grounds", "Steel Hellkite"
    Then Alice cannot activate ability 1 of "Steel Hellkite" because of cost

  Scenario: Training Grounds doesn't reduce cycling
    Given Alice controls "Training Grounds"
    And Alice has "Ridge Rannet" in hand
    And Alice controls "Wastes"
    Then Alice cannot use cycling of "Ridge Rannet" because of cost

  Scenario: Zirda reduces cycling
    Given Alice controls "Zirda, the Dawnwaker"
    And Alice has "Ridge Rannet" in hand
    And Alice controls "Wastes"
    When Alice uses cycling of "Ridge Rannet"
    And the stack resolves
    Then Alice has "Filler" in hand

  Scenario: Cursed Totem stops mana abilities of creatures, and not convoke
    Given Bob controls "Cursed Totem"
    And Alice controls "Llanowar Elves"
    And Alice has "Gather Courage" in hand
    Then Alice cannot tap "Llanowar Elves" for {G}
    When Alice casts "Gather Courage" targeting "Llanowar Elves" paying with "Llanowar Elves"
    And the stack resolves
    Then "Llanowar Elves" is 3/3

  Scenario: Stony Silence stops a Treasure, and not cycling an artifact
    Given Bob controls "Stony Silence"
    And Alice controls "Treasure"
    And Alice has "Glassdust Hulk" in hand
    And Alice controls "Plains"
    Then Alice cannot tap "Treasure" for {R}
    And Alice can use cycling of "Glassdust Hulk"

  Scenario: Grand Abolisher doesn't stop cycling
    Given Alice controls "Grand Abolisher"
    And Bob has "Ridge Rannet" in hand
    And Bob controls 2 "Wastes"
    When Bob uses cycling of "Ridge Rannet"
    And the stack resolves
    Then Bob has "Filler" in hand

  Scenario: Teferi's static leaves a suspended card in exile
    Given Bob controls "Teferi, Time Raveler"
    And Alice has "Rift Bolt" in hand
    And Alice controls "Mountain"
    When Alice uses suspend of "Rift Bolt"
    And the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has "Rift Bolt" in exile
    And Bob has 20 life

  Scenario: Teferi's static beats flash
    Given Bob controls "Teferi, Time Raveler"
    And Alice controls "Vedalken Orrery"
    And it is Alice's upkeep
    And Alice has "Shock" in hand
    And Alice controls "Mountain"
    Then Alice cannot cast "Shock" because of restriction

  @cr:113.11
  Scenario: Archetype of Imagination keeps a flying counter from working
    Given Alice controls "Archetype of Imagination"
    And Bob controls "Grizzly Bears"
    And "Grizzly Bears" has 1 flying counter
    Then "Grizzly Bears" does not have flying

  @cr:113.11
  Scenario: Two Archetypes ground everyone
    Given Alice controls "Archetype of Imagination"
    And Bob controls "Archetype of Imagination"
    Then "Archetype of Imagination" does not have flying

  @cr:616.1
  Scenario: Chatterfang's Squirrels are doubled only if they come first
    Given Alice controls "Chatterfang, Squirrel General", "Parallel Lives"
    And Alice controls "Wastes", "Plains"
    And Alice has "Raise the Alarm" in hand
    And Alice will answer "replacement" with "Chatterfang, Squirrel General"
    When Alice casts "Raise the Alarm"
    And the stack resolves
    Then Alice controls 4 "Soldier"
    And Alice controls 5 Squirrels

  @cr:614.5
  Scenario: Two Academy Manufactors make three of each
    Given Alice controls 2 "Academy Manufactor"
    And Alice controls "Plains"
    And Alice has "Thraben Inspector" in hand
    When Alice casts "Thraben Inspector"
    And the stack resolves
    Then Alice controls 3 "Clue", 3 "Food", 3 "Treasure"

  Scenario: Divine Visitation's Angels still enter attacking and are still sacrificed
    Given Alice controls "Divine Visitation", "Shock Brigade"
    When Alice attacks with "Shock Brigade"
    And combat ends
    Then Bob has 15 life
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice controls 0 Angels

  Scenario: Chatterfang's Squirrels share what the effect says of its tokens
    Given Alice controls "Chatterfang, Squirrel General", "Shock Brigade"
    When Alice attacks with "Shock Brigade"
    And combat ends
    Then Bob has 17 life
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice controls 1 Squirrel

  @cr:614.12
  Scenario: Containment Priest lets in what enters with it
    Given Alice has "Containment Priest", "Grizzly Bears" in graveyard
    And Alice controls 7 "Wastes", 2 "Swamp"
    And Alice has "Rise of the Dark Realms" in hand
    When Alice casts "Rise of the Dark Realms"
    And the stack resolves
    Then Alice controls "Containment Priest", "Grizzly Bears"

  Scenario: Containment Priest judges a land as the creature that it would be
    Given Bob controls "Containment Priest"
    And Alice has "Dryad Arbor" on top of her library
    And Alice controls "Wastes", "Forest"
    And Alice has "Nature's Lore" in hand
    And Alice will answer "search" with "Dryad Arbor"
    When Alice casts "Nature's Lore"
    And the stack resolves
    Then Alice has "Dryad Arbor" in exile

  Scenario: Dauthi Voidwalker's counter goes on a milled card
    Given Alice controls "Dauthi Voidwalker"
    And Bob has "Grizzly Bears" on top of his library
    And Alice controls "Island"
    And Alice has "Thought Scour" in hand
    When Alice casts "Thought Scour" targeting Bob
    And the stack resolves
    Then "Grizzly Bears" in exile has 1 void counter

  Scenario: Kalitas makes a Zombie for a creature that dies with him
    Given Alice controls "Kalitas, Traitor of Ghet"
    And Bob controls "Grizzly Bears"
    And Alice controls 2 "Wastes", 2 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then Bob has "Grizzly Bears" in exile
    And Alice controls 1 "Zombie"

  Scenario: Anger of the Gods exiles a creature that it damaged and that dies later
    Given Bob controls "Craw Wurm"
    And Alice controls 2 "Wastes", 2 "Mountain", 2 "Swamp"
    And Alice has "Anger of the Gods", "Murder" in hand
    When Alice casts "Anger of the Gods"
    And the stack resolves
    And Alice casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has "Craw Wurm" in exile

  @cr:119.8
  Scenario: Platinum Emperion forbids paying life, and lifelink still works against it
    Given Alice controls "Platinum Emperion", "Polluted Delta"
    And it is Bob's precombat main
    And Bob controls "Vampire Nighthawk"
    Then Alice cannot activate "Polluted Delta" because of cost
    When Bob attacks with "Vampire Nighthawk"
    And combat ends
    Then Alice has 20 life
    And Bob has 22 life

  Scenario: Angel's Grace leaves one life after damage
    Given Alice has 2 life
    And Alice controls "Plains"
    And Alice has "Angel's Grace" in hand
    And Bob controls "Mountain", "Plains"
    And Bob has "Lightning Helix" in hand
    When Alice casts "Angel's Grace"
    And the stack resolves
    And Bob casts "Lightning Helix" targeting Alice
    And the stack resolves
    Then Alice has 1 life
    And Bob has 23 life

  Scenario: Angel's Grace lets the loss come in the cleanup step
    Given Alice has 1 life
    And Alice controls "Wastes", "Plains", "Swamp"
    And Alice has "Angel's Grace", "Night's Whisper" in hand
    When Alice casts "Angel's Grace"
    And the stack resolves
    And Alice casts "Night's Whisper"
    And the stack resolves
    Then Alice has -1 life
    When the turn ends
    Then Bob wins

  Scenario: Teferi's Protection keeps a token and a life total
    Given Alice controls "Servo"
    And Alice controls 2 "Wastes", "Plains"
    And Alice has "Teferi's Protection" in hand
    And Bob controls "Wastes", "Mountain"
    And Bob has "Flame Rift" in hand
    When Alice casts "Teferi's Protection"
    And the stack resolves
    And the game advances to Bob's precombat main
    And Bob casts "Flame Rift"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then Alice has 20 life
    And Alice controls "Servo"

  Scenario: Alhammarret's Archive spares the first draw of the draw step
    Given Alice controls "Alhammarret's Archive", "Howling Mine"
    And it is Alice's upkeep
    When the game advances to Alice's draw
    And the stack resolves
    Then Alice has 3 cards in hand

  @cr:614.5
  Scenario: Teferi's Ageless Insight draws can each be dredged
    Given Alice controls "Teferi's Ageless Insight"
    And Alice has "Stinkweed Imp", "Life from the Loam" in graveyard
    And Alice controls "Wastes", "Island"
    And Alice has "Think Twice" in hand
    And Alice will answer "replacement" with "Teferi's Ageless Insight"
    And Alice will answer "replacement" with "Stinkweed Imp"
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    When Alice casts "Think Twice"
    And the stack resolves
    Then Alice has "Stinkweed Imp", "Life from the Loam" in hand

  Scenario: Gisela doubles one way, and halves the other with the odd point prevented
    Given Alice controls "Gisela, Blade of Goldnight"
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Bob casts "Lightning Bolt" targeting Alice
    And the stack resolves
    And Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Alice has 19 life
    And Bob has 16 life

  Scenario: Pariah moves combat damage, and commander damage with it
    Given it is a Commander game
    And Alice controls "Craw Wurm", "Pariah"
    And "Pariah" is attached to "Craw Wurm"
    And it is Bob's precombat main
    And Bob controls "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Bob's commander
    When Bob attacks with "Isamaru, Hound of Konda"
    And combat ends
    Then "Craw Wurm" has 2 damage
    And Alice has 0 commander damage from "Isamaru, Hound of Konda"

  Scenario: Deflecting Palm's damage is its own
    Given Bob controls "Vampire Nighthawk"
    And it is Bob's precombat main
    And Alice controls "Mountain", "Plains"
    And Alice has "Deflecting Palm" in hand
    And Alice will answer "choose" with "Vampire Nighthawk"
    When Bob attacks with "Vampire Nighthawk"
    And Alice casts "Deflecting Palm"
    And the stack resolves
    And combat ends
    Then Alice has 20 life
    And Bob has 18 life

  Scenario: Nine Lives takes a counter for each source
    Given Alice controls "Nine Lives"
    And it is Bob's precombat main
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Bob attacks with "Grizzly Bears", "Hill Giant"
    And combat ends
    Then "Nine Lives" has 2 incarnation counters

  @cr:704.5q
  Scenario: Protean Hydra triggers for counters that cancel out
    Given Alice controls "Protean Hydra"
    And "Protean Hydra" has 3 +1/+1 counters
    And Bob controls "Swamp"
    And Bob has "Scar" in hand
    When Bob casts "Scar" targeting "Protean Hydra"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then "Protean Hydra" has 4 +1/+1 counters

  Scenario: Chandra, Fire Artisan triggers once for two attackers
    Given Bob controls "Chandra, Fire Artisan"
    And Alice controls "Llanowar Elves", "Grizzly Bears"
    And Bob will answer "target" with Alice
    When Alice attacks "Chandra, Fire Artisan" with "Llanowar Elves", "Grizzly Bears"
    And combat ends
    Then Alice has 17 life
    And "Chandra, Fire Artisan" triggered 1 time

  @cr:607.2m
  Scenario: Outpost Siege sees creatures that leave with it
    Given Alice controls "Grizzly Bears"
    And Alice controls 6 "Wastes", "Mountain", 3 "Plains"
    And Alice has "Outpost Siege", "Planar Cleansing" in hand
    And Alice will answer "mode" with 2
    And Alice will answer "target" with Bob
    When Alice casts "Outpost Siege"
    And the stack resolves
    And Alice casts "Planar Cleansing"
    And the stack resolves
    Then Bob has 19 life

  @cr:614.12c
  Scenario: A Siege's anchor word is chosen as it enters, and anew by a copy
    Given Alice controls 5 "Wastes", "Mountain", "Island"
    And Alice has "Outpost Siege", "Copy Enchantment" in hand
    And Alice will answer "mode" with 2
    And Alice will answer "may" with yes
    And Alice will answer "mode" with 1
    When Alice casts "Outpost Siege"
    And the stack resolves
    And Alice casts "Copy Enchantment"
    And the stack resolves
    And the game advances to Alice's upkeep
    Then the stack has 1 object

  @cr:702.94a
  Scenario: A miracle that is granted in the hand works as the card is drawn
    Given Alice controls "Lorehold, the Historian"
    And Alice has "Lava Axe" on top of her library
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Think Twice" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice casts "Think Twice"
    And the stack resolves
    Then Bob has 15 life

  Scenario: Kaito comes in attacking by ninjutsu, and damage takes no loyalty from him on his turn
    Given Alice controls "Ornithopter"
    And Alice has "Kaito, Bane of Nightmares" in hand
    And Alice controls 2 "Wastes", "Island", "Swamp", "Mountain"
    And Alice has "Pyroclasm" in hand
    When Alice attacks with "Ornithopter"
    And the game advances to Alice's declare blockers
    And Alice uses ninjutsu of "Kaito, Bane of Nightmares"
    And the stack resolves
    And combat ends
    Then Bob has 17 life
    When Alice casts "Pyroclasm"
    And the stack resolves
    Then "Kaito, Bane of Nightmares" has 4 loyalty

  Scenario: Yixlid Jailer stops a trigger from anywhere
    Given Bob controls "Yixlid Jailer"
    And Alice controls "Kozilek, Butcher of Truth"
    And Alice controls "Wastes", 2 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Kozilek, Butcher of Truth"
    And the stack resolves
    Then Alice has "Kozilek, Butcher of Truth" in graveyard

  Scenario: Yixlid Jailer doesn't stop undying
    Given Bob controls "Yixlid Jailer"
    And Alice controls "Young Wolf"
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Young Wolf"
    And the stack resolves
    Then "Young Wolf" is 2/2

  @cr:613.7
  Scenario: Flashback that is granted later than Yixlid Jailer works
    Given Bob controls "Yixlid Jailer"
    And Alice has "Shock" in graveyard
    And Alice controls "Wastes", "Island", "Mountain"
    And Alice has "Snapcaster Mage" in hand
    When Alice casts "Snapcaster Mage"
    And the stack resolves
    And Alice casts "Shock" using flashback targeting Bob
    And the stack resolves
    Then Bob has 18 life

  Scenario: The Ozolith gets counters from a creature whose modular also passes them on
    Given Alice controls "The Ozolith", "Arcbound Worker", "Ornithopter"
    And "Arcbound Worker" has 1 +1/+1 counter
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "order-triggers" with any order
    And Alice will answer "may" with yes
    When Bob casts "Shock" targeting "Arcbound Worker"
    And the stack resolves
    Then "The Ozolith" has 1 +1/+1 counter
    And "Ornithopter" is 1/3

  Scenario: Magecraft triggers for each copy that storm makes
    Given Alice controls "Archmage Emeritus"
    And Alice controls 3 "Wastes", "Mountain"
    And Alice has "Ornithopter", "Empty the Warrens" in hand
    And Alice will answer "order-triggers" with any order
    When Alice casts "Ornithopter"
    And the stack resolves
    And Alice casts "Empty the Warrens"
    And the stack resolves
    Then Alice has 2 cards in hand

  Scenario: Magecraft triggers once for a copy of a card that is cast
    Given Alice controls "Archmage Emeritus"
    And Alice has "Shock" in hand
    And Alice controls 4 "Wastes"
    And Alice has "Isochron Scepter" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice casts "Isochron Scepter"
    And the stack resolves
    And Alice activates "Isochron Scepter"
    And the stack resolves
    Then Alice has 1 card in hand
    And Bob has 18 life

  Scenario: Valiant is spent on the first targeting of the turn, even by an ability
    Given Alice controls "Heartfire Hero", "Bonesplitter"
    And Alice controls "Wastes", "Forest"
    And Alice has "Giant Growth" in hand
    When Alice equips "Bonesplitter" to "Heartfire Hero"
    And the stack resolves
    And Alice casts "Giant Growth" targeting "Heartfire Hero"
    And the stack resolves
    Then "Heartfire Hero" has 1 +1/+1 counter

  Scenario: Valiant isn't spent by an opponent's spell
    Given Alice controls "Heartfire Hero"
    And Alice controls "Mountain"
    And Alice has "Brute Force" in hand
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Bob casts "Giant Growth" targeting "Heartfire Hero"
    And the stack resolves
    And Alice casts "Brute Force" targeting "Heartfire Hero"
    And the stack resolves
    Then "Heartfire Hero" has 1 +1/+1 counter

  @cr:120.4a
  Scenario: Excess damage counts deathtouch
    Given Alice controls "Colossal Dreadmaw", "Basilisk Collar"
    And "Basilisk Collar" is attached to "Colossal Dreadmaw"
    And Bob controls "Craw Wurm"
    And Alice controls "Wastes", "Forest"
    And Alice has "Ram Through" in hand
    When Alice casts "Ram Through" targeting "Colossal Dreadmaw", "Craw Wurm"
    And the stack resolves
    Then Bob has 15 life
    And Alice has 26 life

  Scenario: Expend counts only mana, and is crossed once
    Given Alice controls "Bakersbane Duo"
    And Alice controls 4 "Wastes", 2 "Forest", "Mountain"
    And Alice has "Grizzly Bears", "Hill Giant", "Llanowar Elves" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    And Alice casts "Hill Giant"
    And the stack resolves
    And Alice casts "Llanowar Elves"
    And the stack resolves
    Then "Bakersbane Duo" is 3/3

  @cr:700.8b
  Scenario: A party takes a changeling as one member only
    Given Alice controls "Woodland Changeling"
    And Alice has "Shatterskull Minotaur" in hand
    And Alice controls 2 "Wastes", 2 "Mountain"
    Then Alice cannot cast "Shatterskull Minotaur" because of cost

  @cr:702.47c
  Scenario: Splicing leaves the card in the hand, and a copy has the spliced text
    Given Alice has "Glacial Ray" in hand
    And Alice controls "Wastes", 2 "Mountain", 2 "Island"
    And Alice has "Lava Spike", "Twincast" in hand
    And Alice will answer "may" with no
    When Alice casts "Lava Spike" using splice targeting Bob then Bob
    And Alice casts "Twincast" targeting "Lava Spike"
    And the stack resolves
    Then Bob has 10 life
    And Alice has "Glacial Ray" in hand

  @cr:702.150a
  Scenario: Doubling Season doubles after compleated, if its player likes
    Given Alice controls "Doubling Season"
    And Alice controls 4 "Wastes", "Swamp"
    And Alice has "Vraska, Betrayal's Sting" in hand
    And Alice will answer "replacement" with "Doubling Season"
    When Alice casts "Vraska, Betrayal's Sting" paying with 4 "Wastes", "Swamp", 2 life
    And the stack resolves
    Then "Vraska, Betrayal's Sting" has 10 loyalty

  @cr:704.5j
  Scenario: Mirror Gallery's end brings the legend rule back
    Given Alice controls "Mirror Gallery", "Isamaru, Hound of Konda" as "one", "Isamaru, Hound of Konda" as "two"
    And Alice controls "Wastes", "Plains"
    And Alice has "Disenchant" in hand
    And Alice will answer "choose" with "one"
    When Alice casts "Disenchant" targeting "Mirror Gallery"
    And the stack resolves
    Then Alice controls 1 "Isamaru, Hound of Konda"

  @cr:201.5b
  Scenario: Necrotic Ooze has the abilities that name their card as its own
    Given Alice controls "Necrotic Ooze"
    And Bob has "Mogg Fanatic" in graveyard
    When Alice activates "Necrotic Ooze" targeting Bob
    And the stack resolves
    Then Bob has 19 life
    And Alice has "Necrotic Ooze" in graveyard

  Scenario: Oko's Elk keeps its counters and its legend
    Given Bob controls "Memnarch"
    And "Memnarch" has 1 +1/+1 counter
    And Alice controls "Oko, Thief of Crowns"
    When Alice activates ability 2 of "Oko, Thief of Crowns" targeting "Memnarch"
    And the stack resolves
    Then "Memnarch" is 4/4
    And "Memnarch" is legendary

  Scenario: Song of the Dryads makes an Equipment fall off
    Given Bob controls "Grizzly Bears", "Bonesplitter"
    And "Bonesplitter" is attached to "Grizzly Bears"
    And Alice controls 2 "Wastes", "Forest"
    And Alice has "Song of the Dryads" in hand
    When Alice casts "Song of the Dryads" targeting "Bonesplitter"
    And the stack resolves
    Then "Grizzly Bears" is 2/2
    And "Bonesplitter" is not attached to "Grizzly Bears"

  Scenario: Darksteel Mutation keeps an Equipment creature's artifact type
    Given Bob controls "Rabbit Battery"
    And Alice controls "Wastes", "Plains"
    And Alice has "Darksteel Mutation" in hand
    When Alice casts "Darksteel Mutation" targeting "Rabbit Battery"
    And the stack resolves
    Then "Rabbit Battery" is an Equipment Insect
    And "Rabbit Battery" is not a Rabbit

  @cr:614.12
  Scenario: Dress Down lets a creature enter without its counters
    Given Bob controls "Dress Down"
    And Alice controls "Wastes"
    And Alice has "Arcbound Worker" in hand
    When Alice casts "Arcbound Worker"
    And the stack resolves
    Then Alice has "Arcbound Worker" in graveyard

  Scenario: Maskwood Nexus makes a card in the library a Goblin
    Given Alice controls "Maskwood Nexus"
    And Alice has "Grizzly Bears" on top of her library
    And Alice controls 2 "Wastes", "Mountain"
    And Alice has "Goblin Matron" in hand
    And Alice will answer "may" with yes
    And Alice will answer "search" with "Grizzly Bears"
    When Alice casts "Goblin Matron"
    And the stack resolves
    Then Alice has "Grizzly Bears" in hand

  Scenario: Bolas's Citadel pays life, with X as nothing
    Given Alice controls "Bolas's Citadel"
    And Alice has "Endless One" on top of her library
    When Alice casts "Endless One"
    And the stack resolves
    Then Alice has "Endless One" in graveyard
    And Alice has 20 life

  Scenario: Omnath keeps green mana into the next turn
    Given Alice controls "Omnath, Locus of Mana", "Forest"
    When Alice taps "Forest" for {G}
    And the game advances to Bob's upkeep
    Then "Omnath, Locus of Mana" is 2/2

  Scenario: Kruphix's kept mana turns colorless
    Given Alice controls "Kruphix, God of Horizons", "Forest"
    When Alice taps "Forest" for {G}
    And the game advances to Bob's upkeep
    Then Alice has {C} in her mana pool

  Scenario: Doran doesn't change a fight
    Given Alice controls "Doran, the Siege Tower"
    And Bob controls "Grizzly Bears"
    And Alice controls "Forest"
    And Alice has "Prey Upon" in hand
    When Alice casts "Prey Upon" targeting "Doran, the Siege Tower", "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" has no damage

  @cr:508.1d
  Scenario: Silent Arbiter lets one of two creatures that must attack stay home
    Given Bob controls "Silent Arbiter"
    And Alice controls "Juggernaut", "Ulamog's Crusher"
    When Alice attacks with "Juggernaut"
    And combat ends
    Then Bob has 15 life

  Scenario: Veil of Summer protects spells that are already on the stack
    Given Alice controls "Wastes", 2 "Forest"
    And Alice has "Grizzly Bears", "Veil of Summer" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Grizzly Bears"
    And Bob casts "Counterspell" targeting "Grizzly Bears"
    And Alice casts "Veil of Summer"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Alice has 1 card in hand

  Scenario: The One Ring's protection stops combat damage until the next turn
    Given Bob controls "Grizzly Bears"
    And Alice controls 4 "Wastes"
    And Alice has "The One Ring" in hand
    When Alice casts "The One Ring"
    And the stack resolves
    And the game advances to Bob's precombat main
    And Bob attacks with "Grizzly Bears"
    And combat ends
    Then Alice has 20 life

  @cr:303.4i
  Scenario: A Role's token stays out when its creature has gone
    Given Alice controls "Grizzly Bears"
    And Alice controls 4 "Wastes", "Plains"
    And Alice has "Charmed Clothier" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    And Alice will answer "target" with "Grizzly Bears"
    When Alice casts "Charmed Clothier"
    And the top of the stack resolves
    And Bob casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 0 enchantments

  @cr:401.7
  Scenario: A card that is put seventh from the top of a short library is on the bottom
    Given Alice's library is "Forest", "Island"
    And Alice controls 6 "Wastes", "Plains"
    And Alice has "Approach of the Second Sun" in hand
    When Alice casts "Approach of the Second Sun"
    And the stack resolves
    Then Alice's library is "Forest", "Island", "Approach of the Second Sun"

  Scenario: Morophon's reduction comes off colored mana only
    Given Alice controls "Morophon, the Boundless"
    And Alice has "Grizzly Bears" in hand
    And Alice will answer "type" with "Bear"
    Then Alice cannot cast "Grizzly Bears" because of cost

  @cr:701.24e
  Scenario: A shuffle of an empty library still triggers
    Given Bob controls "Cosi's Trickster"
    And Alice's library is empty
    And Alice controls "Wastes", "Forest"
    And Alice has "Rampant Growth" in hand
    And Bob will answer "may" with yes
    When Alice casts "Rampant Growth"
    And the stack resolves
    Then "Cosi's Trickster" is 2/2

  @cr:603.10c
  Scenario: Grafted Wargear's creature is sacrificed when the Equipment is destroyed
    Given Alice controls "Grizzly Bears", "Grafted Wargear"
    And "Grafted Wargear" is attached to "Grizzly Bears"
    And Bob controls "Wastes", "Plains"
    And Bob has "Disenchant" in hand
    When Bob casts "Disenchant" targeting "Grafted Wargear"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard

  @cr:603.2h
  Scenario: What may be done once each turn is offered again if it was declined
    Given Alice controls "Terrasymbiosis", "Grizzly Bears"
    And Alice controls 3 "Forest"
    And Alice has 3 "Battlegrowth" in hand
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    When Alice casts "Battlegrowth" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Battlegrowth" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Battlegrowth" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 card in hand
    And "Terrasymbiosis" triggered 2 times

  @cr:700.2i
  Scenario: Pawprints are added up, and a mode may be repeated
    Given Alice controls 3 "Wastes", 2 "Plains"
    And Alice has "Season of the Burrow" in hand
    When Alice casts "Season of the Burrow" choosing modes 1, 1, 1, 1 and 1
    And the stack resolves
    Then Alice controls 5 "Rabbit"

  @cr:603.12a
  Scenario: Paying several times triggers the reflexive ability once
    Given Alice controls 3 "Wastes", 3 "Plains"
    And Alice has "Intrepid Adversary" in hand
    And Alice will answer "number" with 2
    When Alice casts "Intrepid Adversary"
    And the stack resolves
    Then "Intrepid Adversary" has 2 valor counters

  @cr:121.6c
  Scenario: A card that a player draws by a replacement isn't the one that is acted on
    Given Alice controls "Sindbad"
    And Alice has "Life from the Loam" in graveyard
    And Alice will answer "may" with yes
    When Alice activates "Sindbad"
    And the stack resolves
    Then Alice has "Life from the Loam" in hand

  @cr:508.7a
  Scenario: An attacker that is turned on another player doesn't attack twice
    Given the players are Alice, Bob and Carol
    And Alice controls "Hellrider"
    And Bob controls 2 "Wastes", "Island"
    And Bob has "Portal Mage" in hand
    And Bob will answer "may" with yes
    And Bob will answer "choose" with Carol
    When Alice attacks Bob with "Hellrider"
    And the stack resolves
    And Bob casts "Portal Mage"
    And the stack resolves
    And combat ends
    Then Bob has 19 life
    And Carol has 17 life

  @cr:706.6
  Scenario: A die that is ignored was never rolled
    Given Alice controls "Pixie Guide", "Brazen Dwarf"
    And the next die roll is 3
    And the next die roll is 15
    And Alice controls 3 "Wastes", "Island"
    And Alice has "Djinni Windseer" in hand
    And Alice will answer "scry" with nothing
    When Alice casts "Djinni Windseer"
    And the stack resolves
    Then Bob has 19 life

  @cr:122.6a
  Scenario: The player who is told to put a counter is the one who puts it
    Given the card:
      """
      CARD Test Order
      COST 0
      TYPE Sorcery
      ORACLE Target opponent puts a +1/+1 counter on a creature they control.
      END
      """
    And Alice controls "Vorinclex, Monstrous Raider"
    And Bob controls "Grizzly Bears"
    And Alice has "Test Order" in hand
    When Alice casts "Test Order" targeting Bob
    And the stack resolves
    Then "Grizzly Bears" has no counters

  @cr:614.12
  Scenario: Ashaya's own static makes it a land as it enters
    Given Bob controls "Root Maze"
    And Alice controls 3 "Wastes", 2 "Forest"
    And Alice has "Ashaya, Soul of the Wild" in hand
    When Alice casts "Ashaya, Soul of the Wild"
    And the stack resolves
    Then "Ashaya, Soul of the Wild" is tapped

  @cr:614.12
  Scenario: Ashaya's static reaches nothing else before it has entered
    Given Bob controls "Root Maze"
    And Alice has "Ashaya, Soul of the Wild", "Grizzly Bears" in graveyard
    And Alice controls 7 "Wastes", 2 "Swamp"
    And Alice has "Rise of the Dark Realms" in hand
    When Alice casts "Rise of the Dark Realms"
    And the stack resolves
    Then "Grizzly Bears" is untapped
    And "Ashaya, Soul of the Wild" is tapped
