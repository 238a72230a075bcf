Feature: Unlimited with a third player

  Background:
    Given the players are Alice, Bob and Carol

  @proves:<card>
  Scenario Outline: <card> hurts only the controller of its host, in that player's upkeep
    Given Alice controls "<card>"
    And Carol controls "<host>"
    And "<card>" is attached to "<host>"
    When the game advances to Bob's upkeep
    Then the stack is empty
    When the game advances to Carol's upkeep
    And the stack resolves
    Then Carol has 19 life
    And Bob has 20 life

    Examples:
      | card          | host       |
      | Cursed Land   | Forest     |
      | Warp Artifact | Sol Ring   |
      | Feedback      | Castle     |
      | Wanderlust    | Hill Giant |

  @proves:paralyze
  Scenario: Paralyze asks only the creature's controller to pay
    Given Alice controls "Paralyze"
    And Bob controls 4 "Forest"
    And Carol controls tapped "Hill Giant", 4 "Island"
    And "Paralyze" is attached to "Hill Giant"
    When the game advances to Bob's upkeep
    Then the stack is empty
    When the game advances to Carol's upkeep
    And the stack resolves
    And Carol answers "may" with no
    Then "Hill Giant" is tapped
    And Bob was never asked "may"

  @proves:power-leak
  Scenario: Power Leak asks and hurts only the enchantment's controller
    Given Alice controls "Power Leak"
    And Bob controls 2 "Forest"
    And Carol controls "Castle", 2 "Island"
    And "Power Leak" is attached to "Castle"
    When the game advances to Bob's upkeep
    Then the stack is empty
    When the game advances to Carol's upkeep
    And the stack resolves
    And Carol answers "number" with 1
    Then Carol has 19 life
    And Bob has 20 life
    And Bob was never asked "number"

  @proves:<card>
  Scenario Outline: <card> hurts only the player whose upkeep it is, by what that player has
    Given it is Alice's end step
    And Alice controls "<card>"
    And Bob controls 2 "Swamp"
    And Carol controls 3 "Swamp"
    When the game advances to Bob's upkeep
    And the stack resolves
    Then Bob has <life> life
    And Carol has 20 life

    Examples:
      | card          | life |
      | Copper Tablet | 19   |
      | Karma         | 18   |
      | Power Surge   | 18   |

  @proves:howling-mine
  Scenario: Howling Mine gives a card only to the player whose draw step it is
    Given Alice controls "Howling Mine"
    When the game advances to Bob's draw step
    And the stack resolves
    Then Bob has 2 cards in hand
    And Carol has 0 cards in hand

  @proves:<card>
  Scenario Outline: <card> hurts only the player who taps the land, in another's turn
    Given it is Bob's upkeep
    And Alice controls "<card>"
    And Carol controls "Forest"
    And <placing>
    When Carol taps "Forest" for {G}
    And the stack resolves
    Then Carol has <life> life
    And Bob has 20 life

    Examples:
      | card          | placing                                 | life |
      | Psychic Venom | "Psychic Venom" is attached to "Forest" | 18   |
      | Manabarbs     | Bob controls "Island"                   | 19   |

  @proves:<card>
  Scenario Outline: <card> adds mana only for the player who taps the land, in another's turn
    Given it is Bob's upkeep
    And Alice controls "<card>"
    And Carol controls "Mountain"
    And <placing>
    When Carol taps "Mountain" for {R}
    Then Carol has <mana> in her mana pool
    And Bob has no mana in his mana pool

    Examples:
      | card              | placing                                 | mana   |
      | Wild Growth       | "Wild Growth" is attached to "Mountain" | {R}{G} |
      | Gauntlet of Might | Bob controls "Plateau"                  | {R}{R} |
      | Mana Flare        | Bob controls "Plateau"                  | {R}{R} |

  @proves:lifetap
  Scenario: Lifetap sees the Forests of each opponent, whoever's turn it is
    Given it is Bob's upkeep
    And Alice controls "Lifetap"
    And Bob controls "Forest"
    And Carol controls "Forest"
    When Bob taps Bob's "Forest" for {G}
    And Carol taps Carol's "Forest" for {G}
    And the stack resolves
    Then Alice has 22 life

  @proves:kudzu
  Scenario: Only the land's controller moves Kudzu, in another's turn
    Given it is Bob's upkeep
    And Alice controls "Kudzu", "Plains"
    And Bob controls "Island"
    And Carol controls "Forest"
    And "Kudzu" is attached to "Forest"
    When Carol taps "Forest" for {G}
    And the stack resolves
    And Carol answers "may" with yes
    And Carol answers "choose" with "Island"
    Then "Kudzu" is attached to "Island"
    And Bob was never asked "may"
    And Bob was never asked "choose"

  @proves:creature-bond
  Scenario: Creature Bond hurts only the creature's controller, in another's turn
    Given it is Bob's upkeep
    And Alice controls "Creature Bond", "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Carol controls "Hill Giant"
    And "Creature Bond" is attached to "Hill Giant"
    When Alice casts "Lightning Bolt" targeting "Hill Giant"
    And the stack resolves
    Then Carol has 17 life
    And Bob has 20 life

  @proves:dingus-egg
  Scenario: Dingus Egg hurts only the land's controller, in another's turn
    Given it is Bob's precombat main phase
    And Alice controls "Dingus Egg"
    And Bob controls 3 "Mountain"
    And Bob has "Stone Rain" in hand
    And Carol controls "Forest"
    When Bob casts "Stone Rain" targeting "Forest"
    And the stack resolves
    Then Carol has 18 life
    And Bob has 20 life

  @proves:ankh-of-mishra
  Scenario: Ankh of Mishra hurts only the land's controller, in another's turn
    Given it is Bob's upkeep
    And Alice controls "Ankh of Mishra"
    And Carol controls "Island", "Forest"
    And Carol has "Growth Spiral", "Forest" in hand
    And Carol will answer "may" with yes
    When Carol casts "Growth Spiral"
    And the stack resolves
    Then Carol has 18 life
    And Bob has 20 life

  @proves:<card>
  Scenario Outline: <card> reaches only the player whom it targets
    Given Alice has "<card>" in hand
    And Alice has <mana> in her mana pool
    And Bob has 2 cards in hand
    And Carol has 2 cards in hand
    When Alice casts "<card>" <clauses> Carol
    And the stack resolves
    Then Carol has <result>
    And Bob has 2 cards in hand
    And Bob has 20 life

    Examples:
      | card             | mana         | clauses                   | result          |
      | Ancestral Recall | {U}          | targeting                 | 5 cards in hand |
      | Braingeyser      | {U}{U}{U}{U} | with X=2 targeting        | 4 cards in hand |
      | Mind Twist       | {B}{B}{B}    | with X=2 targeting        | 0 cards in hand |
      | Stream of Life   | {G}{G}{G}    | with X=2 targeting        | 22 life         |
      | Healing Salve    | {W}          | choosing mode 1 targeting | 23 life         |

  @proves:drain-life
  Scenario: Drain Life gains no more than the life of the player whom it targets
    Given Alice controls 7 "Swamp"
    And Alice has "Drain Life" in hand
    And Carol has 3 life
    When Alice casts "Drain Life" with X=5 targeting Carol
    And the stack resolves
    Then Carol loses by life
    And Alice has 23 life

  @proves:disrupting-scepter
  Scenario: Disrupting Scepter takes a card only from its target
    Given Alice controls "Disrupting Scepter", 3 "Swamp"
    And Bob has "Fog" in hand
    And Carol has "Terror" in hand
    When Alice activates "Disrupting Scepter" targeting Carol
    And the stack resolves
    Then Carol has "Terror" in graveyard
    And Bob has "Fog" in hand

  @proves:glasses-of-urza
  Scenario: Glasses of Urza shows only the hand of its target
    Given Alice controls "Glasses of Urza"
    And Bob has "Fog" in hand
    And Carol has "Terror" in hand
    When Alice activates "Glasses of Urza" targeting Carol
    And the stack resolves
    Then Alice looked at "Terror"
    And Alice did not look at "Fog"

  @proves:natural-selection
  Scenario: Natural Selection touches only the library of its target
    Given Alice controls "Forest"
    And Alice has "Natural Selection" in hand
    And Bob has "Fog" on top of his library
    And Carol has "Island", "Swamp", "Plains" on top of her library
    When Alice casts "Natural Selection" targeting Carol
    And the stack resolves
    Then Alice is asked "order-cards" with options "Island", "Swamp", "Plains"
    And Alice looked at "Plains"
    And Alice did not look at "Fog"
    When Alice answers "order-cards" with "Plains", "Island", "Swamp"
    And Alice answers "may" with yes
    Then Carol's library was shuffled
    And Bob's library was not shuffled

  @proves:<card>
  Scenario Outline: <card> takes the lands and the mana only of its target
    Given Alice has "<card>" in hand
    And Alice has <cost> in her mana pool
    And Bob controls "Mountain"
    And Bob has {R} in his mana pool
    And Carol controls "Forest"
    And Carol has {B} in her mana pool
    When Alice casts "<card>" targeting Carol
    And the stack resolves
    Then "Forest" is tapped
    And Carol has no mana in her mana pool
    And "Mountain" is untapped
    And Bob has {R} in his mana pool
    And Alice has <gained> in her mana pool

    Examples:
      | card        | cost      | gained  |
      | Drain Power | {U}{U}    | {B}{G}  |
      | Mana Short  | {U}{U}{U} | no mana |

  @proves:power-sink
  Scenario: Power Sink asks and drains only the spell's controller
    Given Alice controls 2 "Island"
    And Alice has "Power Sink" in hand
    And Bob controls "Mountain"
    And Bob has {R} in his mana pool
    And Carol controls "Plains"
    And Carol has {G}{G} in her mana pool
    And Carol has "Fog" in hand
    When Carol casts "Fog"
    And Alice casts "Power Sink" with X=1 targeting "Fog"
    And the stack resolves
    And Carol answers "may" with no
    Then "Plains" is tapped
    And Carol has no mana in her mana pool
    And "Mountain" is untapped
    And Bob has {R} in his mana pool
    And Bob was never asked "may"

  @proves:word-of-command
  Scenario: Word of Command sees the hand of its target alone, and decides for that player
    Given Alice has "Word of Command" in hand
    And Alice has {B}{B} in her mana pool
    And Bob has "Fog" in hand
    And Bob controls "Forest", 2 "Swamp"
    And Carol has "Demonic Tutor", "Terror" in hand
    And Carol has "Shatter" on top of her library
    And Carol controls "Bayou", "Badlands"
    Then Alice can cast "Word of Command" targeting Bob
    When Alice casts "Word of Command" targeting Carol
    And the top of the stack resolves
    Then Alice is asked "choose" with options "Demonic Tutor", "Terror"
    And Alice looked at "Terror"
    And Alice did not look at "Fog"
    When Alice answers "choose" with "Demonic Tutor"
    And the stack resolves
    Then Carol is asked "search"
    And Alice decides for Carol
    When Carol answers "search" with "Shatter"
    Then Carol has "Shatter" in hand
    And Carol controls tapped "Bayou"

  @proves:word-of-command
  Scenario: Word of Command aims the spell of its target
    Given Alice has "Word of Command" in hand
    And Alice has {B}{B} in her mana pool
    And Carol has "Lightning Bolt" in hand
    And Carol controls "Mountain"
    When Alice casts "Word of Command" targeting Carol
    And the top of the stack resolves
    Then Carol is asked "target"
    And Alice decides for Carol
    When Carol answers "target" with Bob
    And the stack resolves
    Then Bob has 17 life

  @proves:swords-to-plowshares
  Scenario: Swords to Plowshares pays only the creature's controller
    Given Alice controls "Plains"
    And Alice has "Swords to Plowshares" in hand
    And Carol controls "Hill Giant"
    When Alice casts "Swords to Plowshares" targeting "Hill Giant"
    And the stack resolves
    Then Carol has 23 life
    And Bob has 20 life

  @proves:personal-incarnation
  Scenario: A stolen Personal Incarnation serves and costs only its owner
    Given Alice controls "Personal Incarnation", 2 "Swamp"
    And "Personal Incarnation" is owned by Carol
    And Alice has "Terror" in hand
    And Carol has 9 life
    Then Bob cannot activate Alice's "Personal Incarnation"
    And Carol can activate Alice's "Personal Incarnation"
    When Alice casts "Terror" targeting "Personal Incarnation"
    And the stack resolves
    Then Carol has 4 life
    And Bob has 20 life

  @proves:<card>
  Scenario Outline: <card> hurts all three players
    Given Alice controls <permanents>
    And Alice has <hand> in hand
    And Bob controls "Plateau"
    When Alice <action>
    And the stack resolves
    Then Alice has 19 life
    And Bob has 19 life
    And Carol has 19 life

    Examples:
      | card              | permanents            | hand                | action                                                 |
      | Pestilence        | "Pestilence", "Swamp" | 0 cards             | activates "Pestilence"                                 |
      | Earthquake        | 2 "Mountain"          | "Earthquake"        | casts "Earthquake" with X=1                            |
      | Hurricane         | 2 "Forest"            | "Hurricane"         | casts "Hurricane" with X=1                             |
      | Volcanic Eruption | 4 "Island"            | "Volcanic Eruption" | casts "Volcanic Eruption" with X=1 targeting "Plateau" |

  @proves:timetwister
  Scenario: Timetwister renews all three players
    Given Alice controls 3 "Island"
    And Alice has "Timetwister" in hand
    And Bob has "Fog" in graveyard
    And Carol has "Terror" in graveyard
    When Alice casts "Timetwister"
    And the stack resolves
    Then Bob's library was shuffled
    And Carol's library was shuffled
    And Bob has 7 cards in hand
    And Carol has 7 cards in hand
    And Bob has 0 cards in graveyard
    And Carol has 0 cards in graveyard

  @proves:balance
  Scenario Outline: Balance brings everyone down to <poorest>, who has the least
    Given Alice controls 3 "Plains", 3 "Savannah Lions"
    And Alice has "Balance", 3 "Fog" in hand
    And Alice has {W}{W} in her mana pool
    And <poorest> controls "Forest", "Grizzly Bears"
    And <poorest> has "Terror" in hand
    And <other> controls 2 "Mountain", 2 "Hill Giant"
    And <other> has 2 "Shatter" in hand
    When Alice casts "Balance"
    And the stack resolves
    Then Alice controls 1 "Plains", 1 "Savannah Lions"
    And Alice has 1 card in hand
    And <other> controls 1 "Mountain", 1 "Hill Giant"
    And <other> has 1 card in hand
    And <poorest> controls "Forest", "Grizzly Bears"
    And <poorest> has "Terror" in hand

    Examples:
      | poorest | other |
      | Bob     | Carol |
      | Carol   | Bob   |

  @proves:nettling-imp
  Scenario Outline: In <active>'s turn Nettling Imp goads only that player's creature
    Given it is <active>'s upkeep
    And Alice controls "Nettling Imp"
    And <active> controls "Hill Giant"
    And <other> controls "Gray Ogre"
    Then Alice can activate "Nettling Imp" targeting "Hill Giant"
    And Alice cannot activate "Nettling Imp" targeting "Gray Ogre" because of target

    Examples:
      | active | other |
      | Bob    | Carol |
      | Carol  | Bob   |

  @proves:blaze-of-glory @cr:802.2
  Scenario: Blaze of Glory may be cast on a creature of either defending player
    Given Alice controls "Plains", "Grizzly Bears", "Hill Giant"
    And Alice has "Blaze of Glory" in hand
    And Bob controls "Wall of Stone"
    And Carol controls "Wall of Ice"
    When Alice attacks Bob with "Grizzly Bears"
    And Alice attacks Carol with "Hill Giant"
    Then Alice can cast "Blaze of Glory" targeting "Wall of Stone"
    And Alice can cast "Blaze of Glory" targeting "Wall of Ice"
