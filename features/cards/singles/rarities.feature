Feature: Singles that are much played

  Rule: Opposition Agent

    Scenario: Its controller picks the card, which is exiled and can be cast with any color
      Given it is Bob's precombat main phase
      And Alice controls "Opposition Agent", "Swamp"
      And Bob controls 2 "Swamp"
      And Bob has "Demonic Tutor" in hand
      And Bob's library is "Lightning Bolt", "Forest"
      When Bob casts "Demonic Tutor"
      And the stack resolves
      Then Alice decides for Bob
      And Bob cannot answer "search" with nothing
      When Bob answers "search" with "Lightning Bolt"
      Then Bob has "Lightning Bolt" in exile
      And Bob has 0 cards in hand
      And Bob's library was shuffled
      When Bob passes priority
      And Alice casts "Lightning Bolt" targeting Bob
      And the stack resolves
      Then Bob has 17 life

    Scenario: A found land can be played after the Agent has left, but only as the turn's land
      Given Alice controls "Opposition Agent"
      And Alice has "Swamp" in hand
      And Bob controls "Evolving Wilds", "Mountain"
      And Bob has "Shock" in hand
      And Bob's library is "Forest", "Filler"
      And Bob will answer "search" with "Forest"
      When Bob activates "Evolving Wilds"
      And the stack resolves
      And Bob casts "Shock" targeting "Opposition Agent"
      And the stack resolves
      Then Bob does not control "Forest"
      And Alice can play "Forest" in exile
      When Alice plays "Swamp"
      Then Alice cannot play "Forest" in exile

    Scenario: Its controller may find nothing where a quality is stated, and decides nothing afterwards
      Given Alice controls "Opposition Agent"
      And Bob controls "Evolving Wilds"
      And Bob's library is "Forest", "Filler"
      When Bob activates "Evolving Wilds"
      And the stack resolves
      And Alice answers "search" with nothing
      And Alice passes priority
      Then Bob has 2 cards in library
      And Bob decides for Bob

    Scenario: Its controller sees the opponent's hand only during the search
      Given Alice controls "Opposition Agent"
      And Bob controls "Evolving Wilds"
      And Bob has "Terror" in hand
      And Bob's library is "Forest", "Filler"
      When Bob activates "Evolving Wilds"
      Then Alice cannot see "Terror"
      When the stack resolves
      Then Bob is asked "search"
      And Alice can see "Terror"
      And Alice can see "Forest"

    Scenario: Its controller's own search is left alone
      Given Alice controls "Opposition Agent", "Evolving Wilds"
      And Alice's library is "Forest", "Filler"
      And Alice will answer "search" with "Forest"
      When Alice activates "Evolving Wilds"
      And the stack resolves
      Then Alice controls "Forest"

    Scenario: The later of two Agents decides, and can keep the card for itself
      Given the players are Alice, Bob and Carol
      And Alice controls "Opposition Agent"
      And Carol controls "Opposition Agent" as "later", "Swamp"
      And Alice controls "Swamp"
      And Bob controls "Swamp"
      And Bob has "Vampiric Tutor" in hand
      And Bob's library is "Shock", "Filler"
      When Bob casts "Vampiric Tutor"
      And the stack resolves
      Then Carol decides for Bob
      When Bob answers "search" with "Shock"
      Then Carol decides for Bob
      When Bob answers "choose" with "later"
      Then Bob has 18 life
      And Carol can cast "Shock" in exile targeting Bob
      And Alice cannot cast Bob's "Shock" in exile targeting Bob

  Rule: Commander's Plate

    Scenario: It protects from the colors that the commander lacks
      Given it is a Commander game
      And Alice has "Pia Nalaar" in the command zone
      And Alice controls "Grizzly Bears", "Commander's Plate"
      And "Commander's Plate" is attached to "Grizzly Bears"
      And Bob controls "Mountain", "Plains", "Rod of Ruin", 3 "Swamp"
      And Bob has "Shock", "Terror", "Lightning Helix" in hand
      Then "Grizzly Bears" is 5/5
      And Bob can cast "Shock" targeting "Grizzly Bears"
      And Bob can activate "Rod of Ruin" targeting "Grizzly Bears"
      And Bob cannot cast "Terror" targeting "Grizzly Bears" because of target
      And Bob cannot cast "Lightning Helix" targeting "Grizzly Bears" because of target

    Scenario: The commander is that of the Equipment's controller
      Given it is a Commander game
      And Alice has "Pia Nalaar" in the command zone
      And Bob has "Syr Konrad, the Grim" in the command zone
      And Alice controls "Commander's Plate", "Mountain", 2 "Swamp"
      And Bob controls "Grizzly Bears"
      And "Commander's Plate" is attached to "Grizzly Bears"
      And Alice has "Shock", "Terror" in hand
      Then Alice can cast "Shock" targeting "Grizzly Bears"
      And Alice cannot cast "Terror" targeting "Grizzly Bears" because of target

    @cr:903.4f
    Scenario: Without a commander it gives no protection
      Given Alice controls "Grizzly Bears", "Commander's Plate"
      And "Commander's Plate" is attached to "Grizzly Bears"
      And Bob controls 2 "Swamp"
      And Bob has "Terror" in hand
      Then Bob can cast "Terror" targeting "Grizzly Bears"

    Scenario: Only a commander is equipped for less
      Given it is a Commander game
      And Alice controls "Grizzly Bears", "Pia Nalaar", "Commander's Plate", 3 "Mountain"
      And "Pia Nalaar" is Alice's commander
      Then Alice cannot use equip {3} of "Commander's Plate" targeting "Grizzly Bears" because of target
      When Alice uses equip {3} of "Commander's Plate" targeting "Pia Nalaar"
      And the stack resolves
      Then "Pia Nalaar" is 5/5

  Rule: Tibalt's Trickery

    Scenario Outline: It mills one to three cards, and passes over lands and namesakes
      Given the seed is <seed>
      And Alice controls 3 "Mountain"
      And Alice has "Ornithopter", "Tibalt's Trickery" in hand
      And Alice's library is 3 "Forest", "Ornithopter", "Craw Wurm", "Island"
      When Alice casts "Ornithopter"
      And Alice casts "Tibalt's Trickery" targeting "Ornithopter"
      And the stack resolves
      And Alice answers "may" with yes
      Then Alice controls "Craw Wurm"
      And Alice has <milled> "Forest" in her graveyard
      And Alice has 1 "Ornithopter" in her graveyard
      And Alice has "Island" on top of her library
      And Alice has 0 cards in exile

      Examples:
        | seed | milled |
        | 3    | 1      |
        | 1    | 2      |
        | 6    | 3      |

    Scenario: The spell's controller may decline, and the card goes to the bottom
      Given Alice controls "Mountain"
      And Alice has "Shock" in hand
      And Bob controls 2 "Mountain"
      And Bob has "Tibalt's Trickery" in hand
      And Alice's library is 3 "Forest", "Craw Wurm", "Island"
      And Alice will answer "may" with no
      When Alice casts "Shock" targeting Bob
      And Bob casts "Tibalt's Trickery" targeting "Shock"
      And the stack resolves
      Then Bob has 20 life
      And Alice has "Craw Wurm" in her library
      And Alice has "Island" on top of her library

  Rule: Torment of Hailfire

    Background:
      Given the players are Alice, Bob and Carol
      And Alice controls 5 "Swamp"
      And Alice has "Torment of Hailfire" in hand

    Scenario: Each opponent picks a torment each time, and may take the loss of life
      Given Bob controls "Grizzly Bears", "Forest"
      And Bob has "Shock", "Terror" in hand
      And Carol controls "Island"
      When Alice casts "Torment of Hailfire" with X=3
      And the stack resolves
      And Bob answers "may" with yes
      And Bob answers "choose" with "Grizzly Bears"
      And Bob answers "may" with no
      And Bob answers "may" with yes
      And Bob answers "choose" with "Shock"
      Then Bob has 17 life
      And Bob has "Grizzly Bears", "Shock" in his graveyard
      And Bob controls "Forest"
      And Carol has 11 life
      And Alice has 20 life

    Scenario: What is chosen in one round goes at once, after all have chosen
      Given Bob controls "Grizzly Bears"
      And Carol controls "Soul Net"
      And Carol has "Terror" in hand
      When Alice casts "Torment of Hailfire" with X=1
      And the stack resolves
      And Bob answers "may" with yes
      Then Carol is asked "may"
      And Bob controls "Grizzly Bears"
      When Carol answers "may" with yes
      And Carol answers "choose" with "Soul Net"
      Then "Soul Net" triggered 1 time
      And Bob has "Grizzly Bears" in his graveyard
      And Carol has "Soul Net" in her graveyard

    Scenario: A card that is chosen stays hidden until it is discarded
      Given Bob has "Shock", "Terror" in hand
      And Carol has "Forest" in hand
      When Alice casts "Torment of Hailfire" with X=1
      And the stack resolves
      And Bob answers "may" with yes
      And Bob answers "choose" with "Shock"
      Then Carol is asked "may"
      And Carol cannot see "Shock"

    Scenario: One who may neither sacrifice nor discard loses the life
      Given Bob controls "Tamiyo, Collector of Tales"
      And Bob has "Shock" in hand
      When Alice casts "Torment of Hailfire" with X=2
      And the stack resolves
      Then Bob has 14 life
      And Bob has "Shock" in hand

    Scenario: With X as 0 nothing happens
      When Alice casts "Torment of Hailfire" with X=0
      And the stack resolves
      Then Bob has 20 life

  Rule: Necromancy

    Background:
      Given Alice controls 3 "Swamp"
      And Alice has "Necromancy" in hand

    Scenario: It becomes an Aura on the creature, which goes when it does
      Given Bob has "Hill Giant" in his graveyard
      And Bob controls 2 "Plains"
      And Bob has "Disenchant" in hand
      When Alice casts "Necromancy"
      And the stack resolves
      And the turn ends
      Then Alice controls "Hill Giant"
      And "Necromancy" is an Aura
      And "Necromancy" is attached to "Hill Giant"
      When Bob casts "Disenchant" targeting "Necromancy"
      And the stack resolves
      Then Bob has "Hill Giant" in his graveyard

    Scenario: Cast as an instant, it lasts until the cleanup step
      Given it is Bob's end step
      And Bob has "Hill Giant" in his graveyard
      When Alice casts "Necromancy"
      And the stack resolves
      Then Alice controls "Hill Giant"
      When the turn ends
      Then Alice has "Necromancy" in her graveyard
      And Bob has "Hill Giant" in his graveyard

    Scenario: Cast with flash from another effect, it stays
      Given it is Bob's end step
      And Alice controls "Vedalken Orrery"
      And Bob has "Hill Giant" in his graveyard
      When Alice casts "Necromancy"
      And the stack resolves
      And the turn ends
      Then Alice controls "Hill Giant", "Necromancy"

    Scenario: A creature with protection from black comes and is sacrificed
      Given Bob has "White Knight" in his graveyard
      When Alice casts "Necromancy"
      And the stack resolves
      Then "Necromancy" triggered 2 times
      And Alice has "Necromancy" in her graveyard
      And Bob has "White Knight" in his graveyard

    Scenario: Destroyed before its ability resolves, it returns nothing
      Given Bob has "Hill Giant" in his graveyard
      And Bob controls 2 "Plains"
      And Bob has "Disenchant" in hand
      When Alice casts "Necromancy"
      And the top of the stack resolves
      And Bob casts "Disenchant" targeting "Necromancy"
      And the stack resolves
      Then Bob has "Hill Giant" in his graveyard

  Rule: Space Beleren

    Background:
      Given Alice controls 2 "Plains", 2 "Island", "Grizzly Bears"
      And Alice has "Space Beleren" in hand
      And Bob controls "Hill Giant", "Gray Ogre"

    Scenario Outline: Only a creature of the same sector can block
      Given Bob will answer "mode" with <same>
      And Bob will answer "mode" with <other>
      And Alice will answer "mode" with <same>
      When Alice casts "Space Beleren"
      And the stack resolves
      And Alice activates ability 1 of "Space Beleren"
      And the stack resolves
      And Alice attacks with "Grizzly Bears"
      Then Bob can block "Grizzly Bears" with "Hill Giant"
      And Bob cannot block "Grizzly Bears" with "Gray Ogre" because of restriction

      Examples:
        | same | other |
        | 1    | 2     |
        | 2    | 3     |
        | 3    | 1     |

    Scenario: The counters go to one sector, whoever controls its creatures
      Given Bob will answer "mode" with 1
      And Bob will answer "mode" with 2
      And Alice will answer "mode" with 2
      When Alice casts "Space Beleren"
      And the stack resolves
      And Alice activates ability 2 of "Space Beleren"
      And the stack resolves
      And Alice answers "mode" with 2
      Then "Grizzly Bears" is 3/3
      And "Gray Ogre" is 3/3
      And "Hill Giant" is 3/3

    Scenario: A sector is destroyed even if that took its last loyalty
      Given Alice controls "Doubling Season"
      And Bob will answer "mode" with 3
      And Bob will answer "mode" with 2
      And Alice will answer "mode" with 1
      And Bob controls "Rod of Ruin", 3 "Mountain"
      When Alice casts "Space Beleren"
      And the stack resolves
      And Bob activates "Rod of Ruin" targeting "Space Beleren"
      And the stack resolves
      And Alice activates ability 3 of "Space Beleren"
      And the stack resolves
      And Alice answers "mode" with 3
      Then Bob has "Hill Giant" in his graveyard
      And Bob controls "Gray Ogre"
      And Alice has "Space Beleren" in her graveyard
