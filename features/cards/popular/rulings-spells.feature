Feature: Rulings on the most played spells and permanents

  Scenario Outline: One <card> lets only one new creature attack
    Given Alice controls "<card>", 2 "Plains", "Grizzly Bears", "Hill Giant"
    And "Grizzly Bears" is summoning sick
    And "Hill Giant" is summoning sick
    When Alice equips "<card>" to "Grizzly Bears"
    And the stack resolves
    And Alice equips "<card>" to "Hill Giant"
    And the stack resolves
    Then Alice can attack with "Hill Giant"
    And Alice cannot attack with "Grizzly Bears"

    Examples:
      | card              |
      | Swiftfoot Boots   |
      | Lightning Greaves |

  Scenario: Lightning Greaves keeps other Equipment off its wearer
    Given Alice controls "Lightning Greaves", "Bonesplitter", "Plains", "Grizzly Bears"
    And "Lightning Greaves" is attached to "Grizzly Bears"
    Then Alice cannot equip "Bonesplitter" to "Grizzly Bears" because of target

  Scenario Outline: <card> does nothing once its target is gone
    Given Alice controls "Plains", "Swamp", "Mountain", "Forest"
    And Alice has "<card>" in hand
    And Bob controls "Grizzly Bears", "Seal of Removal"
    And Bob has "Island" on top of his library
    When Alice casts "<card>" targeting "Grizzly Bears"
    And Bob activates "Seal of Removal" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has "Grizzly Bears" in hand
    And Bob controls no permanents
    And Bob's library was not shuffled
    And "Island" was not revealed
    And Alice has 20 life

    Examples:
      | card           |
      | Path to Exile  |
      | Beast Within   |
      | Generous Gift  |
      | Chaos Warp     |
      | Feed the Swarm |

  Scenario: Generous Gift gives an Elephant for a permanent that survives
    Given Alice controls 3 "Plains"
    And Alice has "Generous Gift" in hand
    And Bob controls "Darksteel Citadel"
    When Alice casts "Generous Gift" targeting "Darksteel Citadel"
    And the stack resolves
    Then Bob controls "Darksteel Citadel", 1 "Elephant Token"

  Scenario: Feed the Swarm costs life for a permanent that survives
    Given Alice controls 2 "Swamp"
    And Alice has "Feed the Swarm" in hand
    And Bob controls "Darksteel Myr"
    When Alice casts "Feed the Swarm" targeting "Darksteel Myr"
    And the stack resolves
    Then Bob controls "Darksteel Myr"
    And Alice has 17 life

  Scenario: Feed the Swarm costs what a Clone was copying
    Given it is Bob's precombat main phase
    And Alice controls 2 "Swamp", "Craw Wurm"
    And Alice has "Feed the Swarm" in hand
    And Bob controls 4 "Island"
    And Bob has "Clone" in hand
    When Bob casts "Clone"
    And the stack resolves
    And Bob answers "may" with yes
    And the game advances to Alice's precombat main phase
    And Alice casts "Feed the Swarm" targeting Bob's "Craw Wurm"
    And the stack resolves
    Then Bob has "Clone" in graveyard
    And Alice has 14 life

  Scenario: Chaos Warp leaves a revealed sorcery on top
    Given Alice controls 3 "Mountain"
    And Alice has "Chaos Warp" in hand
    And Bob controls "Goblin Token of Dragon Fodder"
    And Bob's library is "Divination"
    When Alice casts "Chaos Warp" targeting "Goblin Token"
    And the stack resolves
    Then "Divination" was revealed
    And Bob's library is "Divination"
    And Bob controls no permanents

  Scenario: Chaos Warp puts a revealed planeswalker onto the battlefield
    Given Alice controls 3 "Mountain"
    And Alice has "Chaos Warp" in hand
    And Bob controls "Goblin Token of Dragon Fodder"
    And Bob's library is "Jace Beleren"
    When Alice casts "Chaos Warp" targeting "Goblin Token"
    And the stack resolves
    Then Bob controls "Jace Beleren"

  Scenario: Blasphemous Act always takes one red mana
    Given Alice controls "Forest"
    And Alice has "Blasphemous Act" in hand
    And Bob controls "Mountain", 10 "Grizzly Bears"
    Then Alice cannot cast "Blasphemous Act" because of cost

  Scenario: Blasphemous Act keeps the price that it had before a creature was sacrificed for mana
    Given Alice controls 5 "Mountain", "Eldrazi Spawn Token of Awakening Zone"
    And Alice has "Blasphemous Act" in hand
    And Bob controls 2 "Grizzly Bears"
    When Alice casts "Blasphemous Act" paying with 5 "Mountain", "Eldrazi Spawn Token"
    Then "Blasphemous Act" has mana value 9
    And Alice controls no creatures
    And the stack is "Blasphemous Act"

  Scenario: Blasphemous Act's discount also takes off a tax
    Given Alice controls "Mountain"
    And Alice has "Blasphemous Act" in hand
    And Bob controls "Thalia, Guardian of Thraben", 8 "Grizzly Bears"
    Then Alice can cast "Blasphemous Act"

  Scenario: Heroic Intervention doesn't save a planeswalker from losing its loyalty
    Given Alice controls 2 "Forest", "Jace Beleren", 2 "Mountain"
    And Alice has "Heroic Intervention", "Lightning Bolt" in hand
    When Alice casts "Heroic Intervention"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Jace Beleren"
    And the stack resolves
    Then Alice has "Jace Beleren" in graveyard

  Scenario: Heroic Intervention doesn't cover a later arrival
    Given Alice controls 2 "Forest"
    And Alice has "Heroic Intervention", "Memnite" in hand
    When Alice casts "Heroic Intervention"
    And the stack resolves
    And Alice casts "Memnite"
    And the stack resolves
    Then "Forest" has hexproof
    And "Memnite" does not have hexproof
    And "Memnite" does not have indestructible

  Scenario: A Siege under Heroic Intervention is still defeated
    Given Alice controls 2 "Forest", "Invasion of Dominaria", "Craw Wurm"
    And Alice has "Heroic Intervention" in hand
    When Alice casts "Heroic Intervention"
    And the stack resolves
    And Alice attacks "Invasion of Dominaria" with "Craw Wurm"
    And combat ends
    And Alice answers "may" with yes
    Then Alice controls "Serra Faithkeeper"

  Scenario Outline: An overloaded <card> has no target, reaches hexproof and keeps its mana value
    Given Alice controls 7 "Volcanic Island"
    And Alice has "<card>" in hand
    And Bob controls "Leonin Abunas", "Sol Ring"
    Then "Sol Ring" has hexproof
    When Alice casts "<card>" using overload
    Then "<card>" has mana value <value>
    When the stack resolves
    Then Bob has "Sol Ring" in <zone>

    Examples:
      | card          | value | zone      |
      | Cyclonic Rift | 2     | hand      |
      | Vandalblast   | 1     | graveyard |

  Scenario: A tax is added to Vandalblast's overload cost
    Given Alice controls 5 "Mountain"
    And Alice has "Vandalblast" in hand
    And Bob controls "Thalia, Guardian of Thraben", "Sol Ring"
    Then Alice cannot cast "Vandalblast" using overload because of cost

  Scenario: Cyclonic Rift cast for free can't be overloaded
    Given Alice controls "Omniscience"
    And Alice has "Cyclonic Rift" in hand
    And Bob controls "Sol Ring", "Grizzly Bears"
    Then Alice cannot cast "Cyclonic Rift" without paying its mana cost using overload
    When Alice casts "Cyclonic Rift" without paying its mana cost targeting "Sol Ring"
    And the stack resolves
    Then Bob has "Sol Ring" in hand
    And Bob controls "Grizzly Bears"

  Scenario: An Offer You Can't Refuse gives nothing for a spell that is gone
    Given Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Bob controls 3 "Island"
    And Bob has "An Offer You Can't Refuse", "Negate" in hand
    When Alice casts "Shock" targeting Bob
    And Bob casts "An Offer You Can't Refuse" targeting "Shock"
    And Bob casts "Negate" targeting "Shock"
    And the stack resolves
    Then Alice controls no "Treasure Token"
    And Bob has 20 life

  Scenario: An Offer You Can't Refuse pays for a spell that can't be countered
    Given Alice controls "Swamp", "Forest"
    And Alice has "Abrupt Decay" in hand
    And Bob controls "Island", "Sol Ring"
    And Bob has "An Offer You Can't Refuse" in hand
    When Alice casts "Abrupt Decay" targeting "Sol Ring"
    And Bob casts "An Offer You Can't Refuse" targeting "Abrupt Decay"
    And the stack resolves
    Then Alice controls 2 "Treasure Token"
    And Bob has "Sol Ring" in graveyard

  Scenario: Negate can't touch an artifact creature spell
    Given Alice has "Memnite" in hand
    And Bob controls 2 "Island"
    And Bob has "Negate" in hand
    When Alice casts "Memnite"
    Then Bob cannot cast "Negate" targeting "Memnite" because of target

  Scenario: Demonic Tutor's card is neither drawn nor shown
    Given Alice controls 2 "Swamp"
    And Alice has "Demonic Tutor" in hand
    And Alice has "Terror" on top of her library
    And Bob controls "Underworld Dreams"
    When Alice casts "Demonic Tutor"
    And the stack resolves
    And Alice answers "search" with "Terror"
    Then Alice has "Terror" in hand
    And Bob cannot see "Terror"
    And "Terror" was not revealed
    And Alice has 20 life

  Scenario: Vampiric Tutor shows no second card to a player who plays with the top one revealed
    Given Alice controls "Swamp", "Courser of Kruphix"
    And Alice has "Vampiric Tutor" in hand
    And Alice's library is "Terror", "Shock"
    When Alice casts "Vampiric Tutor"
    And the stack resolves
    And Alice answers "search" with "Terror"
    Then Alice's library is "Terror", "Shock"
    And Bob can see "Terror"
    And Bob cannot see "Shock"
    And "Shock" was not revealed

  Scenario: Arcane Denial's victim picks the number in the next upkeep
    Given Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Bob controls 2 "Island"
    And Bob has "Arcane Denial" in hand
    When Alice casts "Shock" targeting Bob
    And Bob casts "Arcane Denial" targeting "Shock"
    And the stack resolves
    Then Alice has priority
    When the game advances to Bob's upkeep
    And Bob answers "order-triggers" with any order
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "number" with options 0, 1, 2
    When Alice answers "number" with 1
    Then Alice has 1 card in hand
    And Bob has 1 card in hand

  Scenario: Reanimate counts X as nothing
    Given Alice controls "Swamp"
    And Alice has "Reanimate" in hand
    And Alice has "Shivan Devastator" in graveyard
    When Alice casts "Reanimate" targeting "Shivan Devastator" in graveyard
    And the stack resolves
    Then Alice has 19 life

  Scenario: Reanimate kills its caster before the creature can give life
    Given Alice has 2 life
    And Alice controls "Swamp"
    And Alice has "Reanimate" in hand
    And Alice has "Lone Missionary" in graveyard
    When Alice casts "Reanimate" targeting "Lone Missionary" in graveyard
    And the stack resolves
    Then Alice loses by life

  Scenario: A reanimated creature is exiled when its controller leaves the game
    Given the players are Alice, Bob and Carol
    And Alice controls "Swamp"
    And Alice has "Reanimate" in hand
    And Bob has "Grizzly Bears" in graveyard
    When Alice casts "Reanimate" targeting "Grizzly Bears" in graveyard
    And the stack resolves
    And Alice concedes
    Then Alice loses
    And Bob has "Grizzly Bears" in exile

  Scenario: Platinum Emperion arrives in time to make Reanimate free
    Given Alice controls "Swamp"
    And Alice has "Reanimate" in hand
    And Alice has "Platinum Emperion" in graveyard
    When Alice casts "Reanimate" targeting "Platinum Emperion" in graveyard
    And the stack resolves
    Then Alice controls "Platinum Emperion"
    And Alice has 20 life

  Scenario: Toxic Deluge spares what enters or comes alive later
    Given Alice controls 3 "Swamp", "Sky Skiff"
    And Alice has "Toxic Deluge", "Memnite" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Toxic Deluge" with X=3
    And the stack resolves
    And Alice casts "Memnite"
    And the stack resolves
    And Alice crews "Sky Skiff" with "Memnite"
    And the stack resolves
    Then "Craw Wurm" is 3/1
    And "Memnite" is 1/1
    And "Sky Skiff" is 2/3

  Scenario: No trigger comes between Brainstorm's two halves
    Given Alice controls "Island"
    And Alice has "Brainstorm" in hand
    And Alice has "Forest", "Swamp", "Plains" on top of her library
    And Bob controls "Underworld Dreams"
    When Alice casts "Brainstorm"
    And the top of the stack resolves
    Then Alice is asked "choose"
    When Alice answers "choose" with "Forest", "Swamp"
    And Alice answers "order-cards" with "Swamp", "Forest"
    Then Alice has "Swamp", "Forest" on top of her library
    And Alice has 20 life
    And the stack has 3 objects

  Scenario: No trigger comes between Faithless Looting's two halves
    Given Alice controls "Mountain"
    And Alice has "Faithless Looting" in hand
    And Bob controls "Underworld Dreams"
    When Alice casts "Faithless Looting"
    And the top of the stack resolves
    Then Alice has 3 cards in graveyard
    And Alice has 20 life
    And the stack has 2 objects

  Scenario: A flashed back Faithless Looting keeps its mana value, and is exiled though countered
    Given Alice controls 3 "Mountain"
    And Alice has "Faithless Looting" in graveyard
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Faithless Looting" using flashback
    Then "Faithless Looting" has mana value 1
    When Bob casts "Counterspell" targeting "Faithless Looting"
    And the stack resolves
    Then Alice has "Faithless Looting" in exile

  Scenario: Faithless Looting can be flashed back before the opponent can act
    Given Alice controls 4 "Mountain"
    And Alice has "Faithless Looting" in hand
    When Alice casts "Faithless Looting"
    And the stack resolves
    Then Alice has priority
    And Alice can cast "Faithless Looting" using flashback

  Scenario: Flashback leaves Faithless Looting a sorcery
    Given it is Alice's upkeep
    And Alice controls 3 "Mountain"
    And Alice has "Faithless Looting" in graveyard
    Then Alice cannot cast "Faithless Looting" in graveyard using flashback because of timing

  Scenario: A tax is added to Faithless Looting's flashback cost
    Given Alice controls 3 "Mountain"
    And Alice has "Faithless Looting" in graveyard
    And Bob controls "Thalia, Guardian of Thraben"
    Then Alice cannot cast "Faithless Looting" in graveyard using flashback because of cost

  Scenario: Mystic Remora takes no part payment
    Given it is the start of Alice's turn
    And Alice controls "Mystic Remora", 3 "Island"
    And "Mystic Remora" has 3 age counters
    When the stack resolves
    Then Alice has "Mystic Remora" in graveyard
    And Alice controls no tapped lands

  Scenario: Mystic Remora's upkeep may be declined
    Given it is the start of Alice's turn
    And Alice controls "Mystic Remora", "Island"
    When the stack resolves
    And Alice answers "may" with no
    Then Alice has "Mystic Remora" in graveyard

  Scenario: Garruk's Uprising draws one card for two large creatures
    Given Alice controls 3 "Forest", 2 "Craw Wurm"
    And Alice has "Garruk's Uprising" in hand
    When Alice casts "Garruk's Uprising"
    And the stack resolves
    Then Alice has 1 card in hand

  Scenario: Garruk's Uprising doesn't trigger without a large creature
    Given Alice controls 3 "Forest", "Hill Giant"
    And Alice has "Garruk's Uprising" in hand
    When Alice casts "Garruk's Uprising"
    And the top of the stack resolves
    Then the stack is empty

  Scenario: Garruk's Uprising draws nothing once the large creature is gone
    Given Alice controls 3 "Forest", "Craw Wurm", "Seal of Fire"
    And Alice has "Garruk's Uprising" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Alice casts "Garruk's Uprising"
    And the top of the stack resolves
    And Bob casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 0 cards in hand

  Scenario: Another large creature will do for Garruk's Uprising
    Given Alice controls 3 "Forest", "Craw Wurm", "Grizzly Bears", "Seal of Strength"
    And Alice has "Garruk's Uprising" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Alice casts "Garruk's Uprising"
    And the top of the stack resolves
    And Bob casts "Murder" targeting "Craw Wurm"
    And the top of the stack resolves
    And Alice activates "Seal of Strength" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 card in hand

  Scenario: Garruk's Uprising counts the counters that a creature enters with, and draws though it has died
    Given Alice controls "Garruk's Uprising", 4 "Forest"
    And Alice has "Endless One" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Alice casts "Endless One" with X=4
    And the top of the stack resolves
    And Bob casts "Murder" targeting "Endless One"
    And the stack resolves
    Then Alice has 1 card in hand
