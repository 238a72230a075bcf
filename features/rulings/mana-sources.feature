Feature: Rulings on much-played sources of mana

  @cr:903.4f
  Scenario: Command Tower makes nothing without a commander
    Given Alice controls "Command Tower"
    And Alice has "Llanowar Elves" in hand
    Then Alice cannot cast "Llanowar Elves" because of cost

  Scenario: Command Tower makes no colorless mana for a colorless commander
    Given it is a Commander game
    And Alice has "Kozilek, Butcher of Truth" in the command zone
    And Alice controls "Command Tower"
    And Alice has "Sol Ring" in hand
    Then Alice cannot cast "Sol Ring" because of cost

  Scenario: Command Tower gives the colors of either of two commanders
    Given it is a Commander game
    And Alice has "Isamaru, Hound of Konda", "Ragavan, Nimble Pilferer" in the command zone
    And Alice controls "Command Tower"
    Then Alice can tap "Command Tower" for {W}
    And Alice can tap "Command Tower" for {R}
    And Alice cannot tap "Command Tower" for {G}

  @cr:106.7
  Scenario: Two Exotic Orchards don't help each other
    Given Alice controls "Exotic Orchard"
    And Bob controls "Exotic Orchard"
    And Alice has "Sol Ring" in hand
    Then Alice cannot cast "Sol Ring" because of cost

  @cr:106.7
  Scenario: Exotic Orchard reaches its own side's Forest through an opponent's Orchard
    Given Alice controls "Exotic Orchard", tapped "Forest"
    And Bob controls "Exotic Orchard"
    When Alice taps "Exotic Orchard" for {G}
    Then Alice has {G} in her mana pool

  @cr:106.7
  Scenario: Exotic Orchard ignores what the other land's mana may be spent on
    Given Alice controls "Exotic Orchard"
    And Bob controls "Ancient Ziggurat"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Bob has 18 life

  @cr:106.7
  Scenario: Exotic Orchard ignores the condition on another land's ability
    Given Alice controls "Exotic Orchard"
    And Bob controls "Tainted Field"
    When Alice taps "Exotic Orchard" for {W}
    Then Alice has {W} in her mana pool

  @cr:106.7
  Scenario: Exotic Orchard gets nothing from a Gaea's Cradle that would make no mana
    Given Alice controls "Exotic Orchard"
    And Bob controls "Gaea's Cradle"
    And Alice has "Llanowar Elves" in hand
    Then Alice cannot cast "Llanowar Elves" because of cost

  Scenario: Exotic Orchard doesn't see the mana that Wild Growth adds
    Given Alice controls "Exotic Orchard"
    And Bob controls "Island", "Wild Growth"
    And "Wild Growth" is attached to "Island"
    And Alice has "Llanowar Elves" in hand
    Then Alice cannot cast "Llanowar Elves" because of cost

  Scenario: Reflecting Pool gives colorless mana beside a land that could
    Given Alice controls "Reflecting Pool", tapped "Wastes"
    When Alice taps "Reflecting Pool" for {C}
    Then Alice has {C} in her mana pool

  @cr:613.8a
  Scenario: Blood Moon beats an Urborg that came later
    Given Alice controls "Blood Moon", "Forest"
    And Alice has "Urborg, Tomb of Yawgmoth" in hand
    When Alice plays "Urborg, Tomb of Yawgmoth"
    Then "Forest" is not a Swamp
    And "Urborg, Tomb of Yawgmoth" is a Mountain

  @cr:614.12
  Scenario: Under Blood Moon a shock land enters untapped for nothing
    Given Bob controls "Blood Moon"
    And Alice has "Watery Grave" in hand
    When Alice plays "Watery Grave"
    Then "Watery Grave" is untapped
    And Alice has 20 life

  @cr:305.7
  Scenario: Chromatic Lantern's ability survives Blood Moon
    Given Alice controls "Chromatic Lantern", "Watery Grave", "Blood Moon"
    When Alice taps "Watery Grave" for {G}
    Then Alice has {G} in her mana pool

  Scenario: A shock land that is put in tapped stays tapped though the life is paid
    Given Alice has "Watery Grave" on top of her library
    And Alice controls "Wastes", "Forest"
    And Alice has "Farseek" in hand
    And Alice will answer "search" with "Watery Grave"
    And Alice will answer "may" with yes
    When Alice casts "Farseek"
    And the stack resolves
    Then "Watery Grave" is tapped
    And Alice has 18 life

  Scenario: City of Brass hurts above the spell that it paid for
    Given Alice controls "City of Brass"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Bob
    Then the stack is "City of Brass", "Shock"

  @cr:605.1b
  Scenario: Lotus Cobra's trigger uses the stack
    Given Alice controls "Lotus Cobra"
    And Alice has "Forest" in hand
    When Alice plays "Forest"
    Then the stack is "Lotus Cobra"

  Scenario: Forbidden Orchard's Spirit comes by the stack, and goes to the chosen opponent
    Given the players are Alice, Bob and Carol
    And Alice controls "Forbidden Orchard"
    And Alice will answer "target" with Carol
    When Alice taps "Forbidden Orchard" for {G}
    Then the stack has 1 object
    When the stack resolves
    Then Carol controls 1 "Spirit"
    And Bob does not control "Spirit"

  @cr:702.33c
  Scenario: Everflowing Chalice counts each kick once
    Given Alice controls 4 "Wastes"
    And Alice has "Everflowing Chalice" in hand
    When Alice casts "Everflowing Chalice" using multikicker 2 times
    And the stack resolves
    Then "Everflowing Chalice" has 2 charge counters

  Scenario: Mox Opal pays before a Treasure that it counts is sacrificed
    Given Alice controls "Mox Opal", 2 "Treasure"
    And Alice has "Divination" in hand
    When Alice casts "Divination" paying with "Mox Opal", 2 "Treasure"
    And the stack resolves
    Then Alice has 2 cards in hand

  Scenario: Mirari's Wake adds one mana, of either type, for a land that made two
    Given Alice controls "Mirari's Wake", "Simic Growth Chamber"
    And Alice will answer "color" with green
    When Alice taps "Simic Growth Chamber" for {G}{U}
    Then Alice has {G}{G}{U} in her mana pool

  Scenario: Crypt Ghast adds its mana when a Swamp makes another color
    Given Alice controls "Crypt Ghast", "Watery Grave"
    When Alice taps "Watery Grave" for {U}
    Then Alice has {U}{B} in her mana pool

  Scenario: Birgi's mana lasts into combat, though Birgi has died
    Given Alice controls "Birgi, God of Storytelling"
    And Alice controls "Wastes", 2 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Birgi, God of Storytelling"
    And the stack resolves
    And the game advances to Alice's postcombat main
    Then Alice has {R} in her mana pool

  Scenario: Mana Drain remembers X into a later turn
    Given it is Bob's precombat main
    And Alice controls 2 "Island"
    And Alice has "Mana Drain" in hand
    And Bob controls 4 "Wastes", "Mountain"
    And Bob has "Blaze" in hand
    When Bob casts "Blaze" with X=4 targeting Alice
    And Alice casts "Mana Drain" targeting "Blaze"
    And the stack resolves
    And the game advances to Alice's precombat main
    And the stack resolves
    Then Alice has {C}{C}{C}{C}{C} in her mana pool

  Scenario: Mana Drain pays for a spell that it couldn't counter, in the second main phase
    Given Bob controls "Grizzly Bears"
    And Alice controls "Swamp", "Forest", 2 "Island"
    And Alice has "Abrupt Decay", "Mana Drain" in hand
    When Alice casts "Abrupt Decay" targeting "Grizzly Bears"
    And Alice casts "Mana Drain" targeting "Abrupt Decay"
    And the stack resolves
    And the game advances to Alice's postcombat main
    And the stack resolves
    Then Bob has "Grizzly Bears" in graveyard
    And Alice has {C}{C} in her mana pool

  Scenario: Fabled Passage counts the new land and not itself
    Given Alice controls "Fabled Passage", 2 "Island"
    And Alice has "Forest" on top of her library
    And Alice will answer "search" with "Forest"
    When Alice activates "Fabled Passage"
    And the stack resolves
    Then "Forest" is tapped

  @cr:707.2
  Scenario: Thespian's Stage copies Dark Depths without its counters
    Given Alice controls "Thespian's Stage" as "stage", "Dark Depths" as "old"
    And "old" has 10 ice counters
    And Alice controls 2 "Wastes"
    And Alice will answer "choose" with "stage"
    When Alice activates ability 2 of "stage" targeting "old" paying with 2 "Wastes"
    And the stack resolves
    Then Alice controls "Marit Lage"

  @cr:707.2
  Scenario: Thespian's Stage as a copy of an animated land is only a land
    Given Alice controls "Thespian's Stage" as "stage", "Mutavault" as "vault"
    And Alice controls "Wastes", "Plains", "Island"
    When Alice activates ability 2 of "vault" paying with "Wastes"
    And the stack resolves
    And Alice activates ability 2 of "stage" targeting "vault" paying with "Plains", "Island"
    And the stack resolves
    Then "stage" is not a creature
    And "stage" is tapped

  Scenario: Scavenger Grounds exiles itself
    Given Alice controls "Scavenger Grounds"
    And Alice controls 2 "Wastes"
    When Alice activates ability 2 of "Scavenger Grounds"
    And the stack resolves
    Then Alice has "Scavenger Grounds" in exile

  @cr:608.2b
  Scenario: Ghost Quarter aimed at itself finds no land
    Given Alice controls "Ghost Quarter"
    And Alice has "Forest" on top of her library
    When Alice activates ability 2 of "Ghost Quarter" targeting "Ghost Quarter"
    And the stack resolves
    Then Alice does not control "Forest"
    And Alice's library was not shuffled

  Scenario: Lion's Eye Diamond can't pay for a card in the hand that it discards
    Given Alice controls "Lion's Eye Diamond"
    And Alice has "Divination" in hand
    Then Alice cannot cast "Divination" paying with "Lion's Eye Diamond" because of cost

  @cr:601.2f
  Scenario: Trinisphere makes a free Force of Will cost three
    Given Bob controls "Trinisphere"
    And Alice has "Force of Will", "Opt" in hand
    And Alice controls 2 "Wastes"
    And Bob controls 2 "Wastes", "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    Then Alice cannot cast "Force of Will" using its alternative cost because of cost

  @cr:601.2f
  Scenario: The Great Henge keeps the price that it had before a creature was sacrificed for mana
    Given Alice controls "Ashnod's Altar", "Craw Wurm"
    And Alice controls 2 "Forest"
    And Alice has "The Great Henge" in hand
    When Alice casts "The Great Henge" paying with "Ashnod's Altar", 2 "Forest"
    And the stack resolves
    Then Alice controls "The Great Henge"
    And Alice has "Craw Wurm" in graveyard

  Scenario: Ghalta's total power takes a negative power off
    Given Alice controls "Craw Wurm", "Grizzly Bears"
    And Alice has "Ghalta, Primal Hunger" in hand
    And Alice controls 4 "Wastes", 2 "Forest"
    And Bob controls "Forest"
    And Bob has "Shrink" in hand
    When Bob casts "Shrink" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice cannot cast "Ghalta, Primal Hunger" because of cost
