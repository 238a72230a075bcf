Feature: Corners of keyword actions

  @cr:700.1
  Scenario: One double block is one event for one ability and two for another
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/9
      ORACLE Whenever this creature becomes blocked, you gain 1 life.
      ORACLE Whenever this creature becomes blocked by a creature, each opponent loses 1 life.
      END
      """
    And Alice controls "Test Unit"
    And Bob controls 2 "Wall of Wood"
    And Alice will answer "order-triggers" with any order
    When Alice attacks with "Test Unit"
    And Bob blocks "Test Unit" with 2 "Wall of Wood"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 18 life
    And it is Alice's declare blockers step

  @cr:700.3b
  Scenario: The cards of a pile are counted and moved one by one
    Given Alice controls 4 "Island"
    And Alice has "Fact or Fiction" in hand
    And Alice has "Forest", "Island", "Swamp", "Plains", "Shock" on top of her library
    And Alice controls "Titania, Voice of Gaea"
    And Bob will answer "choose" with "Forest", "Island"
    And Alice will answer "mode" with 2
    When Alice casts "Fact or Fiction"
    And the stack resolves
    Then Alice has 3 cards in hand
    And Alice has 3 cards in graveyard
    And Alice has 22 life

  @cr:700.6
  Scenario: Artifacts, legends and Sagas are historic, and another enchantment is not
    Given Alice controls 4 "Island"
    And Alice has "Desynchronization" in hand
    And Bob controls "Ornithopter", "Thalia, Guardian of Thraben", "History of Benalia", "Crusade", "Grizzly Bears"
    And Alice controls "Island"
    When Alice casts "Desynchronization"
    And the stack resolves
    Then Bob controls "Ornithopter", "Thalia, Guardian of Thraben", "History of Benalia"
    And Bob has "Crusade", "Grizzly Bears" in hand

  @cr:700.9
  Scenario: Any counter, any Equipment and only its controller's Aura modify a creature
    Given Alice controls "Envoy of the Ancestors", "Grizzly Bears", "Hill Giant", "Gray Ogre", "Craw Wurm", "Holy Strength"
    And Bob controls "Bonesplitter", "Pacifism"
    And "Grizzly Bears" has 1 stun counter
    And "Bonesplitter" is attached to "Hill Giant"
    And "Holy Strength" is attached to "Gray Ogre"
    And "Pacifism" is attached to "Craw Wurm"
    Then "Grizzly Bears" has lifelink
    And "Hill Giant" has lifelink
    And "Gray Ogre" has lifelink
    And "Craw Wurm" does not have lifelink

  @cr:700.11
  Scenario: A player has descended though the card has left the graveyard again
    Given Alice controls "Enterprising Scallywag", "Grizzly Bears"
    And Alice controls "Mountain", "Swamp"
    And Alice has "Shock", "Raise Dead" in hand
    When Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Raise Dead" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Alice's end step
    And the stack resolves
    Then Alice controls 1 "Treasure"

  @cr:700.11
  Scenario: An instant, a token and an opponent's card are no descent
    Given Alice controls "Enterprising Scallywag", "Servo"
    And Bob controls "Grizzly Bears"
    And Alice controls 2 "Mountain"
    And Alice has 2 "Shock" in hand
    When Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Shock" targeting "Servo"
    And the stack resolves
    And the game advances to Alice's end step
    Then the stack is empty

  @cr:700.12
  Scenario Outline: A <type> is an outlaw, and a Ninja is not
    Given Alice controls "Hellspur Posse Boss", "<card>", "Ninja of the Deep Hours"
    Then "<card>" has haste
    And "Ninja of the Deep Hours" does not have haste

    Examples:
      | type      | card               |
      | Assassin  | Hired Poisoner     |
      | Mercenary | Rampart Crawler    |
      | Pirate    | Talas Scout        |
      | Rogue     | Krovikan Scoundrel |
      | Warlock   | Dread Warlock      |

  @cr:700.12a
  Scenario: The outlaws that a player controls take in a kindred permanent, and no spell or card in hand
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Instant
      ORACLE You gain 1 life for each outlaw you control.
      END
      CARD Test Den
      COST 0
      TYPE Kindred Enchantment — Rogue
      END
      """
    And Alice controls "Test Den"
    And Alice controls 8 "Mountain"
    And Alice has 2 "Hellspur Posse Boss", "Test Tally" in hand
    When Alice casts "Hellspur Posse Boss"
    And Alice casts "Test Tally"
    And the top of the stack resolves
    Then Alice has 21 life
    And the stack has 1 object

  @cr:700.15
  Scenario: Entering means the battlefield, and no other zone
    Given Alice controls "Soul Warden"
    And Alice has "Grizzly Bears" in graveyard
    And Alice controls "Swamp"
    And Alice has "Raise Dead" in hand
    And Alice controls 2 "Forest"
    When Alice casts "Raise Dead" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Grizzly Bears"
    Then "Soul Warden" triggered 0 times
    And the stack has 1 object
    When the stack resolves
    Then Alice has 21 life

  @cr:701.3d
  Scenario: Unattached Equipment stays on the battlefield and gives nothing
    Given the card:
      """
      CARD Test Shake
      COST 0
      TYPE Instant
      SPELL
        target $x, creature
        unattach Equipment & attached-to($x)
      END
      """
    And Alice controls "Grizzly Bears", "Bonesplitter"
    And "Bonesplitter" is attached to "Grizzly Bears"
    And Bob has "Test Shake" in hand
    When Bob casts "Test Shake" targeting "Grizzly Bears"
    And the stack resolves
    Then "Bonesplitter" is not attached
    And "Grizzly Bears" is 2/2

  @cr:701.4b
  Scenario: What was beheld may be gone by the time that the spell resolves
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      STATIC from: stack
        optional-cost this, [behold(Bear)]
      SPELL
        if is(this, paid)
          gain-life you, 3
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice has "Test Boon" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Test Boon" using its additional cost
    And Bob casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 23 life

  @cr:701.5b
  Scenario: A card that an effect lets a player cast is a spell, and can be countered
    Given Alice controls "Chandra, Torch of Defiance", 2 "Forest"
    And Alice has "Grizzly Bears" on top of her library
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    And Alice will answer "may" with yes
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the top of the stack resolves
    And Bob casts "Counterspell" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has "Grizzly Bears" in graveyard
    And Bob has 20 life

  @cr:701.7c
  Scenario: The token of an old card is created, so it is doubled
    Given Alice controls "The Hive", 5 "Forest", "Parallel Lives"
    When Alice activates "The Hive"
    And the stack resolves
    Then Alice controls 2 "Wasp"

  @cr:701.10 @cr:701.10a @cr:701.10b
  Scenario: Doubled power is a fixed bonus, which outlasts a new base size
    Given Alice controls "Hill Giant"
    And Alice controls 2 "Mountain", "Forest", 2 "Island"
    And Alice has "Unleash Fury", "Giant Growth", "Ovinize" in hand
    When Alice casts "Unleash Fury" targeting "Hill Giant"
    And Alice casts "Giant Growth" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 12/6
    When Alice casts "Ovinize" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 9/4

  @cr:701.10c
  Scenario: Doubling a power below zero takes it further down
    Given Alice controls "Grizzly Bears"
    And Alice controls 2 "Mountain", "Forest", "Island"
    And Alice has "Hydrosurge", "Unleash Fury", "Giant Growth" in hand
    When Alice casts "Hydrosurge" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Unleash Fury" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is -3/5

  @cr:701.10g
  Scenario: Doubled damage is a replacement, so its victim may prevent first
    Given Alice controls "Furnace of Rath"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Samite Healer"
    And Bob will answer "replacement" with "Samite Healer"
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob activates "Samite Healer" targeting Bob
    And the stack resolves
    Then Bob has 16 life

  @cr:701.11 @cr:701.11a @cr:701.11b
  Scenario: Tripling is a fixed bonus of twice the size
    Given Alice controls "Craw Wurm"
    And Alice controls 8 "Forest", 2 "Island"
    And Alice has "Tifa's Limit Break", "Ovinize" in hand
    When Alice casts "Tifa's Limit Break" choosing mode 3 targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 18/12
    When Alice casts "Ovinize" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 12/9

  @cr:701.11c
  Scenario: Tripling a power below zero takes it further down, while toughness grows
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      ORACLE Triple target creature's power and toughness until end of turn.
      END
      CARD Test Knife
      COST 0
      TYPE Instant
      ORACLE Target creature gets -3/-0 until end of turn.
      END
      """
    And Alice controls "Grizzly Bears"
    And Alice controls "Forest"
    And Alice has "Test Knife", "Test Boon", "Giant Growth" in hand
    When Alice casts "Test Knife" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Test Boon" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Giant Growth" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 0/9

  @cr:701.12g
  Scenario: An exchange of life totals is a gain and a loss, and can be replaced
    Given the card:
      """
      CARD Test Swap
      COST 0
      TYPE Instant
      SPELL
        exchange-life player
      END
      """
    And Alice has 5 life
    And Alice has "Test Swap" in hand
    And Alice controls "Boon Reflection", "Ajani's Pridemate"
    When Alice casts "Test Swap"
    And the stack resolves
    Then Alice has 35 life
    And Bob has 5 life
    And "Ajani's Pridemate" is 3/3

  @cr:701.18c
  Scenario: Playing with the top card revealed is no permission to play it
    Given Alice controls "Goblin Spy", "Mountain"
    And Alice has "Shock" on top of her library
    Then Bob can see "Shock"
    And Alice cannot cast "Shock" in library

  @cr:701.20c
  Scenario: A top card that is already shown can be revealed for Delver of Secrets
    Given it is the start of Alice's turn
    And Alice controls "Future Sight", "Delver of Secrets"
    And Alice has "Shock" on top of her library
    And Alice will answer "may" with yes
    Then Bob can see "Shock"
    When the stack resolves
    Then "Insectile Aberration" is 3/2

  @cr:701.20d
  Scenario: A revealed card that is shuffled away is hidden again
    Given the card:
      """
      CARD Test Shuffle
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        reveal top(1, you)
        shuffle you
        may you
          gain-life you, 1
      END
      """
    And Alice controls "Test Shuffle"
    And Alice has "Shock" on top of her library
    When Alice activates "Test Shuffle"
    And the top of the stack resolves
    Then Alice is asked "may"
    And "Shock" was revealed
    And Bob cannot see "Shock"

  @cr:701.23i
  Scenario: When all search at once, the active player picks first and nothing has moved when the next does
    Given the card:
      """
      CARD Test Quest
      COST 0
      TYPE Sorcery
      ORACLE Each player searches their library for a basic land card, puts it onto the battlefield, then shuffles.
      END
      """
    And Alice has "Test Quest" in hand
    And Alice has "Forest", "Island" on top of her library
    And Bob has "Swamp", "Plains" on top of his library
    When Alice casts "Test Quest"
    And the stack resolves
    Then Alice is asked "search"
    When Alice answers "search" with "Forest"
    Then Bob is asked "search"
    And Alice does not control "Forest"
    When Bob answers "search" with "Swamp"
    Then Alice controls "Forest"
    And Bob controls "Swamp"

  @cr:701.23j @cr:400.11
  Scenario: A search outside the game offers only its player's own fitting cards, and none in exile
    Given the card:
      """
      CARD Test Wish
      COST 0
      TYPE Sorcery
      SPELL
        search you, $card, creature & in(sideboard, of: you)
        move $card, hand
      END
      """
    And Alice has "Test Wish" in hand
    And Alice has "Grizzly Bears", "Hill Giant", "Shock" in sideboard
    And Bob has "Gray Ogre" in sideboard
    And Alice has "Craw Wurm" in exile
    When Alice casts "Test Wish"
    And the stack resolves
    Then Alice is asked "search" with options "Grizzly Bears", "Hill Giant"
    When Alice answers "search" with "Hill Giant"
    Then Alice has "Hill Giant" in hand

  @cr:701.27b
  Scenario: Transforming is not turning face up
    Given Alice controls "Delver of Secrets", "Aphetto Runecaster", 4 "Forest"
    And Alice has 2 "Moonmist" in hand
    When Alice casts "Moonmist"
    And the stack resolves
    Then "Insectile Aberration" is face up
    When Alice casts "Moonmist"
    And the stack resolves
    Then "Delver of Secrets" is 1/1
    And "Aphetto Runecaster" triggered 0 times

  @cr:701.27d @cr:712.10
  Scenario: A permanent doesn't transform into a sorcery
    Given the card:
      """
      CARD Test Front // Test Back
      LAYOUT transforming
      FACE Test Front
      COST 0
      TYPE Creature
      PT 2/2
      FACE Test Back
      TYPE Sorcery
      ORACLE You gain 1 life.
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
    Then "Test Front" is 2/2
    And "Test Front" is not transformed

  @cr:701.28 @cr:701.28a @cr:701.28e
  Scenario: A permanent converts once for two activations
    Given Alice controls "Thraben Gargoyle", 12 "Plains"
    When Alice activates "Thraben Gargoyle"
    And Alice activates "Thraben Gargoyle"
    And the stack resolves
    Then "Stonewing Antagonizer" is 4/2

  @cr:701.28b
  Scenario: Converting is not turning face up
    Given the card:
      """
      CARD Test Turn
      COST 0
      TYPE Instant
      ORACLE Convert target creature.
      END
      """
    And Alice controls "Delver of Secrets", "Aphetto Runecaster"
    And Alice has 2 "Test Turn" in hand
    When Alice casts "Test Turn" targeting "Delver of Secrets"
    And the stack resolves
    And Alice casts "Test Turn" targeting "Insectile Aberration"
    And the stack resolves
    Then "Delver of Secrets" is 1/1
    And "Aphetto Runecaster" triggered 0 times

  @cr:701.28c @cr:701.28d
  Scenario: Neither a card with one face nor one with a sorcery on its back converts
    Given the card:
      """
      CARD Test Front // Test Back
      LAYOUT transforming
      FACE Test Front
      COST 0
      TYPE Creature
      PT 2/2
      FACE Test Back
      TYPE Sorcery
      ORACLE You gain 1 life.
      END
      CARD Test Turn
      COST 0
      TYPE Instant
      ORACLE Convert all creatures.
      END
      """
    And Alice controls "Test Front", "Hill Giant", "Delver of Secrets"
    And Alice has "Test Turn" in hand
    When Alice casts "Test Turn"
    And the stack resolves
    Then "Test Front" is 2/2
    And "Hill Giant" is 3/3
    And "Hill Giant" is not transformed
    And "Insectile Aberration" is 3/2

  @cr:701.28f
  Scenario: What can't transform can't convert
    Given the card:
      """
      CARD Test Turn
      COST 0
      TYPE Instant
      ORACLE Convert target creature.
      END
      CARD Test Lock
      COST 0
      TYPE Enchantment
      STATIC
        cant transforms(creature)
      END
      """
    And Alice controls "Delver of Secrets", "Test Lock"
    And Alice has "Test Turn" in hand
    When Alice casts "Test Turn" targeting "Delver of Secrets"
    And the stack resolves
    Then "Delver of Secrets" is 1/1

  @cr:701.38c
  Scenario: A choice by every player is no vote
    Given the card:
      """
      CARD Test Clerk
      COST 0
      TYPE Enchantment
      TRIGGERED performs(player, finish-voting)
        gain-life you, 1
      END
      CARD Test Poll
      COST 0
      TYPE Sorcery
      SPELL
        vote you, $votes, options: 2
        lose-life opponent, votes($votes, 1)
      END
      """
    And Alice controls "Test Clerk", "Grizzly Bears", "Hill Giant"
    And Alice controls "Swamp"
    And Alice has "Innocent Blood", "Test Poll" in hand
    And Alice will answer "sacrifice" with "Hill Giant"
    And Alice will answer "mode" with 1
    And Bob will answer "mode" with 2
    When Alice casts "Innocent Blood"
    And the stack resolves
    Then "Test Clerk" triggered 0 times
    When Alice casts "Test Poll"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 21 life

  Scenario Outline: A card with <keyword> that is <done> turns up for <cost>
    Given the card:
      """
      CARD Test Unit
      COST RR
      TYPE Creature
      PT 4/4
      KEYWORD <keyword>({G})
      END
      CARD Test Hide
      COST 0
      TYPE Instant
      ORACLE <action> the top card of your library.
      END
      """
    And Alice has "Test Hide" in hand
    And Alice has "Test Unit" on top of her library
    And Alice controls "Forest", 2 "Mountain"
    When Alice casts "Test Hide"
    And the stack resolves
    And Alice turns "Test Unit" face up using <way>
    Then "Test Unit" is 4/4
    And "Forest" is <forest>

    @cr:701.40d
    Examples:
      | keyword  | done       | action   | cost         | way      | forest |
      | disguise | manifested | Manifest | its own cost | disguise | tapped |

    @cr:701.40d
    Examples:
      | keyword  | done       | action   | cost          | way      | forest   |
      | disguise | manifested | Manifest | its mana cost | manifest | untapped |

    @cr:701.58c
    Examples:
      | keyword | done    | action | cost         | way   | forest |
      | morph   | cloaked | Cloak  | its own cost | morph | tapped |

    @cr:701.58c
    Examples:
      | keyword | done    | action | cost          | way      | forest   |
      | morph   | cloaked | Cloak  | its mana cost | manifest | untapped |

    @cr:701.58d
    Examples:
      | keyword  | done    | action | cost         | way      | forest |
      | disguise | cloaked | Cloak  | its own cost | disguise | tapped |

    @cr:701.58d
    Examples:
      | keyword  | done    | action | cost          | way      | forest   |
      | disguise | cloaked | Cloak  | its mana cost | manifest | untapped |

  Scenario Outline: Two cards that a spell would <action> enter one after the other
    Given the card:
      """
      CARD Test Hide
      COST 0
      TYPE Instant
      ORACLE <action> the top two cards of your library.
      END
      CARD Test Greeter
      COST 0
      TYPE Enchantment
      ORACLE Whenever one or more creatures you control enter, you gain 1 life.
      END
      """
    And Alice has "Test Hide" in hand
    And Alice controls "Test Greeter"
    And Alice has "Shock", "Fog" on top of her library
    And Alice will answer "order-triggers" with any order
    When Alice casts "Test Hide"
    And the stack resolves
    Then Alice has 22 life
    And Alice controls 2 creatures

    @cr:701.40e
    Examples:
      | action   |
      | manifest |

    @cr:701.58e
    Examples:
      | action |
      | cloak  |

  Scenario Outline: A card stays in the library if the creature that a spell would <action> can't enter
    Given the card:
      """
      CARD Test Hide
      COST 0
      TYPE Instant
      ORACLE <action> the top card of your library.
      END
      CARD Test Cage
      COST 0
      TYPE Artifact
      STATIC
        cant enters(creature)
      END
      """
    And Alice has "Test Hide" in hand
    And Bob controls "Test Cage"
    And Alice has "Forest" on top of her library
    When Alice casts "Test Hide"
    And the stack resolves
    Then Alice has "Forest" on top of her library
    And Alice controls no creatures
    And "Forest" in library is a land

    @cr:701.40f
    Examples:
      | action   |
      | manifest |

    @cr:701.58f
    Examples:
      | action |
      | cloak  |

  @cr:701.58g
  Scenario: A cloaked instant is shown and stays face down
    Given the card:
      """
      CARD Test Cloak
      COST 0
      TYPE Instant
      ORACLE Cloak the top card of your library.
      END
      CARD Test Unveil
      COST 0
      TYPE Instant
      SPELL
        target $x, creature
        turn-face-up $x
      END
      CARD Test Watcher
      COST 0
      TYPE Enchantment
      TRIGGERED turned-face-up(permanent)
        gain-life you, 1
      END
      """
    And Alice has "Test Cloak", "Test Unveil" in hand
    And Alice has "Shock" on top of her library
    And Alice controls "Test Watcher"
    When Alice casts "Test Cloak"
    And the stack resolves
    And Alice casts "Test Unveil" targeting "Shock"
    And the stack resolves
    Then "Shock" is face down
    And "Shock" was revealed
    And Alice has 20 life

  @cr:701.43c
  Scenario: A card in the graveyard can't be exerted for a cost
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      ACTIVATED exert, from: graveyard
        gain-life you, 1
      END
      """
    And Alice has "Test Unit" in graveyard
    Then Alice cannot activate "Test Unit" in graveyard because of cost

  @cr:701.47d
  Scenario: An older card amasses Zombies
    Given Alice controls 2 "Swamp"
    And Alice has "Lazotep Reaver" in hand
    When Alice casts "Lazotep Reaver"
    And the stack resolves
    Then Alice controls 1 Zombie Army creature

  @cr:701.59c
  Scenario: Vitu-Ghazi Inspector knows whether evidence was collected for it, and not for its twin
    Given Alice controls 4 "Forest"
    And Alice has "Vitu-Ghazi Inspector" as "first", "Vitu-Ghazi Inspector" as "second" in hand
    And Alice has "Craw Wurm" in graveyard
    When Alice casts "first" using its additional cost
    And the stack resolves
    And Alice casts "second"
    And the stack resolves
    Then Alice has 22 life
    And "second" triggered 0 times

  @cr:701.68c
  Scenario: The blighted creature is the one that was chosen for the counters
    Given the card:
      """
      CARD Test Boon
      COST 0
      TYPE Instant
      SPELL extra-cost: blight(1, as: $blighted)
        gain-life you, power($blighted)
      END
      """
    And Alice controls "Craw Wurm", "Grizzly Bears"
    And Alice has "Test Boon" in hand
    And Alice will answer "cost" with "Craw Wurm"
    When Alice casts "Test Boon"
    And the stack resolves
    Then Alice has 25 life

  @cr:701.69 @cr:701.69a
  Scenario: Healed damage no longer counts toward death
    Given the card:
      """
      CARD Test Salve
      COST 0
      TYPE Instant
      SPELL
        target $x, creature
        remove-damage $x
      END
      """
    And Alice controls "Hill Giant"
    And "Hill Giant" has 2 damage
    And Alice has "Test Salve" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Hill Giant"
    And Alice casts "Test Salve" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" has 2 damage

  @cr:701.24b
  Scenario: A tutored card is on top after the shuffle
    Given Alice controls "Forest"
    And Alice has "Worldly Tutor" in hand
    And Alice's library is 10 "Filler", "Hill Giant", 10 "Filler"
    And Alice will answer "search" with "Hill Giant"
    When Alice casts "Worldly Tutor"
    And the stack resolves
    Then Alice has "Hill Giant" on top of her library
    And Alice's library was shuffled
