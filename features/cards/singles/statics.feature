Feature: Single cards with static abilities and replacements

  Scenario: Anafenza exiles an opponent's creatures from play and from the hand, and leaves your own
    Given Alice controls "Anafenza, the Foremost", 2 "Mountain", 3 "Swamp", "Grizzly Bears"
    And Alice has 2 "Lightning Bolt", "Mind Rot" in hand
    And Bob controls "Hill Giant"
    And Bob has "Craw Wurm", "Forest" in hand
    When Alice casts "Mind Rot" targeting Bob paying with 3 "Swamp"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Hill Giant", "Craw Wurm" in exile
    And Bob has "Forest" in graveyard
    And Alice has "Grizzly Bears" in graveyard

  Scenario: Sanctifier en-Vec exiles a red spell and a red creature, and not a green one
    Given Alice controls "Sanctifier en-Vec", 2 "Mountain"
    And Alice has 2 "Lightning Bolt" in hand
    And Bob controls "Hill Giant", "Grizzly Bears"
    When Alice casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Hill Giant" in exile
    And Bob has "Grizzly Bears" in graveyard
    And Alice has 2 "Lightning Bolt" in exile

  Scenario: Indominus Rex takes the keywords of what is discarded
    Given Alice controls 3 "Island", 2 "Forest"
    And Alice has "Indominus Rex, Alpha", "Serra Angel" in hand
    And Alice will answer "choose" with "Serra Angel"
    When Alice casts "Indominus Rex, Alpha"
    And the stack resolves
    Then "Indominus Rex, Alpha" has flying
    And "Indominus Rex, Alpha" has vigilance
    And Alice has 2 cards in hand

  Scenario: Profane Transfusion makes a Horror of the difference
    Given Alice controls 9 "Swamp"
    And Alice has 5 life
    And Alice has "Profane Transfusion" in hand
    When Alice casts "Profane Transfusion" targeting Alice and Bob
    And the stack resolves
    Then Alice has 20 life
    And Bob has 5 life
    And "Horror" is 15/15

  Scenario: Greenbelt Rampager stays at the third attempt
    Given Alice controls 3 "Forest"
    And Alice has "Greenbelt Rampager" in hand
    When Alice casts "Greenbelt Rampager"
    And the stack resolves
    And Alice casts "Greenbelt Rampager"
    And the stack resolves
    Then Alice has "Greenbelt Rampager" in hand
    And Alice has 2 energy counters
    When Alice casts "Greenbelt Rampager"
    And the stack resolves
    Then Alice controls "Greenbelt Rampager"
    And Alice has 0 energy counters

  Scenario: Diluvian Primordial casts an opponent's card, which is then exiled
    Given Alice controls 7 "Island"
    And Alice has "Diluvian Primordial" in hand
    And Bob has "Divination" in graveyard
    And Alice will answer "target" with "Divination"
    And Alice will answer "may" with yes
    When Alice casts "Diluvian Primordial"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has "Divination" in exile

  Scenario: Dream Halls takes a card of the spell's color
    Given Bob controls "Dream Halls"
    And Alice has "Craw Wurm", "Grizzly Bears", "Lightning Bolt" in hand
    Then Alice cannot cast "Lightning Bolt" using "Dream Halls" targeting Bob
    When Alice casts "Craw Wurm" using "Dream Halls"
    And the stack resolves
    Then Alice controls "Craw Wurm"
    And Alice has "Grizzly Bears" in graveyard

  Scenario: The Skullspore Nexus adds up the power of what dies together
    Given Alice controls "The Skullspore Nexus", "Grizzly Bears", "Hill Giant", 4 "Plains"
    And Alice has "Wrath of God" in hand
    When Alice casts "Wrath of God"
    And the stack resolves
    Then "Fungus Dinosaur" is 5/5

  Scenario: Breach the Multiverse takes a creature from each graveyard
    Given Alice controls 7 "Swamp"
    And Alice has "Breach the Multiverse" in hand
    And Alice has "Grizzly Bears" in graveyard
    And Bob has "Hill Giant" on top of library
    When Alice casts "Breach the Multiverse"
    And the stack resolves
    Then Alice controls "Grizzly Bears", "Hill Giant"
    And "Hill Giant" is a Phyrexian

  Scenario: Aquamorph Entity chooses its size as it is turned face up
    Given Alice controls 6 "Island"
    And Alice has "Aquamorph Entity" as "it" in hand
    When Alice casts "it" using morph
    And the stack resolves
    Then "it" is 2/2
    When Alice turns "it" face up
    And Alice answers "mode" with 2
    Then "it" is 1/5

  Scenario: Grist is a creature card in a graveyard, and no creature in play
    Given Alice controls 4 "Swamp"
    And Alice has "Zombify" in hand
    And Alice has "Grist, the Hunger Tide" in graveyard
    When Alice casts "Zombify" targeting "Grist, the Hunger Tide"
    And the stack resolves
    Then Alice controls "Grist, the Hunger Tide"
    And "Grist, the Hunger Tide" is not a creature

  Scenario: Anax makes two Satyrs for a large creature and one for a small
    Given Alice controls "Anax, Hardened in the Forge", "Grizzly Bears", "Craw Wurm", 6 "Swamp"
    And Alice has 2 "Murder" in hand
    When Alice casts "Murder" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 "Satyr"
    When Alice casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then Alice controls 3 "Satyr"

  Scenario: Promise of Loyalty leaves one creature each, which can't attack you
    Given Alice controls 5 "Plains", "Grizzly Bears"
    And Alice has "Promise of Loyalty" in hand
    And Bob controls "Hill Giant", "Craw Wurm"
    And Bob will answer "choose" with "Hill Giant"
    When Alice casts "Promise of Loyalty"
    And the stack resolves
    And the game advances to Bob's precombat main phase
    Then Alice controls "Grizzly Bears"
    And Bob has "Craw Wurm" in graveyard
    And Bob cannot attack with "Hill Giant" because of restriction

  Scenario: Long River Lurker's creature comes back untapped after its damage
    Given Alice controls 3 "Island", "Grizzly Bears"
    And Alice has "Long River Lurker" in hand
    And Alice will answer "target" with "Grizzly Bears"
    And Alice will answer "may" with yes
    When Alice casts "Long River Lurker"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And the game advances to Alice's end step
    Then Bob has 18 life
    And "Grizzly Bears" is untapped

  Scenario: Abundance digs for the kind that is named
    Given Alice controls "Abundance", 3 "Island"
    And Alice has "Divination" in hand
    And Alice has "Grizzly Bears", "Forest", "Hill Giant" on top of library
    And Alice will answer "may" with yes
    And Alice will answer "mode" with 1
    And Alice will answer "may" with no
    When Alice casts "Divination"
    And the stack resolves
    Then Alice has "Forest", "Hill Giant" in hand
    And Alice has 2 cards in hand

  Scenario: Harsh Mercy spares each chosen type
    Given Alice controls 3 "Plains", "Grizzly Bears", "Gray Ogre"
    And Alice has "Harsh Mercy" in hand
    And Bob controls "Hill Giant", "Craw Wurm"
    And Alice will answer "type" with Bear
    And Bob will answer "type" with Wurm
    When Alice casts "Harsh Mercy"
    And the stack resolves
    Then Alice controls "Grizzly Bears"
    And Bob controls "Craw Wurm"
    And Alice has "Gray Ogre" in graveyard
    And Bob has "Hill Giant" in graveyard

  Scenario: Tromokratis is blocked by all or by none
    Given Alice controls "Tromokratis"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice attacks with "Tromokratis"
    Then Bob cannot block "Tromokratis" with "Grizzly Bears"
    And Bob can block "Tromokratis" with "Grizzly Bears", "Hill Giant"

  Scenario: Mirrorweave makes every other creature a copy for the turn
    Given Alice controls 4 "Plains", "Grizzly Bears" as "bear"
    And Alice has "Mirrorweave" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Mirrorweave" targeting "Craw Wurm"
    And the stack resolves
    Then "bear" is 6/4
    When the game advances to Bob's upkeep
    Then "bear" is 2/2

  Scenario: Life and Limb animates Forests and no other land
    Given Alice controls "Life and Limb", "Forest", "Island"
    Then "Forest" is 1/1
    And "Forest" is a Saproling
    And "Island" is not a creature

  Scenario: Chorus of the Conclave turns extra mana into counters
    Given Alice controls "Chorus of the Conclave", 5 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears" using "Chorus of the Conclave" 3 times
    And the stack resolves
    Then "Grizzly Bears" is 5/5

  Scenario: Egon is sacrificed when only one card is left
    Given Alice controls "Egon, God of Death"
    And Alice has "Grizzly Bears" in graveyard
    When the game advances to Bob's upkeep
    And the game advances to Alice's precombat main phase
    Then Alice has "Grizzly Bears", "Egon, God of Death" in graveyard
    And Alice has 2 cards in hand

  Scenario: Wolverine keeps only the latest damage
    Given Alice controls "Wolverine, Fierce Fighter"
    And Alice has "Lightning Bolt", "Shock" in hand
    And Alice controls 2 "Mountain"
    When Alice casts "Lightning Bolt" targeting "Wolverine, Fierce Fighter"
    And the stack resolves
    And Alice casts "Shock" targeting "Wolverine, Fierce Fighter"
    And the stack resolves
    Then "Wolverine, Fierce Fighter" has 2 damage
