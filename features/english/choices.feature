Feature: Modes, payments and mana in English

  Scenario: A mode that has been chosen can't be again, and with none left the ability does nothing
    Given the card:
      """
      CARD Test Pact
      COST 0
      TYPE Enchantment
      ORACLE At the beginning of each upkeep, choose one that hasn't been chosen —
      ORACLE • You gain 1 life.
      ORACLE • You gain 4 life.
      END
      """
    And Alice controls "Test Pact"
    And Alice will answer "mode" with 2
    When the turn ends
    And the stack resolves
    And the turn ends
    And the stack resolves
    And the turn ends
    Then Alice has 25 life
    And the stack is empty

  Scenario: A mode that was chosen this turn is free again in the next
    Given the card:
      """
      CARD Test Dial
      COST 0
      TYPE Artifact
      ORACLE {0}: Choose one that hasn't been chosen this turn —
      ORACLE • You gain 1 life.
      ORACLE • You gain 4 life.
      END
      """
    And Alice controls "Test Dial"
    When Alice activates "Test Dial" choosing mode 1
    And Alice activates "Test Dial"
    And the stack resolves
    Then Alice has 25 life
    And Alice cannot activate "Test Dial"
    When the turn ends
    And Bob passes priority
    Then Alice can activate "Test Dial" choosing mode 1

  @cr:700.2i
  Scenario: Modes are chosen up to their worth
    Given the card:
      """
      CARD Test Season
      COST 0
      TYPE Sorcery
      ORACLE Choose up to five {P} worth of modes. You may choose the same mode more than once.
      ORACLE {P} — You gain 1 life.
      ORACLE {P}{P} — You gain 10 life.
      ORACLE {P}{P}{P} — You gain 100 life.
      END
      """
    And Alice has "Test Season" in hand
    Then Alice cannot cast "Test Season" choosing modes 3 and 3
    When Alice casts "Test Season" choosing modes 1, 2 and 2
    And the stack resolves
    Then Alice has 41 life

  Scenario: A kicked spell may have any number of its modes
    Given the card:
      """
      CARD Test Script
      COST 0
      TYPE Instant
      ORACLE Kicker {R}
      ORACLE Choose one. If this spell was kicked, choose any number instead.
      ORACLE • You gain 1 life.
      ORACLE • You gain 10 life.
      ORACLE • You gain 100 life.
      END
      """
    And Alice has "Test Script", "Mountain" in hand
    Then Alice cannot cast "Test Script" choosing modes 1 and 2
    When Alice plays "Mountain"
    And Alice casts "Test Script" using kicker choosing modes 1, 2 and 3
    And the stack resolves
    Then Alice has 131 life

  Scenario: An ability that can be activated only once stays used in later turns
    Given the card:
      """
      CARD Test Once
      COST 0
      TYPE Artifact
      ORACLE {0}: You gain 1 life. Activate only once.
      END
      """
    And Alice controls "Test Once"
    When Alice activates "Test Once"
    And the stack resolves
    And the game advances to turn 5
    Then Alice cannot activate "Test Once" because of restriction

  Scenario: The player picks which of two costs to pay
    Given the card:
      """
      CARD Test Toll
      COST 0
      TYPE Sorcery
      ORACLE Target opponent loses 3 life unless they sacrifice a nonland permanent of their choice or discard a card.
      END
      """
    And Alice has "Test Toll" in hand
    And Bob controls "Grizzly Bears"
    And Bob has "Forest" in hand
    And Bob will answer "may" with yes
    And Bob will answer "mode" with 2
    When Alice casts "Test Toll" targeting Bob
    And the stack resolves
    Then Bob has 20 life
    And Bob has "Forest" in graveyard
    And Bob controls "Grizzly Bears"

  Scenario: Each opponent is asked in turn, and what follows happens once
    Given the card:
      """
      CARD Test Demon
      COST 0
      TYPE Sorcery
      ORACLE Any opponent may sacrifice a creature of their choice. If a player does, you lose 2 life.
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Test Demon" in hand
    And Bob controls "Grizzly Bears"
    And Carol controls "Hill Giant"
    And Bob will answer "may" with yes
    And Carol will answer "may" with yes
    When Alice casts "Test Demon"
    And the stack resolves
    Then Alice has 18 life
    And Carol has "Hill Giant" in graveyard

  Scenario: A debt that isn't paid loses the game
    Given the card:
      """
      CARD Test Debt
      COST 0
      TYPE Instant
      ORACLE At the beginning of your next upkeep, pay {G}. If you don't, you lose the game.
      END
      """
    And Alice has "Test Debt" in hand
    When Alice casts "Test Debt"
    And the stack resolves
    And the game advances to turn 5
    And the stack resolves
    Then Bob wins

  Scenario: Mana follows the colors and the devotion on the battlefield
    Given the card:
      """
      CARD Test Bloom
      COST 0
      TYPE Artifact
      ORACLE {T}: For each color among permanents you control, add one mana of that color.
      END
      """
    And the card:
      """
      CARD Test Amber
      COST 0
      TYPE Artifact
      ORACLE {T}: Add one mana of any color among creatures you control.
      END
      """
    And the card:
      """
      CARD Test Shrine
      COST 0
      TYPE Artifact
      ORACLE {T}: Choose a color. Add an amount of mana of that color equal to your devotion to that color.
      END
      """
    And Alice controls "Test Bloom", "Test Amber", "Test Shrine", "Craw Wurm", "Hill Giant"
    And Bob controls "White Knight"
    Then Alice can tap "Test Bloom" for {R}{G}
    And Alice can tap "Test Amber" for {R}
    And Alice cannot tap "Test Amber" for {W}
    And Alice can tap "Test Shrine" for {G}{G}
    And Alice cannot tap "Test Shrine" for {R}{R}

  Scenario: A land adds its own color or the chosen one
    Given the card:
      """
      CARD Test Gate
      TYPE Land
      ORACLE As this land enters, choose a color other than blue.
      ORACLE {T}: Add {U} or one mana of the chosen color.
      END
      """
    And Alice has "Test Gate" in hand
    And Alice will answer "color" with red
    When Alice plays "Test Gate"
    Then Alice can tap "Test Gate" for {U}
    And Alice can tap "Test Gate" for {R}
    And Alice cannot tap "Test Gate" for {G}

  Scenario: Each mode targets a different player
    Given the card:
      """
      CARD Test Lich
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE When this creature enters, choose one or more. Each mode must target a different player.
      ORACLE • Target opponent loses 1 life.
      ORACLE • Target opponent loses 2 life.
      ORACLE • Target opponent loses 4 life.
      END
      """
    And the players are Alice, Bob and Carol
    And Alice has "Test Lich" in hand
    And Alice will answer "mode" with 1, 3
    And Alice will answer "target" with Carol
    When Alice casts "Test Lich"
    And the stack resolves
    Then Bob has 16 life
    And Carol has 19 life

  Scenario: An opponent picks a target from among their own
    Given the card:
      """
      CARD Test Sermon
      COST 0
      TYPE Sorcery
      ORACLE Gain control of target creature of an opponent's choice they control.
      END
      """
    And Alice has "Test Sermon" in hand
    And Alice controls "Gray Ogre"
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice casts "Test Sermon"
    Then Bob is asked "target" with options "Grizzly Bears", "Hill Giant"
    When Bob answers "target" with "Grizzly Bears"
    And the stack resolves
    Then Alice controls "Grizzly Bears"

  Scenario: A target is chosen at random
    Given the card:
      """
      CARD Test Pilot
      COST 0
      TYPE Artifact
      ORACLE {T}: Destroy target creature chosen at random.
      END
      """
    And Alice controls "Test Pilot"
    And Bob controls "Grizzly Bears", "Hill Giant"
    And the next random pick is "Hill Giant"
    When Alice activates "Test Pilot"
    And the stack resolves
    Then Bob has "Hill Giant" in graveyard

  Scenario: The player to the right is the one before in turn order
    Given the card:
      """
      CARD Test Rope
      COST 0
      TYPE Artifact
      ORACLE {T}: The player to your right gains control of this artifact.
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls "Test Rope"
    When Alice activates "Test Rope"
    And the stack resolves
    Then Carol controls "Test Rope"

  Scenario: Coins are flipped until one is lost
    Given the card:
      """
      CARD Test Cat
      COST 0
      TYPE Sorcery
      ORACLE Flip a coin until you lose a flip. Draw a card for each flip you won.
      END
      """
    And Alice has "Test Cat" in hand
    And the next coin flip is won
    And the next coin flip is won
    And the next coin flip is lost
    When Alice casts "Test Cat"
    And the stack resolves
    Then Alice has 2 cards in hand

  Scenario Outline: A card type that is chosen as a permanent enters is kept for its other abilities
    Given Alice has "Cloud Key", "Howling Mine", "Grizzly Bears", "Lifeforce", "Terror", "Regrowth", "Wanderlust" in hand
    And Alice has {C}{C}{C} in her mana pool
    And Alice controls "Bayou"
    And Alice has "Forest" in her graveyard
    And Alice has "Bad Moon" in hand
    And Bob controls "Hill Giant"
    And Alice will answer "mode" with <type>
    When Alice casts "Cloud Key"
    And the stack resolves
    Then Alice can cast "<cheaper>"
    And Alice cannot cast "<other>" because of cost

    Examples:
      | type | cheaper       | other         |
      | 1    | Howling Mine  | Grizzly Bears |
      | 2    | Grizzly Bears | Bad Moon      |
      | 3    | Bad Moon      | Lifeforce     |
      | 4    | Terror        | Regrowth      |
      | 5    | Regrowth      | Terror        |

  Scenario: A type that is barred is not offered, and the rest are numbered in order
    Given Alice controls "Stenn, Paranoid Partisan", "Mountain"
    And Alice has "Shatter", "Howling Mine" in hand
    And Bob controls "Sol Ring"
    Then Alice is asked "mode" with options 1, 2, 3, 4, 5, 6, 7
    When Alice answers "mode" with 4
    Then Alice can cast "Shatter"
    And Alice cannot cast "Howling Mine" because of cost

  Scenario: Nobody casts a spell of the kept type
    Given Alice controls "Archon of Valor's Reach"
    And Alice will answer "mode" with 3
    And Alice has "Ornithopter" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    Then Bob cannot cast "Shock" because of restriction
    And Alice can cast "Ornithopter"

  Scenario: Either of two costs that both tap is paid
    Given Alice controls "Granite Shard", "Mountain"
    When Alice activates "Granite Shard" targeting Bob
    And the stack resolves
    Then Bob has 19 life
    And "Granite Shard" is tapped
    And "Mountain" is tapped

  Scenario: The damage that was dealt limits what is cast
    Given Alice controls "Grizzly Bears", "Buster Sword"
    And "Buster Sword" is attached to "Grizzly Bears"
    And Alice has "Craw Wurm", "Serra Angel" in hand
    And Alice will answer "may" with yes
    When Alice attacks with "Grizzly Bears"
    And combat ends
    Then Alice is asked "choose" with options "Serra Angel", "Filler"
    When Alice answers "choose" with "Serra Angel"
    Then Alice controls "Serra Angel"
    And Alice has "Craw Wurm" in hand
