Feature: Conceding in the middle of a decision

  @cr:104.3a @cr:800.4a
  Scenario Outline: A player concedes when asked <reason> for a spell or an ability of their own
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain", "Plains", "Sky Skiff", "Hill Giant", "Gray Ogre"
    And Alice has "Lightning Bolt", "Disintegrate", "Healing Salve" in hand
    When Alice <action>
    Then Alice is asked "<reason>"
    When Alice concedes
    Then Alice loses
    And the stack is empty
    And Bob has priority

    Examples:
      | reason  | action                                  |
      | target  | casts "Lightning Bolt"                  |
      | x-value | casts "Disintegrate" targeting Bob      |
      | mode    | casts "Healing Salve" targeting Bob     |
      | cost    | crews "Sky Skiff"                       |

  @cr:104.3a
  Scenario Outline: Another player concedes while one is asked <reason> for a spell or an ability
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Mountain", "Plains", "Sky Skiff", "Hill Giant", "Gray Ogre"
    And Alice has "Lightning Bolt", "Disintegrate", "Healing Salve" in hand
    When Alice <action>
    Then Alice is asked "<reason>"
    When Carol concedes
    And Alice answers "<reason>" with <answer>
    Then Carol loses
    And the stack is "<source>"

    Examples:
      | reason  | action                              | answer      | source         |
      | target  | casts "Lightning Bolt"              | Bob         | Lightning Bolt |
      | x-value | casts "Disintegrate" targeting Bob  | 2           | Disintegrate   |
      | mode    | casts "Healing Salve" targeting Bob | 1           | Healing Salve  |
      | cost    | crews "Sky Skiff"                   | "Gray Ogre" | Sky Skiff      |

  @cr:104.3a @cr:601.2c
  Scenario: A player who concedes is no longer offered as a target
    Given the players are Alice, Bob and Carol
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt"
    Then Alice is asked "target" with options Alice, Bob, Carol
    When Bob concedes
    Then Bob loses
    And Alice is asked "target" with options Alice, Carol

  @cr:104.3a @cr:800.4a @cr:800.4f
  Scenario Outline: A player concedes when asked <reason> about what is theirs, and the spell goes on
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Trial
      COST 0
      TYPE Sorcery
      SPELL
        target $player, opponent
        <effect>
        gain-life you, 1
      END
      """
    And Alice has "Test Trial" in hand
    And Bob controls "Hill Giant", "Gray Ogre"
    And Bob has "Fog", "Terror" in hand
    And Bob has "Forest", "Island" on top of his library
    When Alice casts "Test Trial" targeting Bob
    And the stack resolves
    Then Bob is asked "<reason>"
    When Bob concedes
    Then Bob loses
    And Alice has priority
    And Alice has 21 life
    And Alice has "Test Trial" in graveyard

    Examples:
      | reason    | effect                                                 |
      | sacrifice | sacrifice $player, creature, count: 1                  |
      | discard   | discard $player, 1                                     |
      | scry      | scry $player, 1                                        |
      | search    | search $player, $card, land & in(library, of: $player) |
      | may       | may-pay $player, life(1)                               |
      | number    | pay-any $player, life(1), as: $paid                    |

  @cr:104.3a @cr:800.4g
  Scenario Outline: A player concedes when asked <reason>, and another opponent chooses
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Trial
      COST 0
      TYPE Sorcery
      SPELL
        target $player, opponent
        <effect>
        gain-life you, 1
      END
      """
    And Alice controls "Craw Wurm", "Grizzly Bears"
    And Alice has "Test Trial" in hand
    And Bob controls "Hill Giant", "Gray Ogre"
    And Bob has "Fog", "Terror" in hand
    And Bob has "Forest", "Island" on top of his library
    When Alice casts "Test Trial" targeting Bob
    And the stack resolves
    Then Bob is asked "<reason>"
    When Bob concedes
    Then Carol is asked "<reason>"
    When Carol answers "<reason>" with <answer>
    Then Bob loses
    And Alice has 21 life

    Examples:
      | reason | effect                                     | answer      |
      | choose | choose $player, $card, creature            | "Craw Wurm" |
      | number | choose-number $player, $number, 3          | 2           |
      | color  | choose-trait $player, $color, [red, green] | red         |
      | type   | choose-basic-land-type $player, $type      | "Swamp"     |
      | name   | choose-name $player, $name                 | "Fog"       |
      | may    | may $player, do: gain-life(you, 0)         | no          |
      | mode   | one-of $player, do: [mode, mode]           | 2           |

  @cr:104.3a @cr:608.2m
  Scenario Outline: <leaver> concedes while Bob is asked <reason>, and he still answers
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Trial
      COST 0
      TYPE Sorcery
      SPELL
        target $player, opponent
        <effect>
        gain-life $player, 1
      END
      """
    And Bob controls "Craw Wurm"
    And Alice has "Test Trial" in hand
    And Bob controls "Hill Giant", "Gray Ogre"
    And Bob has "Fog", "Terror" in hand
    And Bob has "Forest", "Island" on top of his library
    When Alice casts "Test Trial" targeting Bob
    And the stack resolves
    Then Bob is asked "<reason>"
    When <leaver> concedes
    Then Bob is asked "<reason>"
    When Bob answers "<reason>" with <answer>
    Then <leaver> loses
    And the stack is empty
    And Bob has <life> life

    Examples:
      | leaver | reason    | effect                                                 | answer      | life |
      | Alice  | sacrifice | sacrifice $player, creature, count: 1                  | "Gray Ogre" | 21   |
      | Carol  | sacrifice | sacrifice $player, creature, count: 1                  | "Gray Ogre" | 21   |
      | Alice  | discard   | discard $player, 1                                     | "Fog"       | 21   |
      | Carol  | discard   | discard $player, 1                                     | "Fog"       | 21   |
      | Alice  | scry      | scry $player, 1                                        | nothing     | 21   |
      | Carol  | scry      | scry $player, 1                                        | nothing     | 21   |
      | Alice  | search    | search $player, $card, land & in(library, of: $player) | "Island"    | 21   |
      | Carol  | search    | search $player, $card, land & in(library, of: $player) | "Island"    | 21   |
      | Alice  | may       | may-pay $player, life(1)                               | yes         | 20   |
      | Carol  | may       | may-pay $player, life(1)                               | yes         | 20   |
      | Alice  | number    | pay-any $player, life(1), as: $paid                    | 2           | 19   |
      | Carol  | number    | pay-any $player, life(1), as: $paid                    | 2           | 19   |
      | Alice  | choose    | choose $player, $card, creature                        | "Craw Wurm" | 21   |
      | Carol  | choose    | choose $player, $card, creature                        | "Craw Wurm" | 21   |
      | Alice  | color     | choose-trait $player, $color, [red, green]             | red         | 21   |
      | Carol  | color     | choose-trait $player, $color, [red, green]             | red         | 21   |
      | Alice  | type      | choose-basic-land-type $player, $type                  | "Swamp"     | 21   |
      | Carol  | type      | choose-basic-land-type $player, $type                  | "Swamp"     | 21   |
      | Alice  | name      | choose-name $player, $name                             | "Fog"       | 21   |
      | Carol  | name      | choose-name $player, $name                             | "Fog"       | 21   |
      | Alice  | mode      | one-of $player, do: [mode, mode]                       | 2           | 21   |
      | Carol  | mode      | one-of $player, do: [mode, mode]                       | 2           | 21   |

  @cr:104.3a @cr:800.4f
  Scenario: A player concedes while paying mana, and the cost is not paid
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Toll
      COST 0
      TYPE Sorcery
      SPELL
        target $player, opponent
        unless $player, {1}
          gain-life you, 3
      END
      """
    And Alice has "Test Toll" in hand
    And Bob controls "Black Lotus"
    When Alice casts "Test Toll" targeting Bob
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob is asked "pay-mana"
    When Bob concedes
    Then Bob loses
    And Alice has 23 life

  @cr:104.3a @cr:800.4j
  Scenario: The active player concedes when asked for attackers
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant"
    When the game advances to Alice's beginning of combat
    And Carol passes priority
    Then Alice is asked "attackers"
    When Alice concedes
    Then Alice loses
    And it is Alice's declare attackers step
    And Bob has priority

  @cr:104.3a @cr:508.1b
  Scenario: Another player concedes while attackers are asked for
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant"
    When the game advances to Alice's beginning of combat
    And Carol passes priority
    Then Alice is asked "attackers"
    When Bob concedes
    And Alice attacks with "Hill Giant"
    And combat ends
    Then Bob loses
    And Carol has 17 life

  @cr:104.3a @cr:802.4
  Scenario Outline: <leaver> concedes while Bob is asked for blockers
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant", "Gray Ogre"
    And Bob controls "Wall of Stone"
    And Carol controls "Wall of Ice"
    When Alice attacks Bob with "Hill Giant"
    And Alice attacks Carol with "Gray Ogre"
    And Carol passes priority
    Then Bob is asked "blockers"
    When <leaver> concedes
    And <player> blocks "<attacker>" with "<wall>"
    And combat ends
    Then <leaver> loses
    And <player> has 20 life
    And "<wall>" has <damage> damage

    Examples:
      | leaver | player | attacker   | wall          | damage |
      | Bob    | Carol  | Gray Ogre  | Wall of Ice   | 2      |
      | Carol  | Bob    | Hill Giant | Wall of Stone | 3      |

  @cr:104.3a @cr:800.4j
  Scenario: The attacker concedes while blockers are asked for
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant"
    And Bob controls "Wall of Stone"
    When Alice attacks Bob with "Hill Giant"
    And Carol passes priority
    Then Bob is asked "blockers"
    When Alice concedes
    And combat ends
    Then Alice loses
    And Bob has 20 life

  @cr:104.3a @cr:510.1
  Scenario Outline: <leaver> concedes while combat damage is assigned
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "War Mammoth", "Hill Giant"
    And Bob controls "Savannah Lions"
    When Alice attacks Bob with "War Mammoth"
    And Alice attacks Carol with "Hill Giant"
    And Bob blocks "War Mammoth" with "Savannah Lions"
    And combat ends
    Then Alice is asked "combat-damage"
    When <leaver> concedes
    Then <leaver> loses
    And it is Alice's postcombat main phase
    And Carol has <life> life

    Examples:
      | leaver | life |
      | Alice  | 20   |
      | Bob    | 17   |

  @cr:104.3a @cr:800.4e
  Scenario: A third player concedes while combat damage is assigned
    Given the players are Alice, Bob and Carol
    And Alice controls "War Mammoth", "Aerial Responder"
    And Bob controls "Savannah Lions"
    When Alice attacks Carol with "Aerial Responder"
    And Alice attacks Bob with "War Mammoth"
    And Bob blocks "War Mammoth" with "Savannah Lions"
    And combat ends
    Then Alice is asked "combat-damage"
    When Carol concedes
    And Alice answers "combat-damage" with 1 to "Savannah Lions", 2 to Bob
    Then Carol loses
    And Alice has 20 life
    And Bob has 18 life

  @cr:104.3a @cr:800.4d
  Scenario: A player concedes while ordering triggers, and only the others' go on the stack
    Given the players are Alice, Bob and Carol
    And Bob controls "Karma", "Power Surge"
    And Carol controls "Copper Tablet"
    When the game advances to Bob's upkeep
    Then Bob is asked "order-triggers"
    When Bob concedes
    Then Bob loses
    And the stack is "Copper Tablet"

  @cr:104.3a @cr:800.4d
  Scenario: Another player concedes while triggers are ordered
    Given the players are Alice, Bob and Carol
    And Bob controls "Karma", "Power Surge"
    And Carol controls "Copper Tablet"
    When the game advances to Bob's upkeep
    Then Bob is asked "order-triggers"
    When Carol concedes
    And Bob answers "order-triggers" with "Power Surge", "Karma"
    Then Carol loses
    And the stack is "Power Surge", "Karma"

  @cr:104.3a @cr:603.3d
  Scenario: A player concedes while choosing a trigger's target
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain"
    And Alice has "Shatter" in hand
    And Bob controls "Marionette Master", "Ornithopter"
    When Alice casts "Shatter" targeting "Ornithopter"
    And the stack resolves
    Then Bob is asked "target"
    When Bob concedes
    Then Bob loses
    And the stack is empty
    And Alice has 20 life
    And Carol has 20 life

  @cr:104.3a @cr:616.1
  Scenario: A player concedes while a replacement effect is chosen
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls 2 "Forest"
    And Alice has "Hurricane" in hand
    And Bob controls "Plains", "Samite Healer"
    And Bob has "Healing Salve" in hand
    When Bob activates "Samite Healer" targeting Bob
    And the stack resolves
    And Bob casts "Healing Salve" choosing mode 2 targeting Bob
    And the stack resolves
    And Alice casts "Hurricane" with X=1
    And the stack resolves
    Then Bob is asked "replacement"
    When Bob concedes
    Then Bob loses
    And Carol has 19 life
    And Dave has 19 life

  @cr:104.3a @cr:401.4
  Scenario: The owner of some cards concedes while another player orders them
    Given the players are Alice, Bob and Carol
    And Alice controls "Forest"
    And Alice has "Natural Selection" in hand
    And Bob has "Fog", "Terror", "Island" on top of his library
    When Alice casts "Natural Selection" targeting Bob
    And the stack resolves
    Then Alice is asked "order-cards"
    When Bob concedes
    Then Bob loses
    And Alice is asked "may"

  @cr:104.3a @cr:704.5j
  Scenario: A player concedes while choosing which legend to keep
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain", "Pia Nalaar"
    And Alice has "Pia Nalaar" in hand
    When Alice casts "Pia Nalaar"
    And the top of the stack resolves
    Then Alice is asked "choose"
    When Alice concedes
    Then Alice loses
    And the stack is empty
    And Bob has priority

  @cr:104.3a @cr:514.1
  Scenario: A player concedes while discarding in the cleanup step
    Given the players are Alice, Bob and Carol
    And Alice has 7 cards in hand
    And Alice has "Fog" in hand
    When the turn ends
    Then Alice is asked "discard"
    When Alice concedes
    Then Alice loses
    And it is Bob's upkeep

  @cr:104.3a @cr:103.5
  Scenario: A player concedes when asked to keep, and the others go on
    Given a new game with these decks:
      """
      20 Mountain
      ---
      20 Forest
      ---
      20 Island
      """
    And Bob will answer "mulligan-keep" with keep
    And Carol will answer "mulligan-keep" with keep
    When Alice answers "starting-player" with Alice
    Then Alice is asked "mulligan-keep"
    When Alice concedes
    Then Alice loses
    And it is Bob's upkeep
    And it is turn 1

  @cr:104.3a @cr:103.5
  Scenario: A player concedes when asked for cards to put on the bottom
    Given a new game with these decks:
      """
      20 Plains
      ---
      5 Mountain
      5 Forest
      ---
      20 Island
      """
    And Alice will answer "starting-player" with Alice
    And Alice will answer "mulligan-keep" with keep
    And Carol will answer "mulligan-keep" with keep
    And Bob will answer "mulligan-keep" with mulligan
    And Bob will answer "mulligan-keep" with mulligan
    Then Bob is asked "mulligan-bottom"
    When Bob concedes
    Then Bob loses
    And it is Alice's upkeep

  @cr:104.3a @cr:601.2d
  Scenario: A player concedes while dividing damage
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Mountain"
    And Alice has "Pyrotechnics" in hand
    When Alice casts "Pyrotechnics" targeting Bob, Carol
    Then Alice is asked "divide"
    When Alice concedes
    Then Alice loses
    And the stack is empty
    And Bob has 20 life

  @cr:104.3a @cr:800.4j
  Scenario: The active player concedes when asked for bands
    Given the players are Alice, Bob and Carol
    And Alice controls "Benalish Hero", "Hill Giant"
    When the game advances to Alice's beginning of combat
    And Carol passes priority
    And these choices are made:
      """
      P0 attackers: attack "Benalish Hero"#1 against P1
      P0 attackers: attack "Hill Giant"#2 against P1
      """
    Then Alice is asked "bands"
    When Alice concedes
    And combat ends
    Then Alice loses
    And Bob has 20 life

  @cr:104.3a @cr:800.4e
  Scenario: The player who is attacked concedes while bands are asked for
    Given the players are Alice, Bob and Carol
    And Alice controls "Benalish Hero", "Hill Giant"
    When the game advances to Alice's beginning of combat
    And Carol passes priority
    And these choices are made:
      """
      P0 attackers: attack "Benalish Hero"#1 against P1
      P0 attackers: attack "Hill Giant"#2 against P1
      """
    Then Alice is asked "bands"
    When Bob concedes
    And combat ends
    Then Bob loses
    And Carol has 20 life
    And it is Alice's postcombat main phase

  @cr:104.3a @cr:601.2c
  Scenario: The only target concedes while the spell's cost is being paid
    Given the players are Alice, Bob and Carol
    And Alice has "Collateral Damage" in hand
    And Alice controls "Hill Giant", "Gray Ogre", "Mountain"
    When Alice casts "Collateral Damage" targeting Bob
    Then Alice is asked "sacrifice"
    When Bob concedes
    And Alice answers "sacrifice" with "Gray Ogre"
    And the stack resolves
    Then Bob loses
    And Alice has "Collateral Damage", "Gray Ogre" in graveyard
    And Carol has 20 life

  @cr:104.3a @cr:601.2c @cr:733.1
  Scenario: A spell is taken back when its last legal target leaves before it is chosen
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp"
    And Alice has "Terror" in hand
    And Bob controls "Hill Giant", "Gray Ogre"
    When Alice casts "Terror"
    Then Alice is asked "target"
    When Bob concedes
    Then Bob loses
    And the stack is empty
    And Alice has "Terror" in hand
    And Alice controls 2 untapped "Swamp"

  @cr:104.3a @cr:603.3d
  Scenario: A trigger is removed when its last legal target leaves before it is chosen
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Fairgrounds Warden" in hand
    And Bob controls "Hill Giant", "Gray Ogre"
    When Alice casts "Fairgrounds Warden"
    And the top of the stack resolves
    Then Alice is asked "target"
    When Bob concedes
    Then Bob loses
    And the stack is empty
    And Alice has priority

  @cr:104.3a @cr:733.1
  Scenario: A spell is taken back when what would pay for it leaves with its owner
    Given the players are Alice, Bob and Carol
    And Alice has "Village Rites" in hand
    And Alice controls "Hill Giant", "Gray Ogre", "Swamp"
    And "Hill Giant" is owned by Bob
    And "Gray Ogre" is owned by Bob
    When Alice casts "Village Rites"
    Then Alice is asked "sacrifice"
    When Bob concedes
    Then Bob loses
    And the stack is empty
    And Alice has "Village Rites" in hand
    And Alice has 20 life

  @cr:104.3a @cr:601.2d
  Scenario: A player concedes while damage is divided between them and another
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Mountain"
    And Alice has "Pyrotechnics" in hand
    When Alice casts "Pyrotechnics" targeting Bob, Carol
    Then Alice is asked "divide"
    When Bob concedes
    And Alice answers "divide" with 1 to Bob, 3 to Carol
    And the stack resolves
    Then Bob loses
    And Carol has 17 life

  @cr:104.3a @cr:733.1
  Scenario: A spell is taken back when the targets of all its modes leave before one is chosen
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Mountain"
    And Alice has "Abrade" in hand
    And Bob controls "Hill Giant", "Sol Ring"
    When Alice casts "Abrade"
    Then Alice is asked "mode"
    When Bob concedes
    Then Bob loses
    And the stack is empty
    And Alice has "Abrade" in hand

  @cr:104.3a @cr:118.12
  Scenario: A cost goes unpaid when the only source of its mana leaves with its owner
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Toll
      COST 0
      TYPE Sorcery
      SPELL
        unless you, {1}
          lose-life you, 3
      END
      """
    And Alice has "Test Toll" in hand
    And Alice controls "Black Lotus"
    And "Black Lotus" is owned by Bob
    When Alice casts "Test Toll"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "pay-mana"
    When Bob concedes
    Then Bob loses
    And Alice has 17 life
