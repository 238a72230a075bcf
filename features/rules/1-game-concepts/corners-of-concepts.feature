Feature: Corners of the basic concepts

  @cr:100.1 @cr:100.1b @cr:800.1 @cr:104.5
  Scenario: A game of three goes on without its first loser, and is still a game of several
    Given the players are Alice, Bob and Carol
    And Bob has 2 life
    And Bob controls "Hill Giant"
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Bob loses by life
    And the game is not over
    And Alice controls no creatures
    And Bob does not control "Hill Giant"
    When the turn ends
    Then it is Carol's upkeep

  @cr:100.1a @cr:103.8a
  Scenario: In a game that begins with two, the first player skips a draw
    Given a new game with these decks:
      """
      10 Forest
      ---
      10 Island
      """
    And Alice will answer "starting-player" with Alice
    And Alice will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with keep
    When the game advances to Alice's precombat main
    Then Alice has 7 cards in hand

  @cr:103.2a @cr:100.4
  Scenario: A sideboard is no part of the library or the hand
    Given a new game with these decks:
      """
      10 Forest
      Sideboard
      3 Shock
      ---
      10 Island
      """
    And Alice will answer "starting-player" with Alice
    And Alice will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with keep
    Then Alice has 7 "Forest" in hand
    And Alice's library is 3 "Forest"
    And Alice has 3 "Shock" in sideboard

  @cr:103.2c @cr:103.4c @cr:119.1c @cr:903.1 @cr:408.3
  Scenario: Commanders start in the command zone, in everyone's view, and life at 40
    Given it is a Commander game
    And a new game with these decks:
      """
      Commander
      1 Pia Nalaar
      Deck
      10 Mountain
      ---
      Commander
      1 Gonti, Lord of Luxury
      Deck
      10 Swamp
      """
    And Alice will answer "starting-player" with Bob
    And Alice will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with keep
    Then Alice has "Pia Nalaar" in the command zone
    And Bob can see "Pia Nalaar"
    And Alice has 40 life
    And Bob has 40 life
    And Alice's library is 3 "Mountain"

  @cr:101.4c
  Scenario: Smallpox takes its choices in the order written
    Given Alice controls 2 "Swamp"
    And Alice has "Smallpox" in hand
    And Bob has "Shock", "Fog" in hand
    And Bob controls "Hill Giant", "Gray Ogre", "Forest", "Island"
    When Alice casts "Smallpox"
    And the stack resolves
    Then Bob is asked "discard"
    When Bob answers "discard" with "Fog"
    Then Bob is asked "sacrifice" with options "Hill Giant", "Gray Ogre"
    When Bob answers "sacrifice" with "Gray Ogre"
    Then Bob is asked "sacrifice" with options "Forest", "Island"

  @cr:104.3j
  Scenario: Twenty commander damage is survived, and one more is not
    Given it is a Commander game
    And Alice controls "Scryb Sprites"
    And "Scryb Sprites" is Alice's commander
    And Bob has 20 commander damage from "Scryb Sprites"
    Then the game is not over
    When Alice attacks with "Scryb Sprites"
    And combat ends
    Then Bob loses by commander damage

  @cr:104.2 @cr:104.3
  Scenario Outline: A player <how>
    Given the card:
      """
      CARD Test Fate
      COST 0
      TYPE Sorcery
      ORACLE <text>
      END
      """
    And Alice has "Test Fate" in hand
    When Alice casts "Test Fate"
    And the stack resolves
    Then Alice wins
    And Bob loses

    Examples:
      | how                | text                          |
      | wins by an effect  | You win the game.             |
      | loses by an effect | Each opponent loses the game. |

  @cr:106.1 @cr:106.2
  Scenario: Mana of the wrong symbol doesn't pay for a spell or an ability
    Given Alice has {G}{G} in her mana pool
    And Alice has "Shock", "Giant Growth" in hand
    And Alice controls "Shivan Dragon"
    Then Alice cannot cast "Shock" because of cost
    And Alice cannot activate "Shivan Dragon" because of cost
    When Alice casts "Giant Growth"
    And the stack resolves
    Then Alice has {G} in her mana pool

  @cr:106.5
  Scenario: A color that was never chosen makes no mana
    Given the card:
      """
      CARD Test Mimic
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        become-copy this, artifact & other
      END
      """
    And Alice controls "Test Mimic"
    And Bob controls "Sol Grail"
    And Bob will answer "color" with red
    And Alice has "Shock" in hand
    When Alice activates "Test Mimic"
    And the stack resolves
    And Alice activates Alice's "Sol Grail"
    Then Alice has no mana in her mana pool
    And Alice's "Sol Grail" is tapped

  @cr:107.1
  Scenario: Half of an odd number is a whole one
    Given the card:
      """
      CARD Test Tithe
      COST 0
      TYPE Sorcery
      ORACLE Each player loses half their life, rounded up.
      END
      """
    And Alice has "Test Tithe" in hand
    And Alice has 7 life
    When Alice casts "Test Tithe"
    And the stack resolves
    Then Alice has 3 life
    And Bob has 10 life

  @cr:107.3 @cr:118.4
  Scenario: The caster picks the X of a cost, and nobody picks one that the text defines
    Given Alice has "Joyous Respite", "Blaze" in hand
    And Alice controls 4 "Mountain", 4 "Forest"
    Then Alice cannot cast "Blaze" with X=8 targeting Bob because of cost
    When Alice casts "Joyous Respite" paying with 4 "Forest"
    And the stack resolves
    Then Alice has 28 life
    And Alice was never asked "x-value"
    When Alice casts "Blaze" with X=3 targeting Bob
    And the stack resolves
    Then Bob has 17 life

  @cr:107.3e
  Scenario: A cycling trigger uses the X of the cycling cost
    Given Alice has "Shark Typhoon" in hand
    And Alice controls 5 "Island"
    When Alice uses cycling of "Shark Typhoon" with X=3
    And the stack resolves
    Then "Shark" is 3/3

  @cr:107.4
  Scenario Outline: A cost of <cost> is paid by <land>, and not by <other>
    Given the card:
      """
      CARD Test Unit
      COST <cost>
      TYPE Creature
      PT 1/1
      END
      """
    And Alice has 1 life
    And Alice has "Test Unit" in hand
    And Alice controls "<land>"
    And Bob has "Test Unit" in hand
    And Bob controls "<other>", "Leyline of Anticipation"
    And Bob has 1 life
    Then Bob cannot cast Bob's "Test Unit" because of cost
    And Alice can cast Alice's "Test Unit"

    Examples:
      | cost    | land                | other  |
      | {C}     | Wastes              | Forest |
      | {G/U}   | Island              | Swamp  |
      | {C/W}   | Wastes              | Island |
      | {C/W}   | Plains              | Island |
      | {2/B}   | Swamp               | Forest |
      | {R/G/P} | Forest              | Island |
      | {S}     | Snow-Covered Forest | Forest |

  @cr:108.1 @cr:205.3f
  Scenario: Old cards have the types of their Oracle text, and not of their printing
    Given Alice controls "Lord of Atlantis", "Goblin King", "Grizzly Bears"
    Then "Lord of Atlantis" is a Merfolk
    And "Goblin King" is a Goblin
    And "Grizzly Bears" is a Bear
    And "Goblin King" is 2/2

  @cr:110.2b
  Scenario: A stolen spell enters for the thief, and goes back to its caster when the thief leaves
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain"
    And Alice has "Hill Giant" in hand
    And Bob controls 6 "Island"
    And Bob has "Aethersnatch" in hand
    When Alice casts "Hill Giant"
    And Bob casts "Aethersnatch" targeting "Hill Giant"
    And the stack resolves
    Then Bob controls "Hill Giant"
    When Bob concedes
    Then Alice controls "Hill Giant"
    And Bob loses

  @cr:110.4b
  Scenario Outline: <card> is a permanent spell, and a sorcery is not
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Enchantment
      ORACLE Whenever you cast a permanent spell, each opponent loses 1 life.
      END
      """
    And Alice controls "Test Tally"
    And Alice controls 3 "Island"
    And Alice has "Divination" in hand
    And Alice has "<card>" in hand
    And Alice controls 3 "Plains", 3 "Tropical Island"
    When Alice casts "Divination"
    And the stack resolves
    And Alice casts "<card>"
    And the stack resolves
    Then Bob has 19 life

    Examples:
      | card                  |
      | Sol Ring              |
      | Invasion of Dominaria |
      | Grizzly Bears         |
      | Crusade               |
      | Jace Beleren          |

  @cr:110.5
  Scenario: Being tapped, face down and phased out are apart from each other
    Given the card:
      """
      CARD Test Veil
      COST 0
      TYPE Instant
      SPELL
        target $x, creature
        turn-face-down $x
      END
      """
    And Alice controls tapped "Hill Giant", "Meekstone"
    And "Hill Giant" has 1 +1/+1 counter
    And Alice controls 2 "Island"
    And Alice has "Test Veil", "Reality Ripple" in hand
    When Alice casts "Test Veil" targeting "Hill Giant"
    And the stack resolves
    And Alice casts "Reality Ripple" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is phased out
    When the game advances to Alice's upkeep
    Then "Hill Giant" is not phased out
    And "Hill Giant" is tapped
    And "Hill Giant" is face down

  @cr:111.10f @cr:111.10
  Scenario: A Clue is cashed for {2}, without tapping
    Given Alice controls "Plains"
    And Alice has "Thraben Inspector" in hand
    And Alice controls 2 "Island"
    When Alice casts "Thraben Inspector"
    And the stack resolves
    Then "Clue" is a colorless Clue artifact
    When Alice activates "Clue"
    And the stack resolves
    Then Alice has 1 card in hand
    And Alice does not control "Clue"
    And Alice controls 2 tapped "Island"

  @cr:113.1b @cr:113.1 @cr:613.10
  Scenario: A player has an ability only while an effect gives it
    Given Bob controls "Ivory Mask"
    And Alice controls 2 "Plains", "Mountain"
    And Alice has "Disenchant", "Shock" in hand
    Then Bob has shroud
    And Alice does not have shroud
    And Alice cannot cast "Shock" targeting Bob because of target
    When Alice casts "Disenchant" targeting "Ivory Mask"
    And the stack resolves
    Then Bob does not have shroud
    And Alice can cast "Shock" targeting Bob

  @cr:113.2 @cr:113.2a
  Scenario: Losing all abilities ends a drawback too, and a bonus to others
    Given Alice controls "Steel Golem", "Goblin King", "Mons's Goblin Raiders", 4 "Island"
    And Alice has 2 "Ovinize", "Ornithopter" in hand
    Then Alice cannot cast "Ornithopter" because of restriction
    And "Mons's Goblin Raiders" is 2/2
    When Alice casts "Ovinize" targeting "Steel Golem"
    And the stack resolves
    And Alice casts "Ovinize" targeting "Goblin King"
    And the stack resolves
    Then Alice can cast "Ornithopter"
    And "Mons's Goblin Raiders" is 1/1

  @cr:113.2d @cr:610.1 @cr:611.1 @cr:611.2 @cr:609.1
  Scenario: What a spell does once stays done, and what it does for the turn ends
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      ORACLE Put a +1/+1 counter on target creature. It gets +2/+2 until end of turn.
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Test Boon" in hand
    When Alice casts "Test Boon"
    Then "Grizzly Bears" is 2/2
    And the stack has 1 object
    When the stack resolves
    Then "Grizzly Bears" is 5/5
    When the turn ends
    Then "Grizzly Bears" is 3/3

  @cr:113.3 @cr:602.1c
  Scenario: Cursed Totem stops activated abilities, and neither triggered nor static ones
    Given Alice controls "Cursed Totem", "Prodigal Sorcerer", "Soul Warden", "Goblin King"
    And Alice controls "Mountain"
    And Alice has "Mons's Goblin Raiders" in hand
    Then Alice cannot activate "Prodigal Sorcerer" because of restriction
    When Alice casts "Mons's Goblin Raiders"
    And the stack resolves
    Then Alice has 21 life
    And "Mons's Goblin Raiders" is 2/2

  @cr:113.6p
  Scenario: An emblem's ability works from the command zone
    Given Alice controls "Chandra, Torch of Defiance"
    And "Chandra, Torch of Defiance" has 7 loyalty
    And Alice has "Ornithopter" in hand
    And Alice will answer "target" with Bob
    When Alice activates ability 4 of "Chandra, Torch of Defiance"
    And the stack resolves
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has "Chandra, Torch of Defiance" in graveyard
    And Bob has 15 life

  @cr:115.7
  Scenario: Redirect turns a spell on its caster
    Given Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Bob controls 2 "Island"
    And Bob has "Redirect" in hand
    And Bob will answer "may" with yes
    And Bob will answer "target" with Alice
    When Alice casts "Shock" targeting Bob
    And Bob casts "Redirect" targeting "Shock"
    And the stack resolves
    Then Alice has 18 life
    And Bob has 20 life

  @cr:115.9
  Scenario: A check of what a spell targets sees the target as it is now
    Given Alice controls "Hill Giant"
    And Alice controls "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls 5 "Mountain", "Island"
    And Bob has "Turn Aside", "Act of Aggression" in hand
    When Alice casts "Giant Growth"
    Then Bob cannot cast "Turn Aside" targeting "Giant Growth" because of target
    When Bob casts "Act of Aggression" targeting "Hill Giant"
    And the top of the stack resolves
    Then Bob can cast "Turn Aside" targeting "Giant Growth"

  @cr:116.2e
  Scenario: A card that may be discarded at instant speed goes without the stack
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      STATIC from: hand
        special-action you, {0}
          discard-cards this
      END
      """
    And Alice has "Test Unit" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    And Alice takes the special action of "Test Unit" in hand
    Then Alice has "Test Unit" in graveyard
    And the stack is "Shock"
    And Alice has priority

  @cr:116.2g
  Scenario: A companion is fetched only with an empty stack, and uses none
    Given Alice has "Kaheera, the Orphanguard" in sideboard
    And "Kaheera, the Orphanguard" in sideboard is a companion
    And Alice controls "Mountain"
    And Alice has "Shock" in hand
    And Alice controls 3 "Forest"
    When Alice casts "Shock" targeting Bob
    Then Alice cannot take the special action of "Kaheera, the Orphanguard" in sideboard because of timing
    When the stack resolves
    And Alice takes the special action of "Kaheera, the Orphanguard" in sideboard
    Then Alice has "Kaheera, the Orphanguard" in hand
    And the stack is empty
    And Alice has priority

  @cr:116.2k
  Scenario: Plotting needs an empty stack, and uses none
    Given Alice controls "Mountain", 4 "Island"
    And Alice has "Shock", "Djinn of Fool's Fall" in hand
    When Alice casts "Shock" targeting Bob
    Then Alice cannot use plot of "Djinn of Fool's Fall" because of timing
    When the stack resolves
    And Alice uses plot of "Djinn of Fool's Fall"
    Then Alice has "Djinn of Fool's Fall" in exile
    And the stack is empty
    And Alice has priority

  @cr:116.2m
  Scenario: A door is unlocked for its mana cost, with an empty stack and without using it
    Given Alice controls "Restricted Office", 7 "Island", "Hill Giant", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Bob
    Then Alice cannot unlock "Lecture Hall" because of timing
    When the stack resolves
    And Alice unlocks "Lecture Hall"
    Then the stack is empty
    And "Hill Giant" has hexproof
    And Alice controls 7 tapped "Island"

  @cr:117.2 @cr:405.6
  Scenario: Stifle finds nothing to counter in the turn's draw or a creature's death
    Given it is the start of Alice's turn
    And Alice controls "Grizzly Bears"
    And Bob controls "Mountain", "Island"
    And Bob has "Shock", "Stifle" in hand
    When the game advances to Alice's draw step
    Then Alice has 1 card in hand
    And the stack is empty
    When Bob casts "Shock" targeting "Grizzly Bears"
    And the top of the stack resolves
    Then Alice has "Grizzly Bears" in graveyard
    And the stack is empty
    And Bob cannot cast "Stifle" because of target

  @cr:117.3
  Scenario: Priority stays with a caster, moves on a pass, and returns to the active player
    Given the players are Alice, Bob and Carol
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Carol
    Then Bob has priority
    When Bob passes priority
    Then Carol has priority
    When Carol passes priority
    And Alice passes priority
    Then Carol has 18 life
    And Alice has priority

  @cr:118.9a
  Scenario: Two alternative costs can't be used together
    Given the card:
      """
      CARD Test Unit
      COST 5
      TYPE Creature
      PT 1/1
      KEYWORD dash({0}), evoke({0})
      END
      """
    And Alice has "Test Unit" in hand
    Then Alice can cast "Test Unit" using dash
    And Alice can cast "Test Unit" using evoke
    And Alice cannot cast "Test Unit" using dash and evoke

  @cr:118.13 @cr:118.13b
  Scenario Outline: A hybrid cost during a resolution is paid with a <land>
    Given the card:
      """
      CARD Test Toll
      COST 0
      TYPE Enchantment
      ORACLE At the beginning of your upkeep, you may pay {W/B}. If you do, you gain 2 life.
      END
      """
    And it is the start of Alice's turn
    And Alice controls "Test Toll", "Forest", "<land>"
    And Alice will answer "may" with yes
    When the stack resolves
    Then Alice has 22 life
    And "<land>" is tapped
    And "Forest" is untapped

    Examples:
      | land   |
      | Plains |
      | Swamp  |

  @cr:118.13c
  Scenario Outline: A hybrid morph cost is paid with a <land>
    Given the card:
      """
      CARD Test Unit
      COST 5
      TYPE Creature
      PT 4/4
      KEYWORD morph({W/B})
      END
      """
    And Alice has "Test Unit" in hand
    And Alice controls 4 "Forest", "<land>"
    When Alice casts "Test Unit" using morph
    And the stack resolves
    And Alice turns "Test Unit" face up
    Then "Test Unit" is 4/4
    And "<land>" is tapped

    Examples:
      | land   |
      | Plains |
      | Swamp  |

  @cr:120.4 @cr:120.4d
  Scenario: Damage is prevented first, its results are replaced next, and then all of it happens
    Given Alice controls "Rhox War Monk", "Boon Reflection"
    And Bob controls "Samite Healer"
    When Alice attacks with "Rhox War Monk"
    And Bob activates "Samite Healer" targeting Bob
    And the stack resolves
    And combat ends
    Then Bob has 18 life
    And Alice has 24 life

  @cr:121.6
  Scenario: A replaced draw is no draw
    Given Alice has "Stinkweed Imp" in graveyard
    And Alice controls 3 "Island"
    And Alice has "Divination" in hand
    And Bob controls "Underworld Dreams"
    And Alice will answer "may" with yes
    When Alice casts "Divination"
    And the stack resolves
    Then Alice has 19 life
    And Alice has "Stinkweed Imp" in hand
    And Alice has 2 cards in hand

  @cr:122.1f
  Scenario: Nine poison counters are survived, and the tenth is not
    Given Alice controls "Blighted Agent"
    And Bob has 9 poison counters
    Then the game is not over
    When Alice attacks with "Blighted Agent"
    And combat ends
    Then Bob loses by poison

  @cr:104.4
  Scenario Outline: A game is drawn by <how>
    Given the card:
      """
      CARD Test Fate
      COST 0
      TYPE Sorcery
      ORACLE <text>
      END
      """
    And Alice has "Test Fate" in hand
    When Alice casts "Test Fate"
    And the stack resolves
    Then the game is a draw

    Examples:
      | how                | text                       |
      | an effect          | The game is a draw.        |
      | two losses at once | Each player loses 20 life. |

  @cr:103.2
  Scenario: A companion is revealed after the starting player is chosen, and before any hand is kept
    Given a new game with these decks:
      """
      8 Forest
      Sideboard
      1 Kaheera, the Orphanguard
      ---
      8 Island
      """
    Then Alice is asked "starting-player"
    And "Kaheera, the Orphanguard" was not revealed
    When Alice answers "starting-player" with Bob
    Then Alice is asked "may"
    And Alice has 0 cards in hand
    When Alice answers "may" with yes
    Then Bob is asked "mulligan-keep"
    And "Kaheera, the Orphanguard" was revealed

  @cr:109.1
  Scenario: An ability, a copy of a spell and a card on the stack are each an object
    Given Alice controls "Prodigal Sorcerer"
    And Alice controls "Mountain", 2 "Island"
    And Alice has "Shock", "Twincast" in hand
    And Alice will answer "may" with no
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And Alice casts "Shock" targeting Bob
    And Alice casts "Twincast" targeting "Shock"
    And the top of the stack resolves
    Then the stack has 3 objects
