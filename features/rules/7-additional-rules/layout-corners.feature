Feature: Corners of cards with several faces or frames

  @cr:707.12a
  Scenario: Of two copied cards a player casts one and lets the other go
    Given the card:
      """
      CARD Test Lens
      COST 0
      TYPE Sorcery
      SPELL
        for-each $card, instant & in(exile), in-any-order
          cast you, $card, copy, optional, free
      END
      """
    And Alice has "Test Lens" in hand
    And Alice has "Dark Ritual", "Fog" in exile
    And Alice will answer "choose" with "Fog"
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    When Alice casts "Test Lens"
    And the top of the stack resolves
    Then the stack is "Dark Ritual"

  @cr:707.1
  Scenario: A permanent, a token and a spell can each be a copy
    Given Bob controls "Hill Giant"
    And Alice controls 9 "Island", "Mountain"
    And Alice has "Clone", "Cackling Counterpart", "Shock", "Twincast" in hand
    And Alice will answer "may" with yes
    And Alice will answer "may" with no
    When Alice casts "Clone"
    And the stack resolves
    And Alice casts "Cackling Counterpart"
    And the stack resolves
    And Alice casts "Shock" targeting Bob
    And Alice casts "Twincast" targeting "Shock"
    And the stack resolves
    Then Alice controls 2 "Hill Giant"
    And Bob has 16 life

  @cr:708.2b
  Scenario: Ixidron leaves a disguised creature its ward
    Given Alice controls 3 "Forest"
    And Alice controls 5 "Island"
    And Alice has "Defenestrated Phantom", "Ixidron" in hand
    When Alice casts "Defenestrated Phantom" using disguise
    And the stack resolves
    And Alice casts "Ixidron"
    And the stack resolves
    Then "Defenestrated Phantom" has ward
    And "Ixidron" is 1/1

  @cr:708.11 @cr:614.1e @cr:116.2b
  Scenario: Hooded Hydra has its counters as it turns up, even in answer to a spell
    Given Alice controls 8 "Forest"
    And Alice has "Hooded Hydra" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Hooded Hydra" using morph
    And the stack resolves
    And Bob casts "Shock" targeting "Hooded Hydra"
    And Alice turns "Hooded Hydra" face up
    Then "Hooded Hydra" is 5/5
    And the stack is "Shock"
    And Alice has priority

  @cr:708.1 @cr:708.6
  Scenario: Two face-down creatures keep their own ways of turning up
    Given Alice controls 5 "Forest", 2 "Plains"
    And Alice has "Hooded Hydra", "Soul Summons" in hand
    And Alice has "Grizzly Bears" on top of her library
    When Alice casts "Hooded Hydra" using morph
    And the top of the stack resolves
    And Alice casts "Soul Summons"
    And the stack resolves
    Then "Hooded Hydra" is face down
    And Alice cannot turn "Hooded Hydra" face up because of cost
    And Alice can turn "Grizzly Bears" face up

  @cr:709.3c @cr:112.1b @cr:112.2a
  Scenario: A copy of an opponent's split card is cast as either half, and belongs to its caster
    Given the card:
      """
      CARD Test Lens
      COST 0
      TYPE Sorcery
      SPELL
        cast you, card & in(exile), copy, free
      END
      CARD Test Tithe
      COST 0
      TYPE Enchantment
      TRIGGERED casts(player, instant)
        gain-life owner-of(that-object), 1
      END
      """
    And Alice has "Test Lens" in hand
    And Bob has "Wear // Tear" in exile
    And Bob controls "Ornithopter", "Test Tithe"
    When Alice casts "Test Lens"
    And the stack resolves
    Then Alice is asked "mode" with options 1, 2
    When Alice answers "mode" with 1
    Then Bob has "Ornithopter" in graveyard
    And Bob controls "Test Tithe"
    And Alice has 21 life
    And Bob has "Wear // Tear" in exile

  @cr:709.4d
  Scenario: A fused spell has both colors and both costs
    Given Alice controls 2 "Mountain", "Plains"
    And Alice has "Wear // Tear" in hand
    And Bob controls "Ornithopter", "Crusade"
    When Alice casts "Wear // Tear" using fuse targeting "Ornithopter", "Crusade"
    Then "Wear // Tear" is red
    And "Wear // Tear" is white
    And "Wear // Tear" has mana value 3
    And the stack has 1 object

  @cr:710.1 @cr:710.1a @cr:710.4
  Scenario: A flip card flips only one way, and forgets it in the hand
    Given the card:
      """
      CARD Test Tumble
      COST 0
      TYPE Instant
      SPELL
        flip creature
      END
      """
    And Alice controls "Akki Lavarunner"
    And Alice controls "Island"
    And Alice has "Test Tumble", "Unsummon" in hand
    And Alice controls 4 "Mountain"
    Then "Akki Lavarunner" is 1/1
    And "Akki Lavarunner" is not legendary
    When Alice attacks with "Akki Lavarunner"
    And combat ends
    And Alice casts "Test Tumble"
    And the stack resolves
    Then "Tok-Tok, Volcano Born" is flipped
    And "Tok-Tok, Volcano Born" is 2/2
    When Alice casts "Unsummon" targeting "Tok-Tok, Volcano Born"
    And the stack resolves
    And Alice casts "Akki Lavarunner"
    And the stack resolves
    Then "Akki Lavarunner" is not flipped
    And "Akki Lavarunner" is 1/1

  @cr:710.5 @cr:201.4c
  Scenario: The flipped name of a card can be chosen, and is not its other name
    Given the card:
      """
      CARD Test Hex
      COST 0
      TYPE Sorcery
      SPELL
        choose-name you, $name
        destroy named($name)
      END
      """
    And Alice controls "Akki Lavarunner"
    And Bob controls "Akki Lavarunner"
    And Alice has "Test Hex" in hand
    And Alice will answer "name" with "Tok-Tok, Volcano Born"
    When Alice attacks with Alice's "Akki Lavarunner"
    And combat ends
    And Alice casts "Test Hex"
    And the stack resolves
    Then Alice has "Akki Lavarunner" in graveyard
    And Bob controls "Akki Lavarunner"

  @cr:201.4e
  Scenario: The name of a melded permanent can be chosen
    Given the card:
      """
      CARD Test Hex
      COST 0
      TYPE Sorcery
      SPELL
        choose-name you, $name
        destroy named($name)
      END
      """
    And Alice controls "Graf Rats", "Midnight Scavengers"
    And Alice has "Test Hex" in hand
    And Alice will answer "name" with "Chittering Host"
    When combat ends
    And Alice casts "Test Hex"
    And the stack resolves
    Then Alice has "Graf Rats", "Midnight Scavengers" in graveyard

  @cr:715.5 @cr:201.4f
  Scenario: Naming an Adventure stops it, and not its creature
    Given Alice has "Nevermore" in hand
    And Alice controls 3 "Mountain", 3 "Plains"
    And Alice has "Bonecrusher Giant" in hand
    And Alice will answer "name" with "Stomp"
    When Alice casts "Nevermore"
    And the stack resolves
    Then Alice cannot cast "Stomp" because of restriction
    And Alice can cast "Bonecrusher Giant"

  @cr:720.5
  Scenario: Naming an Omen stops it, and not its creature
    Given Alice has "Nevermore", "Twinmaw Stormbrood" in hand
    And Alice controls 2 "Mountain", 8 "Plains"
    And Bob controls "Grizzly Bears"
    And Alice will answer "name" with "Charring Bite"
    When Alice casts "Nevermore"
    And the stack resolves
    Then Alice cannot cast "Charring Bite" because of restriction
    And Alice can cast "Twinmaw Stormbrood"

  @cr:722.5
  Scenario: Naming a prepare spell stops its copy
    Given Alice controls 2 "Island"
    And Alice has "Nevermore", "Landscape Painter" in hand
    And Alice controls 5 "Island", 3 "Plains"
    And Alice will answer "name" with "Vibrant Idea"
    When Alice casts "Landscape Painter"
    And the stack resolves
    Then Alice can cast "Vibrant Idea"
    When Alice casts "Nevermore"
    And the stack resolves
    Then Alice cannot cast "Vibrant Idea" because of restriction

  Scenario Outline: Student of Warfare with <level> level counters is <size>
    Given Alice controls "Student of Warfare"
    And "Student of Warfare" has <level> level counters
    Then "Student of Warfare" is <size>
    And "Student of Warfare" <first> first strike
    And "Student of Warfare" <double> double strike

    @cr:107.8a
    Examples:
      | level | size | first         | double        |
      | 1     | 1/1  | does not have | does not have |

    @cr:107.8a @cr:107.8 @cr:711.2
    Examples:
      | level | size | first | double        |
      | 2     | 3/3  | has   | does not have |

    @cr:107.8a
    Examples:
      | level | size | first | double        |
      | 6     | 3/3  | has   | does not have |

    @cr:107.8b
    Examples:
      | level | size | first         | double |
      | 7     | 4/4  | does not have | has    |

  @cr:711.6
  Scenario: A leveler that dies has its first size again
    Given Alice controls "Student of Warfare"
    And "Student of Warfare" has 7 level counters
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Student of Warfare"
    And the stack resolves
    Then "Student of Warfare" in graveyard is 1/1

  @cr:711.7 @cr:702.87c
  Scenario: Level counters give a Class no level, and a level gives it no counter
    Given the card:
      """
      CARD Test Class
      COST 0
      TYPE Enchantment — Class
      ORACLE Creatures you control get +1/+0.
      ORACLE {G}: Level 2
      ORACLE Creatures you control get +0/+2.
      ORACLE {G}: Level 3
      ORACLE Creatures you control have flying.
      END
      """
    And Alice controls "Test Class", "Grizzly Bears", "Forest"
    And "Test Class" has 3 level counters
    Then "Test Class" is level 1
    And "Grizzly Bears" is 3/2
    When Alice activates ability 1 of "Test Class"
    And the stack resolves
    Then "Test Class" is level 2
    And "Test Class" has 3 level counters

  @cr:716.3 @cr:107.16 @cr:107.16a @cr:303.6
  Scenario: A Class has its first ability at every level, and gains levels in order
    Given the card:
      """
      CARD Test Class
      COST 0
      TYPE Enchantment — Class
      ORACLE Creatures you control get +1/+0.
      ORACLE {G}: Level 2
      ORACLE Creatures you control get +0/+2.
      ORACLE {G}: Level 3
      ORACLE Creatures you control have flying.
      END
      """
    And Alice controls "Test Class", "Grizzly Bears", 3 "Forest"
    Then "Grizzly Bears" is 3/2
    And Alice cannot activate ability 2 of "Test Class"
    When Alice activates ability 1 of "Test Class"
    And the stack resolves
    Then "Grizzly Bears" is 3/4
    And "Grizzly Bears" does not have flying
    And Alice cannot activate ability 1 of "Test Class"
    When Alice activates ability 2 of "Test Class"
    And the stack resolves
    Then "Grizzly Bears" is 3/4
    And "Grizzly Bears" has flying

  @cr:712.3
  Scenario: A modal double-faced permanent can be transformed
    Given the card:
      """
      CARD Test Front // Test Back
      LAYOUT modal-double-faced
      FACE Test Front
      COST 0
      TYPE Creature
      PT 2/2
      FACE Test Back
      COST 1
      TYPE Artifact
      END
      CARD Test Flipper
      COST 0
      TYPE Instant
      SPELL
        target $x, permanent
        transform $x
      END
      """
    And Alice controls "Test Front"
    And Alice has "Test Flipper" in hand
    When Alice casts "Test Flipper" targeting "Test Front"
    And the stack resolves
    Then "Test Back" is an artifact
    And "Test Back" is not a creature

  @cr:712.4c
  Scenario: Neither a meld card nor a melded permanent transforms
    Given the card:
      """
      CARD Test Flipper
      COST 0
      TYPE Instant
      SPELL
        target $x, permanent
        transform $x
      END
      """
    And Alice controls "Graf Rats", "Midnight Scavengers"
    And Alice has 2 "Test Flipper" in hand
    When Alice casts "Test Flipper" targeting "Graf Rats"
    And the stack resolves
    Then "Graf Rats" is 2/1
    When combat ends
    And Alice casts "Test Flipper" targeting "Chittering Host"
    And the stack resolves
    Then "Chittering Host" is 5/6

  @cr:712.5a @cr:712.4
  Scenario: Graf Rats and Midnight Scavengers become Chittering Host
    Given Alice controls "Graf Rats", "Midnight Scavengers"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then "Chittering Host" is 5/6
    And Alice controls 1 creature

  @cr:712.5b
  Scenario: The Hanweir cards become their Township
    Given Alice controls "Hanweir Garrison", 5 "Mountain", "Hanweir Battlements"
    When Alice activates ability 3 of "Hanweir Battlements"
    And the stack resolves
    Then "Hanweir, the Writhing Township" is 7/4
    And Alice controls 5 lands

  @cr:712.5f
  Scenario: Titania and Argoth become one
    Given it is the start of Alice's turn
    And Alice controls "Titania, Voice of Gaea", "Argoth, Sanctum of Nature", 2 "Plains"
    And Alice has 4 "Forest" in graveyard
    When the stack resolves
    Then "Titania, Gaea Incarnate" is 6/6

  @cr:712.8b
  Scenario: A meld card on the stack is its front
    Given Alice controls 2 "Swamp"
    And Alice has "Graf Rats" in hand
    When Alice casts "Graf Rats"
    Then "Graf Rats" has mana value 2
    And "Graf Rats" is a black Rat
    And "Graf Rats" is not an Eldrazi
    And the stack has 1 object

  @cr:712.15 @cr:712.15a
  Scenario: A manifested double-faced card is hidden, doesn't transform, and turns up as its front
    Given the card:
      """
      CARD Test Flipper
      COST 0
      TYPE Instant
      SPELL
        target $x, permanent
        transform $x
      END
      """
    And Alice has "Soul Summons", "Test Flipper" in hand
    And Alice has "Delver of Secrets" on top of her library
    And Alice controls 2 "Plains", "Island"
    When Alice casts "Soul Summons"
    And the stack resolves
    And Alice casts "Test Flipper" targeting "Delver of Secrets"
    And the stack resolves
    Then "Delver of Secrets" is 2/2
    And Bob cannot see "Delver of Secrets"
    When Alice turns "Delver of Secrets" face up
    Then "Delver of Secrets" is 1/1
    And "Delver of Secrets" is not transformed

  @cr:712.16
  Scenario: Ixidron turns down neither a double-faced nor a melded permanent
    Given Alice controls "Graf Rats", "Midnight Scavengers"
    And Bob controls "Delver of Secrets", "Hill Giant"
    And Alice controls 5 "Island"
    And Alice has "Ixidron" in hand
    When combat ends
    And Alice casts "Ixidron"
    And the stack resolves
    Then "Delver of Secrets" is face up
    And "Chittering Host" is face up
    And "Ixidron" is 1/1

  @cr:712.17 @cr:712.7
  Scenario: A double-faced card is hidden in a hand, and face down in exile
    Given the card:
      """
      CARD Test Vault
      COST 0
      TYPE Instant
      ORACLE Exile the top card of your library face down.
      END
      """
    And Alice has "Test Vault", "Baithook Angler" in hand
    And Alice has "Delver of Secrets" on top of her library
    When Alice casts "Test Vault"
    And the stack resolves
    Then Alice has "Delver of Secrets" in exile
    And Bob cannot see "Delver of Secrets"
    And Bob cannot see "Baithook Angler"

  @cr:712.18
  Scenario: A bonus, damage and an Aura stay through a transformation
    Given Alice controls "Delver of Secrets", "Holy Strength"
    And "Holy Strength" is attached to "Delver of Secrets"
    And "Delver of Secrets" has 1 damage
    And Alice controls "Forest", 2 "Forest"
    And Alice has "Giant Growth", "Moonmist" in hand
    When Alice casts "Giant Growth" targeting "Delver of Secrets"
    And the stack resolves
    And Alice casts "Moonmist"
    And the stack resolves
    Then "Insectile Aberration" is 7/7
    And "Insectile Aberration" has 1 damage
    And Alice can attack with "Insectile Aberration"

  @cr:712.21d
  Scenario: One replacement sends both cards of a melded permanent the same way
    Given the card:
      """
      CARD Test Net
      COST 0
      TYPE Enchantment
      STATIC
        reroute dies(creature), hand
      END
      """
    And Alice controls "Graf Rats", "Midnight Scavengers", "Test Net"
    And Bob controls "Rest in Peace"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "replacement" with "Test Net"
    When combat ends
    And Bob casts "Murder" targeting "Chittering Host"
    And the stack resolves
    Then Alice has "Graf Rats", "Midnight Scavengers" in hand

  @cr:712.21e
  Scenario: A melded permanent is one creature that dies and two cards that arrive
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Enchantment
      ORACLE Whenever a creature dies, you gain 1 life.
      ORACLE Whenever a creature card is put into your graveyard from anywhere, each opponent loses 1 life.
      END
      """
    And Alice controls "Graf Rats", "Midnight Scavengers", "Test Tally"
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    And Alice will answer "order-triggers" with any order
    When combat ends
    And Bob casts "Murder" targeting "Chittering Host"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 18 life

  @cr:714.1a
  Scenario: The other abilities of a Saga creature don't wait for a chapter
    Given Alice controls "Summon: Bahamut"
    Then "Summon: Bahamut" has no counters
    And "Summon: Bahamut" has flying

  @cr:714.2 @cr:714.2a @cr:714.3 @cr:107.15 @cr:107.15a @cr:107.15b @cr:303.5 @cr:703.4f
  Scenario: History of Benalia tells one chapter in each turn, as triggers
    Given Alice controls 3 "Plains"
    And Alice has "History of Benalia" in hand
    When Alice casts "History of Benalia"
    And the stack resolves
    Then Alice controls 1 "Knight"
    When the game advances to Alice's draw step
    Then "History of Benalia" has 1 lore counter
    When the game advances to Alice's precombat main
    Then "History of Benalia" has 2 lore counters
    And the stack has 1 object
    When the stack resolves
    And the game advances to Alice's precombat main
    And the stack resolves
    Then Alice controls 2 "Knight"
    And "Knight" is 4/3
    And Alice has "History of Benalia" in graveyard

  @cr:715.2 @cr:715.3b @cr:715.4
  Scenario: An adventurer is an instant only on the stack as its Adventure
    Given Alice controls 3 "Mountain"
    And Alice has "Bonecrusher Giant" in hand
    And Bob controls 2 "Island"
    And Bob has "Essence Scatter" in hand
    Then "Bonecrusher Giant" in hand is not an instant
    When Alice casts "Stomp" targeting Bob
    Then "Stomp" is an instant
    And "Stomp" has mana value 2
    And Bob cannot cast "Essence Scatter" targeting "Stomp" because of target
    When the stack resolves
    Then "Bonecrusher Giant" in exile is a creature
    And "Bonecrusher Giant" in exile has mana value 3
    And "Bonecrusher Giant" in exile is not an Adventure

  @cr:715.3a
  Scenario: A ban on creature spells doesn't stop an Adventure
    Given Alice controls "Steel Golem"
    And Alice controls 3 "Mountain"
    And Alice has "Bonecrusher Giant" in hand
    Then Alice cannot cast "Bonecrusher Giant" because of restriction
    And Alice can cast "Stomp"

  @cr:715.3c
  Scenario: A copy of an Adventure is that instant, and leaves no card to cast
    Given Alice controls 3 "Mountain", 2 "Island"
    And Alice has "Bonecrusher Giant", "Twincast" in hand
    And Alice will answer "may" with no
    When Alice casts "Stomp" targeting Bob
    And Alice casts "Twincast" targeting "Stomp"
    And the top of the stack resolves
    Then "Stomp" is an Adventure instant
    And the stack has 2 objects
    When the stack resolves
    Then Bob has 16 life
    And Alice has 1 card in exile
    And Alice controls no creatures

  Scenario Outline: <card> is one card to discard
    Given Alice controls "Megrim"
    And Alice controls 3 "Swamp"
    And Alice has "Mind Rot" in hand
    And Bob has "<card>", 2 "Forest" in hand
    And Bob will answer "discard" with "<card>", "Forest"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Mind Rot" targeting Bob
    And the stack resolves
    Then Bob has 16 life
    And Bob has 2 cards in graveyard
    And Bob has 1 card in hand

    @cr:715.2c
    Examples:
      | card              |
      | Bonecrusher Giant |

    @cr:720.2c
    Examples:
      | card       |
      | Twinmaw Stormbrood |

    @cr:722.2c
    Examples:
      | card              |
      | Landscape Painter |

  @cr:720.2 @cr:720.3b @cr:720.4
  Scenario: An omen card is an instant only on the stack as its Omen
    Given the card:
      """
      CARD Test Drake // Test Portent
      LAYOUT omen
      FACE Test Drake
      COST 2
      TYPE Creature
      PT 3/3
      ORACLE Flying
      FACE Test Portent
      COST R
      TYPE Instant — Omen
      ORACLE You gain 2 life.
      END
      """
    And Alice has "Test Drake" in hand
    And Alice controls "Mountain"
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    Then "Test Drake" in hand is colorless
    And "Test Drake" in hand is not an instant
    When Alice casts "Test Portent"
    Then "Test Portent" is a red instant
    And "Test Portent" does not have flying
    And "Test Portent" has mana value 1
    When Bob casts "Counterspell" targeting "Test Portent"
    And the stack resolves
    Then "Test Drake" in graveyard is a creature
    And "Test Drake" in graveyard has mana value 2

  @cr:720.3a
  Scenario: A ban on creature spells doesn't stop an Omen
    Given Alice controls "Steel Golem", 6 "Plateau"
    And Bob controls "Grizzly Bears"
    And Alice has "Twinmaw Stormbrood" in hand
    Then Alice cannot cast "Twinmaw Stormbrood" because of restriction
    And Alice can cast "Charring Bite"

  @cr:720.3c
  Scenario: A copy of an Omen is an Omen, and its controller shuffles
    Given the card:
      """
      CARD Test Drake // Test Portent
      LAYOUT omen
      FACE Test Drake
      COST 2
      TYPE Creature
      PT 3/3
      ORACLE Flying
      FACE Test Portent
      COST R
      TYPE Instant — Omen
      ORACLE You gain 2 life.
      END
      """
    And Alice has "Test Drake" in hand
    And Alice controls "Mountain"
    And Bob controls 2 "Island"
    And Bob has "Twincast" in hand
    When Alice casts "Test Portent"
    And Bob casts "Twincast" targeting "Test Portent"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Bob has 22 life
    And Bob's library was shuffled
    And Bob has 20 cards in library
    And the stack has 1 object

  @cr:718.2 @cr:718.3c
  Scenario: A copy of a prototyped spell becomes a small red token
    Given Alice controls 3 "Mountain", "Island", "Forest"
    And Alice has "Blitz Automaton", "Double Major" in hand
    When Alice casts "Blitz Automaton" using prototype
    And Alice casts "Double Major" targeting "Blitz Automaton"
    And the stack resolves
    Then Alice controls 2 "Blitz Automaton"
    And "Blitz Automaton" is 3/2
    And "Blitz Automaton" is red
    And "Blitz Automaton" has mana value 3

  @cr:719.3 @cr:702.169a
  Scenario: Case of the Crimson Pulse is solved by a trigger, and only then has its last ability
    Given it is the start of Alice's turn
    And Alice controls "Case of the Crimson Pulse"
    And Alice has "Forest" on top of her library
    Then the stack is empty
    When the game advances to Alice's precombat main
    And Alice plays "Forest"
    And the game advances to Alice's end step
    Then "Case of the Crimson Pulse" is not solved
    And the stack has 1 object
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has 2 cards in hand

  @cr:721.2
  Scenario Outline: Lumen-Class Frigate with <charge> charge counters
    Given Alice controls "Lumen-Class Frigate", "Grizzly Bears"
    And "Lumen-Class Frigate" has <charge> charge counters
    Then "Grizzly Bears" is <size>
    And "Lumen-Class Frigate" <flies> flying
    And Alice controls <creatures> creatures

    Examples:
      | charge | size | flies         | creatures |
      | 1      | 2/2  | does not have | 1         |
      | 11     | 3/3  | does not have | 1         |
      | 12     | 3/3  | has           | 2         |

  @cr:721.2c
  Scenario: A station card in the graveyard has no power to count
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Instant
      SPELL
        gain-life you, power(card & in(graveyard))
      END
      """
    And Alice has "Lumen-Class Frigate", "Grizzly Bears" in graveyard
    And Alice has "Test Tally" in hand
    When Alice casts "Test Tally"
    And the stack resolves
    Then Alice has 22 life

  @cr:722.2b @cr:722.2a
  Scenario: A Clone of a preparation card has its spell too
    Given Bob controls "Landscape Painter"
    And Alice controls 4 "Island"
    And Alice has "Clone" in hand
    And Alice controls 5 "Island"
    And Alice will answer "may" with yes
    When Alice casts "Clone"
    And the stack resolves
    And Alice casts "Vibrant Idea"
    And the stack resolves
    Then Alice has 2 cards in hand

  @cr:722.3d
  Scenario: A copy of a prepare spell is that spell, and no creature
    Given Alice controls 2 "Island"
    And Alice has "Landscape Painter", "Twincast" in hand
    And Alice controls 5 "Island", 2 "Island"
    When Alice casts "Landscape Painter"
    And the stack resolves
    And Alice casts "Vibrant Idea"
    And Alice casts "Twincast" targeting "Vibrant Idea"
    And the stack resolves
    Then Alice has 4 cards in hand
    And Alice controls 1 creature
    And Alice has 0 cards in exile
