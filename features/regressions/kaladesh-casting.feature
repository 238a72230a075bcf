Feature: Casting Kaladesh spells in unusual ways

  Scenario: Trinisphere taxes the Marvel's free spell
    Given Alice controls "Aetherworks Marvel", "Trinisphere", 3 "Plains"
    And Alice has 6 energy
    And Alice has "Craw Wurm" on top of her library
    When Alice activates "Aetherworks Marvel"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Craw Wurm"
    Then Alice controls "Craw Wurm", 3 tapped "Plains"

  Scenario: The Marvel casts nothing when Trinisphere can't be paid
    Given Alice controls "Aetherworks Marvel", "Trinisphere"
    And Alice has 6 energy
    And Alice has "Craw Wurm" on top of her library
    When Alice activates "Aetherworks Marvel"
    And the stack resolves
    Then Alice has 21 cards in library

  Scenario: The Marvel picks one of two and pays an additional cost
    Given Alice controls "Aetherworks Marvel", "Hill Giant"
    And Alice has 6 energy
    And Alice has "Craw Wurm", "Fling" on top of her library
    When Alice activates "Aetherworks Marvel"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Fling"
    And Alice answers "target" with Bob
    Then Bob has 17 life
    And Alice has 1 energy

  Scenario: The Marvel casts the back of a double-faced card
    Given Alice controls "Aetherworks Marvel"
    And Alice has 6 energy
    And Alice has "Birgi, God of Storytelling" on top of her library
    When Alice activates "Aetherworks Marvel"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Birgi, God of Storytelling"
    And Alice answers "mode" with 2
    Then Alice controls "Harnfel, Horn of Bounty"

  Scenario: The blue Gearhulk counters a spell with a card from the graveyard
    Given Alice controls 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Bob controls 6 "Island"
    And Bob has "Torrential Gearhulk" in hand
    And Bob has "Counterspell" in graveyard
    When Alice casts "Grizzly Bears"
    And Bob casts "Torrential Gearhulk"
    And the stack resolves
    And Bob answers "may" with yes
    Then Alice has "Grizzly Bears" in graveyard
    And Bob has "Counterspell" in exile

  Scenario: The blue Gearhulk casts one half of a split card
    Given Alice controls 6 "Island"
    And Alice has "Torrential Gearhulk" in hand
    And Alice has "Fire // Ice" in graveyard
    When Alice casts "Torrential Gearhulk"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "mode" with 1
    And Alice answers "target" with Bob
    Then Bob has 18 life
    And Alice has "Fire // Ice" in exile

  Scenario: The blue Gearhulk casts Magma Opus after it was discarded for a Treasure
    Given Alice controls 7 "Island"
    And Alice has "Torrential Gearhulk", "Magma Opus" in hand
    And Bob controls "Forest", "Plains"
    When Alice activates "Magma Opus"
    And the stack resolves
    And Alice casts "Torrential Gearhulk" paying with "Island", "Island", "Island", "Island", "Island", "Treasure"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "target" with Bob
    And Alice answers "target" with "Forest", "Plains"
    Then Bob has 16 life
    And Alice controls "Elemental"
    And Alice has "Magma Opus" in exile

  Scenario: Chandra's card is paid for with lands and deals no damage
    Given Alice controls "Chandra, Torch of Defiance", 2 "Forest"
    And Alice has "Grizzly Bears" on top of her library
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Grizzly Bears"
    And Bob has 20 life

  Scenario: Chandra burns when the card is a land
    Given Alice controls "Chandra, Torch of Defiance"
    And Alice has "Forest" on top of her library
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the stack resolves
    Then Bob has 18 life
    And Alice cannot play "Forest" in exile

  Scenario: Chandra's card can have an X
    Given Alice controls "Chandra, Torch of Defiance", 4 "Mountain"
    And Alice has "Disintegrate" on top of her library
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "x-value" with 3
    And Alice answers "target" with Bob
    Then Bob has 17 life

  Scenario: Rashmi counts X and doesn't trigger for her own gift
    Given Alice controls "Rashmi, Eternities Crafter", 4 "Mountain"
    And Alice has "Disintegrate" in hand
    And Alice has "Gray Ogre" on top of her library
    When Alice casts "Disintegrate" with X=3 targeting Bob
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Gray Ogre"
    And Alice has 0 cards in hand

  Scenario: Rashmi was herself the first spell
    Given Alice controls 4 "Tropical Island"
    And Alice has "Rashmi, Eternities Crafter", "Ornithopter" in hand
    When Alice casts "Rashmi, Eternities Crafter"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has 0 cards in hand

  Scenario: The Reservoir counts spells as each trigger resolves
    Given Alice controls "Aetherflux Reservoir", 2 "Mountain"
    And Alice has 2 "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice casts "Lightning Bolt" targeting Bob
    And the stack resolves
    Then Alice has 24 life

  Scenario: Paying the last fifty life loses before the shot
    Given Alice controls "Aetherflux Reservoir"
    And Alice has 50 life
    When Alice activates "Aetherflux Reservoir" targeting Bob
    Then Alice loses by life

  Scenario: The Angel lets the Reservoir fire from fifty
    Given Alice controls "Aetherflux Reservoir", "Platinum Angel"
    And Alice has 50 life
    When Alice activates "Aetherflux Reservoir" targeting Bob
    And the stack resolves
    Then Alice wins

  Scenario: A Baron discarded to the Key is cast with mana
    Given Alice controls "Key to the City", 3 "Swamp"
    And Alice has "Markov Baron" in hand
    When Alice activates "Key to the City"
    And Alice answers "target" with nothing
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Markov Baron"

  Scenario: A Baron discarded to a Reunion arrives before the cards
    Given Alice controls 5 "Badlands"
    And Alice has "Cathartic Reunion", "Markov Baron", "Forest" in hand
    When Alice casts "Cathartic Reunion"
    And the top of the stack resolves
    And Alice answers "may" with yes
    Then the stack is "Markov Baron", "Cathartic Reunion"

  Scenario: Midnight Oil sees a discard that madness exiles
    Given Alice controls "Midnight Oil", "Key to the City", "Grizzly Bears"
    And "Midnight Oil" has 7 hour counters
    And Alice has "Markov Baron" in hand
    When Alice activates "Key to the City" targeting "Grizzly Bears"
    And Alice answers "order-triggers" with "Midnight Oil", "Markov Baron"
    And the stack resolves
    Then Alice has 19 life
    And Alice has "Markov Baron" in graveyard

  Scenario: Trinisphere undoes the Inspector's discount
    Given Alice controls "Trinisphere", "Foundry Inspector", 3 "Plains"
    And Alice has "Chief of the Foundry" in hand
    When Alice casts "Chief of the Foundry"
    And the stack resolves
    Then Alice controls 3 tapped "Plains"

  Scenario: A free Colossus costs three under Trinisphere
    Given Alice controls "Trinisphere", "Aradara Express", "Demolition Stomper", 3 "Plains"
    And Alice has "Metalwork Colossus" in hand
    When Alice casts "Metalwork Colossus"
    And the stack resolves
    Then Alice controls 3 tapped "Plains"

  Scenario: The Inspector discounts a card taken by Gonti
    Given Alice controls "Foundry Inspector", 4 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob has "Sol Ring" on top of his library
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Sol Ring"
    Then Alice can see "Sol Ring"
    And Bob cannot see "Sol Ring"
    When Alice casts "Sol Ring"
    And the stack resolves
    Then Alice controls "Sol Ring"

  Scenario: A copied Lightning gives energy to the copier
    Given Alice controls 2 "Mountain", "Grizzly Bears"
    And Alice has "Harnessed Lightning" in hand
    And Bob controls 4 "Island", "Hill Giant"
    And Bob has "Insidious Will" in hand
    When Alice casts "Harnessed Lightning" targeting "Hill Giant"
    And Bob casts "Insidious Will" choosing mode 3 targeting "Harnessed Lightning"
    And the stack resolves
    And Bob answers "may" with yes
    And Bob answers "target" with "Grizzly Bears"
    And Bob answers "number" with 2
    And Alice answers "number" with 0
    Then Bob has 1 energy
    And Alice has 3 energy
    And Alice has "Grizzly Bears" in graveyard

  Scenario: A Forked Fling deals the same damage
    Given Alice controls 4 "Mountain", "Craw Wurm"
    And Alice has "Fling", "Fork" in hand
    When Alice casts "Fling" targeting Bob
    And Alice casts "Fork" targeting "Fling"
    And the stack resolves
    And Alice answers "may" with no
    Then Bob has 8 life

  Scenario: The Consulate drags a pump spell onto its prisoner
    Given Alice controls "Grizzly Bears", "Hill Giant", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls "Captured by the Consulate"
    And "Captured by the Consulate" is attached to "Hill Giant"
    When Alice casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    Then "Hill Giant" is 6/6

  Scenario: Zada spreads a Maneuver over the team
    Given Alice controls "Zada, Hedron Grinder", "Grizzly Bears", "Servo", 3 "Plains"
    And Alice has "Acrobatic Maneuver" in hand
    When Alice casts "Acrobatic Maneuver" targeting "Zada, Hedron Grinder"
    And the stack resolves
    And Alice answers "order-cards" with "Grizzly Bears", "Servo"
    Then Alice has 3 cards in hand
    And Alice controls no "Servo"

  Scenario: Imodane repeats the energy paid
    Given Alice controls "Imodane, the Pyrohammer", 2 "Mountain"
    And Alice has 4 energy
    And Alice has "Harnessed Lightning" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Harnessed Lightning" targeting "Grizzly Bears"
    And the stack resolves
    And Alice answers "number" with 7
    Then Bob has 13 life

  Scenario: The Hub pays with energy when it is named
    Given Alice controls "Aether Hub"
    And Alice has 1 energy
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob paying with "Aether Hub"
    And the stack resolves
    Then Alice has 0 energy
    And Bob has 17 life

  Scenario: The Hub keeps its energy for a generic cost
    Given Alice controls "Aether Hub", "Forest"
    And Alice has 1 energy
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears" paying with "Aether Hub", "Forest"
    And the stack resolves
    Then Alice has 1 energy

  Scenario: The Prism filters a land's mana
    Given Alice controls "Prophetic Prism", "Forest"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob paying with "Forest", "Prophetic Prism"
    And the stack resolves
    Then Bob has 17 life

  Scenario: Eliminate the Competition may target what it sacrifices
    Given Alice controls 5 "Swamp", 2 "Servo"
    And Alice has "Eliminate the Competition" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Eliminate the Competition" with X=2 targeting "Servo", "Hill Giant"
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard
    And Alice controls no "Servo"

  Scenario: Both modes of a Strike may pick one creature
    Given Alice controls 2 "Swamp", "Servo"
    And Alice has "Subtle Strike" in hand
    When Alice casts "Subtle Strike" choosing modes 1 and 2 targeting "Servo", "Servo"
    And the stack resolves
    Then "Servo" is 1/1

  Scenario: Combustion asks only whether to search when the graveyard has no Chandra
    Given Alice controls 5 "Mountain"
    And Alice has "Liberating Combustion" in hand
    And Alice has "Chandra, Pyrogenius" in library
    And Bob controls "Hill Giant"
    When Alice casts "Liberating Combustion" targeting "Hill Giant"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Chandra, Pyrogenius"
    Then Alice has "Chandra, Pyrogenius" in hand
    And Alice's library was shuffled

  Scenario: The white Gearhulk's keepers are named one type at a time
    Given Alice controls 5 "Plains", "Sol Ring", "Grizzly Bears"
    And Alice has "Cataclysmic Gearhulk" in hand
    When Alice casts "Cataclysmic Gearhulk"
    And the stack resolves
    And Alice answers "choose" with "Sol Ring"
    And Alice answers "choose" with "Cataclysmic Gearhulk"
    Then Alice has "Grizzly Bears" in graveyard
    And Alice controls "Sol Ring"

  Scenario: Lost Legacy names half of a split card
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    And Bob has "Fire // Ice" in hand
    When Alice casts "Lost Legacy" targeting Bob
    And the stack resolves
    And Alice answers "name" with "Ice"
    And Alice answers "search" with "Fire // Ice"
    Then Bob has "Fire // Ice" in exile
    And Bob has 1 card in hand

  Scenario: Lost Legacy takes one name from three zones
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    And Bob has "Terror" in hand
    And Bob has "Terror" in graveyard
    And Bob has "Terror" in library
    When Alice casts "Lost Legacy" targeting Bob
    And the stack resolves
    And Alice answers "name" with "Terror"
    And Alice answers "search" with "Terror", "Terror", "Terror"
    Then Bob has 3 "Terror" in exile
    And Bob has 1 card in hand

  Scenario: The Marvel takes the answer for its one castable card
    Given Alice controls "Aetherworks Marvel"
    And Alice has 6 energy
    And Alice's library is "Forest", "Craw Wurm", "Island"
    When Alice activates "Aetherworks Marvel"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Craw Wurm"
    Then Alice controls "Craw Wurm"

  Scenario: A madness cost is convoked by naming the creatures
    Given Alice controls "Key to the City", "Scathe Zombies", 2 "Servo"
    And Alice has "Markov Baron" in hand
    When Alice activates "Key to the City" targeting "Scathe Zombies"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice casts "Markov Baron" paying with "Scathe Zombies", "Servo", "Servo"
    And the stack resolves
    Then Alice controls "Markov Baron"

  Scenario: Named creatures pay a madness cost though lands could
    Given Alice controls "Key to the City", "Scathe Zombies", 2 "Servo", 3 "Swamp"
    And Alice has "Markov Baron" in hand
    When Alice activates "Key to the City" targeting "Scathe Zombies"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice casts "Markov Baron" paying with "Scathe Zombies", "Servo", "Servo"
    Then the stack is "Markov Baron", "Key to the City"
    And Alice controls 3 untapped "Swamp", 2 tapped "Servo"

  Scenario: Madness outruns Rest in Peace if its owner says so
    Given Alice controls "Key to the City", "Rest in Peace", 3 "Swamp"
    And Alice has "Markov Baron" in hand
    When Alice activates "Key to the City" targeting nothing
    And Alice answers "replacement" with "Markov Baron"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Markov Baron"

  Scenario: Both targets of a divided spell are changed
    Given Alice controls 4 "Island", "Mountain"
    And Alice has "Insidious Will" in hand
    And Bob controls 4 "Mountain", "Grizzly Bears"
    And Bob has "Chandra's Pyrohelix" in hand
    And Alice controls "Savannah Lions"
    When Bob casts "Chandra's Pyrohelix" targeting Alice, "Savannah Lions"
    And Alice casts "Insidious Will" choosing mode 2 targeting "Chandra's Pyrohelix"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "target" with Bob, "Grizzly Bears"
    Then Bob has 19 life
    And "Grizzly Bears" has 1 damage

  Scenario: Naming every Servo sacrifices a tapped and an untapped one
    Given Alice controls "Metalwork Colossus", "Servo" as "s1", tapped "Servo"
    And Alice has "Metalwork Colossus" in graveyard
    When Alice activates "Metalwork Colossus"
    And Alice answers "sacrifice" with "Servo", "Servo"
    And the stack resolves
    Then Alice has "Metalwork Colossus" in hand
