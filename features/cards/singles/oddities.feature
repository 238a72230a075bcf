Feature: Singles with a condition or a choice of their own

  Scenario: Thijarian Witness exiles a lone attacker that dies
    Given Alice controls "Thijarian Witness", "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Hill Giant"
    And combat ends
    Then Alice has "Grizzly Bears" in exile
    And Alice controls 1 "Clue"

  Scenario: Thijarian Witness passes over one of two attackers, and takes the lone blocker
    Given Alice controls "Thijarian Witness", "Grizzly Bears", "Hill Giant"
    And Bob controls "Gray Ogre"
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    And Bob blocks "Grizzly Bears" with "Gray Ogre"
    And combat ends
    Then Alice has "Grizzly Bears" in her graveyard
    And Bob has "Gray Ogre" in exile
    And Alice controls 1 "Clue"

  Scenario: Osseous Sticktwister hurts only the opponent who gives nothing
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Osseous Sticktwister"
    And Alice has "Forest", "Shock", "Ornithopter" in her graveyard
    And Bob controls "Hill Giant"
    And Carol has "Terror" in hand
    And Dave has "Terror" in hand
    And Bob will answer "may" with yes
    And Carol will answer "may" with yes
    And Dave will answer "may" with no
    When the turn ends
    Then Bob has "Hill Giant" in his graveyard
    And Carol has "Terror" in her graveyard
    And Bob has 20 life
    And Carol has 20 life
    And Dave has 18 life

  Scenario: Saruman of Many Colors copies a milled card that costs no more than the second spell
    Given Alice controls "Saruman of Many Colors", 2 "Mountain"
    And Alice has 2 "Shock" in hand
    And Bob's library is "Lightning Bolt", "Divination", "Filler"
    And Alice will answer "may" with yes
    And Alice will answer "target" with Bob
    When Alice casts "Shock" targeting Bob
    And Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Bob has 13 life
    And Bob has "Lightning Bolt" in exile
    And Bob has "Divination" in his graveyard

  Scenario: Sorin, Lord of Innistrad takes what he destroys
    Given Alice controls "Sorin, Lord of Innistrad"
    And "Sorin, Lord of Innistrad" has 7 loyalty
    And Bob controls "Hill Giant", "Jace Beleren"
    Then Alice cannot activate ability 3 of "Sorin, Lord of Innistrad" targeting "Sorin, Lord of Innistrad"
    When Alice activates ability 3 of "Sorin, Lord of Innistrad" targeting "Hill Giant", "Jace Beleren"
    And the stack resolves
    Then Alice controls "Hill Giant", "Jace Beleren"

  Scenario Outline: See the Truth gives all three cards only from elsewhere
    Given Alice controls "Lier, Disciple of the Drowned", 2 "Island"
    And Alice has "See the Truth" in <zone>
    When Alice casts "See the Truth"
    And the stack resolves
    Then Alice has <cards> cards in hand

    Examples:
      | zone          | cards |
      | hand          | 1     |
      | her graveyard | 3     |

  Scenario: Wild Pair finds a creature whose power and toughness add up alike
    Given Alice controls "Wild Pair", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Alice's library is "Hill Giant", "Raptor Companion"
    And Alice will answer "may" with yes
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice cannot answer "search" with "Hill Giant"
    When Alice answers "search" with "Raptor Companion"
    Then Alice controls "Raptor Companion"
    And the stack is empty

  Scenario: Eladamri, Korvecdal puts in the creature on top of the library
    Given Alice controls "Eladamri, Korvecdal", "Forest", 2 "Grizzly Bears"
    And Alice has "Shock" in hand
    And Alice's library is "Craw Wurm", "Filler"
    And Alice will answer "choose" with "Craw Wurm"
    When Alice activates "Eladamri, Korvecdal"
    And the stack resolves
    Then Alice controls "Craw Wurm"

  Scenario Outline: Drake Familiar stays only for an enchantment, whoever has it
    Given Alice controls 2 "Island"
    And Alice has "Drake Familiar" in hand
    And Bob controls "Crusade"
    And Alice will answer "may" with <answer>
    When Alice casts "Drake Familiar"
    And the stack resolves
    Then Alice controls <left> "Drake Familiar"
    And Bob has <left> "Crusade" in hand

    Examples:
      | answer | left |
      | yes    | 1    |
      | no     | no   |

  Scenario: Daybreak Coronet needs another Aura, and falls off without it
    Given Alice controls "Grizzly Bears", "Hill Giant", "Holy Strength", 4 "Plains"
    And "Holy Strength" is attached to "Grizzly Bears"
    And Alice has "Daybreak Coronet", "Disenchant" in hand
    Then Alice cannot cast "Daybreak Coronet" targeting "Hill Giant"
    When Alice casts "Daybreak Coronet" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 6/7
    When Alice casts "Disenchant" targeting "Holy Strength"
    And the stack resolves
    Then Alice has "Daybreak Coronet" in her graveyard

  Scenario: Sigarda's Splendor draws only if no life has gone since it last looked
    Given Alice controls 4 "Plains", "Mountain"
    And Alice has "Sigarda's Splendor", "Shock" in hand
    When Alice casts "Sigarda's Splendor" paying with 4 "Plains"
    And the stack resolves
    And Alice casts "Shock" targeting Alice
    And the stack resolves
    And the game advances to Alice's precombat main phase
    Then Alice has 1 card in hand
    When the game advances to Alice's precombat main phase
    Then Alice has 3 cards in hand

  Scenario: Meandering Towershell arrives a turn late
    Given Alice controls "Meandering Towershell"
    When Alice attacks with "Meandering Towershell"
    And combat ends
    Then Alice has "Meandering Towershell" in exile
    And Bob has 20 life
    When the game advances to turn 5
    And the game advances to Alice's end step
    Then Bob has 15 life
    And "Meandering Towershell" is tapped
