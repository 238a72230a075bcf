Feature: Commanders in play

  Background:
    Given it is a Commander game

  @cr:903.6 @cr:903.7 @cr:903.2 @cr:702.124b
  Scenario: A game starts with the commanders in the command zone, 40 life and seven cards
    Given a new game with these decks:
      """
      Commander
      1 Zada, Hedron Grinder
      1 Pia Nalaar
      
      Deck
      20 Mountain
      ---
      Commander
      1 Gonti, Lord of Luxury
      
      Deck
      20 Swamp
      """
    And Alice will answer "starting-player" with Alice
    And Alice will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with keep
    Then Alice has "Zada, Hedron Grinder", "Pia Nalaar" in the command zone
    And Bob has 1 card in the command zone
    And "Gonti, Lord of Luxury" is Bob's commander
    And Bob has 40 life
    And Alice has 7 "Mountain" in hand
    And Alice's library is 13 "Mountain"

  @cr:903.3
  Scenario: A commander stays its owner's under another's control, and the owner takes it back
    Given the players are Alice, Bob and Carol
    And Bob controls "Pia Nalaar"
    And "Pia Nalaar" is Bob's commander
    And Carol controls "Control Magic"
    And "Control Magic" is attached to "Pia Nalaar"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    Then Carol controls "Pia Nalaar"
    And "Pia Nalaar" is Bob's commander
    And "Pia Nalaar" is not Carol's commander
    When Alice casts "Lightning Bolt" targeting "Pia Nalaar"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob has "Pia Nalaar" in the command zone

  @cr:903.3 @cr:903.10a
  Scenario: A commander that copies another card is still one
    Given Alice has "Clone" as "twin" in the command zone
    And Alice controls 4 "Island"
    And Bob controls "Craw Wurm"
    And Alice will answer "may" with yes
    When Alice casts "Clone"
    And the stack resolves
    And the game advances to Alice's upkeep
    And Alice attacks with "twin"
    And combat ends
    Then "twin" is a commander
    And Bob has 6 commander damage from "twin"

  @cr:903.3d @cr:903.3e
  Scenario: Effects find a commander on the battlefield, as a spell and in a zone that they name
    Given the card:
      """
      CARD Test Herald
      COST 0
      TYPE Enchantment
      TRIGGERED casts(you, commander)
        gain-life you, 1
      ACTIVATED {0}
        get-energy you, count(commander & controlled-by(you))
      ACTIVATED {0}
        lose-life opponent, power(commander & in(library, of: you))
      END
      """
    And Alice controls "Test Herald", 4 "Mountain"
    And Alice has "Zada, Hedron Grinder" in the command zone
    And Alice has "Pia Nalaar" in library
    And "Pia Nalaar" is Alice's commander
    And Alice has "Ornithopter" in hand
    When Alice activates ability 1 of "Test Herald"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has 0 energy
    And Alice has 40 life
    When Alice casts "Zada, Hedron Grinder"
    And the stack resolves
    And Alice activates ability 1 of "Test Herald"
    And Alice activates ability 2 of "Test Herald"
    And the stack resolves
    Then Alice has 1 energy
    And Alice has 41 life
    And Bob has 38 life

  @cr:903.8
  Scenario: Only its owner casts a commander, and only at the usual time
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Bob controls 4 "Mountain"
    And Bob has "Zada, Hedron Grinder" in the command zone
    Then Alice cannot cast Bob's "Zada, Hedron Grinder"
    And Bob cannot cast "Zada, Hedron Grinder" because of timing
    And Bob does not control "Zada, Hedron Grinder"

  @cr:903.8 @cr:903.9a
  Scenario: A commander that is countered has been cast, and costs two more the next time
    Given Alice controls 9 "Mountain"
    And Alice has "Zada, Hedron Grinder" in the command zone
    And Alice has "Mountain" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Zada, Hedron Grinder"
    And Bob casts "Counterspell" targeting "Zada, Hedron Grinder"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has cast "Zada, Hedron Grinder" from the command zone 1 time
    And Alice cannot cast "Zada, Hedron Grinder" because of cost
    When Alice plays "Mountain"
    Then Alice can cast "Zada, Hedron Grinder"

  @cr:903.8 @cr:601.2f
  Scenario: A reduction takes off the tax
    Given Alice has "Skysovereign, Consul Flagship" in the command zone
    And Alice has cast "Skysovereign, Consul Flagship" from the command zone 1 time
    And Alice controls 6 "Foundry Inspector", "Forest"
    When Alice casts "Skysovereign, Consul Flagship"
    Then the stack is "Skysovereign, Consul Flagship"
    And "Forest" is tapped

  @cr:903.8 @cr:118.9d
  Scenario: The tax is paid for a commander that is cast without paying its mana cost
    Given the card:
      """
      CARD Test Summons
      COST 0
      TYPE Enchantment
      STATIC
        may-play you, in(command, of: you), free
      END
      """
    And Alice controls "Test Summons", 2 "Forest"
    And Alice has "Zada, Hedron Grinder" in the command zone
    And Alice has cast "Zada, Hedron Grinder" from the command zone 1 time
    When Alice casts "Zada, Hedron Grinder" without paying its mana cost
    And the stack resolves
    Then Alice controls "Zada, Hedron Grinder", 2 tapped "Forest"
    And Alice has cast "Zada, Hedron Grinder" from the command zone 2 times

  @cr:702.124d @cr:903.8
  Scenario: Each of two commanders has a tax of its own
    Given Alice has "Zada, Hedron Grinder", "Pia Nalaar" in the command zone
    And Alice has cast "Zada, Hedron Grinder" from the command zone 1 time
    And Alice controls 5 "Mountain"
    Then Alice cannot cast "Zada, Hedron Grinder" because of cost
    And Alice has not cast "Pia Nalaar" from the command zone
    When Alice casts "Pia Nalaar"
    And the stack resolves
    Then Alice controls 3 tapped "Mountain"
    And Alice has cast "Zada, Hedron Grinder" from the command zone 1 time

  @cr:702.124d @cr:903.10a
  Scenario: The damage of two commanders doesn't add up
    Given Alice controls "Zada, Hedron Grinder"
    And "Zada, Hedron Grinder" is Alice's commander
    And Alice controls "Pia Nalaar"
    And "Pia Nalaar" is Alice's commander
    And Bob has 17 commander damage from "Zada, Hedron Grinder"
    And Bob has 18 commander damage from "Pia Nalaar"
    When Alice attacks with "Zada, Hedron Grinder", "Pia Nalaar"
    And combat ends
    Then Bob is in the game
    And Bob has 20 commander damage from "Zada, Hedron Grinder"
    And Bob has 20 commander damage from "Pia Nalaar"

  @cr:903.9 @cr:903.9a @cr:700.4
  Scenario: A commander dies before it goes to the command zone
    Given Alice controls "Pia Nalaar"
    And "Pia Nalaar" is Alice's commander
    And Alice controls "Soul Net", "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Alice will answer "may" with yes
    When Alice casts "Lightning Bolt" targeting "Pia Nalaar"
    And the top of the stack resolves
    Then Alice has "Pia Nalaar" in the command zone
    And the stack is "Soul Net"

  @cr:903.9a
  Scenario: A commander that is discarded may go to the command zone
    Given Alice controls 2 "Swamp"
    And Alice has "Mind Twist" in hand
    And Bob has "Pia Nalaar" in hand
    And "Pia Nalaar" is Bob's commander
    When Alice casts "Mind Twist" with X=1 targeting Bob
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob has "Pia Nalaar" in the command zone

  @cr:903.9a
  Scenario: A commander that is back before state-based actions is not offered the command zone
    Given Alice controls "Zada, Hedron Grinder"
    And "Zada, Hedron Grinder" is Alice's commander
    And Alice controls 3 "Plains"
    And Alice has "Acrobatic Maneuver" in hand
    When Alice casts "Acrobatic Maneuver" targeting "Zada, Hedron Grinder"
    And the stack resolves
    Then Alice was never asked "may"
    And "Zada, Hedron Grinder" on the battlefield is Alice's commander

  @cr:903.9a
  Scenario: A commander left in the graveyard is offered the command zone again when it is exiled
    Given Alice controls 2 "Plains"
    And Alice has "Morningtide" in hand
    And Bob has "Pia Nalaar" in graveyard
    And "Pia Nalaar" is Bob's commander
    When Alice casts "Morningtide"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob has "Pia Nalaar" in the command zone

  @cr:903.9a @cr:101.4
  Scenario: Owners decide in turn order, and the commanders move together
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Zada, Hedron Grinder"
    And "Zada, Hedron Grinder" is Alice's commander
    And Carol controls "Pia Nalaar"
    And "Pia Nalaar" is Carol's commander
    And Bob controls 4 "Plains"
    And Bob has "Wrath of God" in hand
    When Bob casts "Wrath of God"
    And the stack resolves
    And Carol answers "may" with yes
    Then Alice is asked "may"
    And Carol has "Pia Nalaar" in graveyard
    When Alice answers "may" with no
    Then Carol has "Pia Nalaar" in the command zone
    And Alice has "Zada, Hedron Grinder" in graveyard

  @cr:903.9a @cr:104.3a
  Scenario: An owner concedes when offered the command zone
    Given the players are Alice, Bob and Carol
    And Bob controls "Pia Nalaar"
    And "Pia Nalaar" is Bob's commander
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Pia Nalaar"
    And the stack resolves
    Then Bob is asked "may"
    When Bob concedes
    Then Bob loses
    And Bob does not have "Pia Nalaar" in the command zone
    And Alice has priority

  @cr:903.9b
  Scenario: A commander goes to the command zone instead of a hand, at its owner's word
    Given the players are Alice, Bob and Carol
    And Carol controls "Pia Nalaar"
    And "Pia Nalaar" is Bob's commander
    And Alice controls "Island"
    And Alice has "Unsummon" in hand
    When Alice casts "Unsummon" targeting "Pia Nalaar"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob has "Pia Nalaar" in the command zone
    And Bob has 0 cards in hand

  @cr:903.9b
  Scenario: A commander goes to the command zone instead of a library
    Given Alice controls 3 "Island"
    And Alice has "Timetwister" in hand
    And Bob has "Pia Nalaar" in graveyard
    And "Pia Nalaar" is Bob's commander
    When Alice casts "Timetwister"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob has "Pia Nalaar" in the command zone
    And Bob has 7 cards in hand
    And Bob has 13 cards in library

  @cr:903.9b
  Scenario Outline: A commander that would be drawn goes where its owner says: <answer>
    Given it is Alice's upkeep
    And Alice has "Zada, Hedron Grinder" on top of her library
    And "Zada, Hedron Grinder" is Alice's commander
    When the game advances to Alice's draw step
    And Alice answers "may" with <answer>
    Then Alice has "Zada, Hedron Grinder" in <zone>
    And Alice has 20 cards in library

    Examples:
      | answer | zone             |
      | yes    | the command zone |
      | no     | hand             |

  @cr:903.9b @cr:616.1
  Scenario: The command zone is offered for a hand that another replacement has brought in
    Given the card:
      """
      CARD Test Refuge
      COST 0
      TYPE Enchantment
      STATIC
        reroute dies(creature), hand
      END
      """
    And Alice controls "Zada, Hedron Grinder"
    And "Zada, Hedron Grinder" is Alice's commander
    And Alice controls "Test Refuge", "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting "Zada, Hedron Grinder"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Zada, Hedron Grinder" in the command zone
    And Alice has 0 cards in hand

  @cr:903.10 @cr:903.10a
  Scenario: Damage that is not combat damage doesn't count
    Given Alice controls "Prodigal Sorcerer"
    And "Prodigal Sorcerer" is Alice's commander
    And Bob has 20 commander damage from "Prodigal Sorcerer"
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then Bob has 39 life
    And Bob has 20 commander damage from "Prodigal Sorcerer"
    And Bob does not lose

  @cr:903.10a
  Scenario: Damage that is prevented doesn't count
    Given Alice controls "Zada, Hedron Grinder"
    And "Zada, Hedron Grinder" is Alice's commander
    And Bob controls "Samite Healer"
    When Bob activates "Samite Healer" targeting Bob
    And the stack resolves
    And Alice attacks with "Zada, Hedron Grinder"
    And combat ends
    Then Bob has 2 commander damage from "Zada, Hedron Grinder"

  @cr:903.10a
  Scenario: Damage to a planeswalker doesn't count
    Given Alice controls "Zada, Hedron Grinder"
    And "Zada, Hedron Grinder" is Alice's commander
    And Bob controls "Chandra, Pyrogenius"
    When Alice attacks "Chandra, Pyrogenius" with "Zada, Hedron Grinder"
    And combat ends
    Then "Chandra, Pyrogenius" has 2 loyalty counters
    And Bob has no commander damage from "Zada, Hedron Grinder"

  @cr:903.10a
  Scenario: A player's own commander can end them
    Given Alice controls "Pia Nalaar"
    And "Pia Nalaar" is Bob's commander
    And Bob has 19 commander damage from "Pia Nalaar"
    When Alice attacks with "Pia Nalaar"
    And combat ends
    Then Bob loses by commander damage
    And Alice wins

  @cr:903.10a @cr:400.7
  Scenario: The count outlasts a commander's changes of zone
    Given Alice controls "Zada, Hedron Grinder"
    And "Zada, Hedron Grinder" is Alice's commander
    And Bob has 5 commander damage from "Zada, Hedron Grinder"
    And Alice controls 3 "Plains"
    And Alice has "Acrobatic Maneuver" in hand
    When Alice casts "Acrobatic Maneuver" targeting "Zada, Hedron Grinder"
    And the stack resolves
    And the game advances to Alice's upkeep
    And Alice attacks with "Zada, Hedron Grinder"
    And combat ends
    Then Bob has 8 commander damage from "Zada, Hedron Grinder"

  @cr:903.10a @cr:101.2
  Scenario: A player who can't lose survives commander damage until that ends
    Given Alice controls "Zada, Hedron Grinder"
    And "Zada, Hedron Grinder" is Alice's commander
    And Bob controls "Platinum Angel"
    And Bob has 20 commander damage from "Zada, Hedron Grinder"
    And Alice controls 2 "Mountain"
    And Alice has "Shatter" in hand
    When Alice attacks with "Zada, Hedron Grinder"
    And combat ends
    Then Bob is in the game
    When Alice casts "Shatter" targeting "Platinum Angel"
    And the stack resolves
    Then Bob loses by commander damage

  @cr:903.10 @cr:704.5c
  Scenario: Ten poison counters still end a player
    Given Alice controls "Skithiryx, the Blight Dragon"
    And "Skithiryx, the Blight Dragon" is Alice's commander
    And Bob has 6 poison counters
    When Alice attacks with "Skithiryx, the Blight Dragon"
    And combat ends
    Then Bob loses by poison
    And Bob has 4 commander damage from "Skithiryx, the Blight Dragon"

  @cr:903.11
  Scenario: No card is brought in from outside the game
    Given Alice controls "Karn, the Great Creator"
    And Alice has "Sol Ring" in sideboard
    And Alice will answer "may" with yes
    When Alice activates ability 2 of "Karn, the Great Creator"
    And the stack resolves
    Then Alice has "Sol Ring" in sideboard
    And Alice has 0 cards in hand

  @cr:903.9b
  Scenario: A commander that only moves within its library is not offered the command zone
    Given Alice controls 4 "Swamp"
    And Alice has "Gonti, Lord of Luxury" in hand
    And Bob has "Fog", "Pia Nalaar" on top of his library
    And "Pia Nalaar" is Bob's commander
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Fog"
    Then Bob was never asked "may"
    And Bob has "Pia Nalaar" in library

  @cr:903.9b
  Scenario: A commander that a search finds goes to the command zone instead of the hand
    Given Alice controls 2 "Swamp"
    And Alice has "Demonic Tutor" in hand
    And Alice has "Pia Nalaar" in library
    And "Pia Nalaar" is Alice's commander
    When Alice casts "Demonic Tutor"
    And the stack resolves
    And Alice answers "search" with "Pia Nalaar"
    And Alice answers "may" with yes
    Then Alice has "Pia Nalaar" in the command zone
    And Alice has 0 cards in hand

  @cr:903.9b @cr:118.11
  Scenario: A cost that returns a commander is paid though it goes to the command zone
    Given the card:
      """
      CARD Test Ferry
      COST 0
      TYPE Artifact
      ACTIVATED return(creature & controlled-by(you))
        gain-life you, 2
      END
      """
    And Alice controls "Test Ferry", "Pia Nalaar"
    And "Pia Nalaar" is Alice's commander
    When Alice activates "Test Ferry"
    And Alice answers "may" with yes
    And the stack resolves
    Then Alice has "Pia Nalaar" in the command zone
    And Alice has 42 life

  @cr:903.9a @cr:610.3
  Scenario: A commander that left exile for the command zone doesn't come back with the Warden's death
    Given Alice controls 3 "Plains", "Mountain"
    And Alice has "Fairgrounds Warden", "Lightning Bolt" in hand
    And Bob controls "Pia Nalaar"
    And "Pia Nalaar" is Bob's commander
    And Bob will answer "may" with yes
    When Alice casts "Fairgrounds Warden"
    And the stack resolves
    And Alice casts "Lightning Bolt" targeting "Fairgrounds Warden"
    And the stack resolves
    Then Bob has "Pia Nalaar" in the command zone
    And Alice has "Fairgrounds Warden" in graveyard

  @cr:903.3
  Scenario: A face-down commander is still one
    Given Alice controls "Illusionary Mask", 3 "Mountain"
    And Alice has "Pia Nalaar" in hand
    And "Pia Nalaar" is Alice's commander
    When Alice activates "Illusionary Mask" with X=3
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with yes
    Then "Pia Nalaar" is face down
    And "Pia Nalaar" is a commander

  @cr:903.4 @cr:903.4a
  Scenario: Color identity has the symbols of the rules text, wherever the commander is
    Given Alice controls "Command Tower"
    And Alice has "Sedge Troll" in library
    And "Sedge Troll" is Alice's commander
    And Bob has "Air Elemental" in the command zone
    When Alice activates "Command Tower"
    Then Alice is asked "color" with options black, red

  @cr:903.4a
  Scenario: A commander's new color is no part of its identity
    Given Alice controls "Command Tower", "Pia Nalaar", "Island"
    And "Pia Nalaar" is Alice's commander
    And Alice has "Thoughtlace" in hand
    When Alice casts "Thoughtlace" targeting "Pia Nalaar" paying with "Island"
    And the stack resolves
    And Alice activates "Command Tower"
    Then "Pia Nalaar" is blue
    And Alice has {R} in her mana pool

  @cr:702.124c
  Scenario: Two commanders have one color identity together
    Given Alice controls "Command Tower"
    And Alice has "Pia Nalaar", "Gonti, Lord of Luxury" in the command zone
    When Alice activates "Command Tower"
    Then Alice is asked "color" with options black, red

  @cr:903.4c @cr:207.2a
  Scenario: The mana symbol in a land type's reminder text is no part of color identity
    Given the card:
      """
      CARD Test Grove Warden
      TYPE Legendary Land Creature
      SUB Forest Dryad
      COLOR red white
      PT 1/1
      ORACLE ({T}: Add {G}.)
      END
      """
    And Alice controls "Command Tower", "Test Grove Warden"
    And "Test Grove Warden" is Alice's commander
    Then Alice can tap "Test Grove Warden" for {G}
    When Alice activates "Command Tower"
    Then Alice is asked "color" with options white, red

  @cr:903.4d
  Scenario: A back face counts for color identity
    Given Alice controls "Command Tower"
    And Alice has "Extus, Oriq Overlord" in the command zone
    When Alice activates "Command Tower"
    Then Alice is asked "color" with options white, black, red

  @cr:903.4e
  Scenario: An Adventure counts for color identity, though not for color
    Given Alice controls "Command Tower", "Kellan, the Fae-Blooded"
    And "Kellan, the Fae-Blooded" is Alice's commander
    Then "Kellan, the Fae-Blooded" is not white
    When Alice activates "Command Tower"
    Then Alice is asked "color" with options white, red

  @cr:903.4f
  Scenario: Controlling another player's commander gives a player without one no colors
    Given Alice controls "Command Tower", "Pia Nalaar"
    And "Pia Nalaar" is owned by Bob
    And "Pia Nalaar" is Bob's commander
    And Bob controls "Command Tower"
    When Alice activates Alice's "Command Tower"
    And Bob activates Bob's "Command Tower"
    Then Alice has no mana in her mana pool
    And Bob has {R} in his mana pool

  @cr:903.4f
  Scenario: Without a commander, an ability that needs its colors does nothing
    Given Alice controls "Command Tower"
    When Alice activates "Command Tower"
    Then "Command Tower" is tapped
    And Alice has no mana in her mana pool
