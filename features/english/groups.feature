Feature: Things that are picked together, and instructions for each of several

  Scenario: Targets from a single graveyard are all one player's
    Given the card:
      """
      CARD Test Sweep
      COST 0
      TYPE Instant
      ORACLE Exile up to three target cards from a single graveyard.
      END
      """
    And Alice has "Test Sweep" in hand
    And Alice has "Forest" in her graveyard
    And Bob has "Terror", "Hill Giant" in his graveyard
    Then Alice cannot cast "Test Sweep" targeting "Terror", "Forest"
    When Alice casts "Test Sweep" targeting "Terror", "Hill Giant"
    And the stack resolves
    Then Bob has 0 cards in his graveyard

  Scenario: A spell that needs two targets from one graveyard can't be cast with one card in each
    Given the card:
      """
      CARD Test Sweep
      COST 0
      TYPE Instant
      ORACLE Exile two target cards from a single graveyard.
      END
      """
    And Alice has "Test Sweep" in hand
    And Alice has "Forest" in her graveyard
    And Bob has "Terror" in his graveyard
    Then Alice cannot cast "Test Sweep"

  Scenario: A total limits the targets together
    Given the card:
      """
      CARD Test Muster
      COST 0
      TYPE Sorcery
      ORACLE Return any number of target creature cards with total mana value 5 or less from your graveyard to the battlefield.
      END
      """
    And Alice has "Test Muster" in hand
    And Alice has "Hill Giant", "Grizzly Bears", "Llanowar Elves" in her graveyard
    Then Alice cannot cast "Test Muster" targeting "Hill Giant", "Grizzly Bears"
    When Alice casts "Test Muster" targeting "Hill Giant", "Llanowar Elves"
    And the stack resolves
    Then Alice controls 2 creatures

  Scenario: Two targets of different players are both illegal once one player controls both
    Given the card:
      """
      CARD Test Parting
      COST 0
      TYPE Instant
      ORACLE Tap two target creatures controlled by different players.
      END
      """
    And the card:
      """
      CARD Test Theft
      COST 0
      TYPE Instant
      ORACLE Gain control of target creature.
      END
      """
    And Alice has "Test Parting", "Test Theft" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts "Test Parting" targeting "Grizzly Bears", "Hill Giant"
    And Alice casts "Test Theft" targeting "Hill Giant"
    And the stack resolves
    Then "Grizzly Bears" is untapped
    And "Hill Giant" is untapped

  Scenario: A search for two kinds of card finds one of each
    Given the card:
      """
      CARD Test Survey
      COST 0
      TYPE Sorcery
      ORACLE Search your library for a Swamp card and a creature card, exile them, then shuffle.
      END
      """
    And Alice has "Test Survey" in hand
    And Alice's library is 2 "Swamp", "Hill Giant"
    When Alice casts "Test Survey"
    And the stack resolves
    Then Alice cannot answer "search" with "Swamp", "Swamp"
    When Alice answers "search" with "Swamp", "Hill Giant"
    Then Alice has "Hill Giant" in exile

  Scenario: Each opponent has one target, and one who has nothing is passed over
    Given the card:
      """
      CARD Test Purge
      COST 0
      TYPE Sorcery
      ORACLE For each opponent, tap target creature that player controls.
      END
      """
    And the players are Alice, Bob, Carol and Dave
    And Alice has "Test Purge" in hand
    And Bob controls "Hill Giant", "Llanowar Elves"
    And Carol controls "Grizzly Bears"
    Then Alice cannot cast "Test Purge" targeting "Hill Giant", "Llanowar Elves"
    And Alice cannot cast "Test Purge" targeting "Hill Giant"
    When Alice casts "Test Purge" targeting "Hill Giant", "Grizzly Bears"
    And the stack resolves
    Then "Hill Giant" is tapped
    And "Grizzly Bears" is tapped
    And "Llanowar Elves" is untapped

  Scenario: The target for one opponent is illegal once another opponent controls it
    Given the card:
      """
      CARD Test Purge
      COST 0
      TYPE Sorcery
      ORACLE For each opponent, tap up to one target creature that player controls.
      END
      """
    And the players are Alice, Bob and Carol
    And Alice controls 3 "Island"
    And Alice has "Test Purge", "Wrong Turn" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Test Purge" targeting "Hill Giant"
    And Alice casts "Wrong Turn" targeting Carol, "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is untapped

  Scenario: Each controller is repaid for what they lost
    Given the card:
      """
      CARD Test Trade
      COST 0
      TYPE Sorcery
      ORACLE Exile all creatures. For each creature exiled this way, its controller gains 3 life.
      END
      """
    And Alice has "Test Trade" in hand
    And Alice controls "Llanowar Elves"
    And Bob controls "Hill Giant", "Grizzly Bears"
    And "Hill Giant" is owned by Alice
    When Alice casts "Test Trade"
    And the stack resolves
    Then Alice has 23 life
    And Bob has 26 life

  Scenario: A player says whether they will and picks their card before the next player says anything
    Given the card:
      """
      CARD Test Fair
      COST 0
      TYPE Sorcery
      ORACLE Each player may put a creature card from their hand onto the battlefield tapped. Each player who doesn't gains 2 life.
      END
      """
    And Alice has "Test Fair", "Hill Giant", "Llanowar Elves" in hand
    And Bob has "Grizzly Bears" in hand
    When Alice casts "Test Fair"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Hill Giant"
    Then Bob is asked "may"
    And Alice does not control "Hill Giant"
    When Bob answers "may" with no
    Then "Hill Giant" is tapped
    And Alice has 20 life
    And Bob has 22 life

  Scenario: A process is repeated for as long as its condition holds
    Given the card:
      """
      CARD Test Dig
      COST 0
      TYPE Sorcery
      ORACLE Mill a card. If a land card was milled this way, you gain 1 life and repeat this process.
      END
      """
    And Alice has "Test Dig" in hand
    And Alice's library is "Forest", "Swamp", "Terror", "Island"
    When Alice casts "Test Dig"
    And the stack resolves
    Then Alice has 22 life
    And Alice's library is "Island"

  Scenario: A process that is repeated once isn't repeated again
    Given the card:
      """
      CARD Test Dig
      COST 0
      TYPE Sorcery
      ORACLE You gain 1 life. If you control a Forest, repeat this process once.
      END
      """
    And Alice has "Test Dig" in hand
    And Alice controls "Forest"
    When Alice casts "Test Dig"
    And the stack resolves
    Then Alice has 22 life

  Scenario: One player separates and another takes a pile
    Given the card:
      """
      CARD Test Split
      COST 0
      TYPE Sorcery
      ORACLE Mill three cards and separate them into two piles. An opponent chooses one of those piles. Exile that pile.
      END
      """
    And Alice has "Test Split" in hand
    And Alice's library is "Forest", "Swamp", "Terror"
    When Alice casts "Test Split"
    And the stack resolves
    And Alice answers "choose" with "Terror"
    And Bob answers "mode" with 2
    Then Alice has "Forest" in exile
    And Alice has "Terror" in her graveyard

  Scenario: Those who have nothing to sacrifice discard, after all the sacrifices
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls 3 "Swamp"
    And Alice has "Plaguecrafter", "Forest" in hand
    And Bob controls "Saheeli Rai", "Grizzly Bears"
    And Bob has "Shock" in hand
    And Carol controls "Sol Ring"
    And Carol has "Terror" in hand
    And Dave controls "Servo Token of Servo Exhibition"
    And Dave has "Island" in hand
    When Alice casts "Plaguecrafter"
    And the stack resolves
    And Bob answers "sacrifice" with "Saheeli Rai"
    Then Alice has "Plaguecrafter" in her graveyard
    And Alice has "Forest" in hand
    And Bob has "Shock" in hand
    And Carol has "Terror" in her graveyard
    And Dave has "Island" in hand

  Scenario: A sacrifice that ends in exile was made, and one that is forbidden was not
    Given Alice controls 3 "Swamp", "Rest in Peace"
    And Alice has "Plaguecrafter", "Forest" in hand
    And Bob controls "Sigarda, Host of Herons"
    And Bob has "Shock" in hand
    When Alice casts "Plaguecrafter"
    And the stack resolves
    Then Alice has "Forest" in hand
    And Bob has "Shock" in exile

  Scenario: Only opponents with nothing to discard pay for it
    Given the players are Alice, Bob and Carol
    And Alice controls "Liliana, Waker of the Dead"
    And Bob has "Shock" in hand
    When Alice activates ability 1 of "Liliana, Waker of the Dead"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 20 life
    And Carol has 17 life

  Scenario: Each opponent gives up a permanent or a card, and one who may do neither loses life
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Nicol Bolas, the Deceiver"
    And Bob controls "Grizzly Bears", "Forest"
    And Bob has "Shock" in hand
    And Carol has "Terror" in hand
    And Dave controls "Tamiyo, Collector of Tales"
    And Dave has "Island" in hand
    When Alice activates ability 1 of "Nicol Bolas, the Deceiver"
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob is asked "choose" with options "Grizzly Bears", "Shock"
    When Bob answers "choose" with "Grizzly Bears"
    And Carol answers "may" with yes
    Then Bob has "Grizzly Bears" in his graveyard
    And Bob has 20 life
    And Carol has "Terror" in her graveyard
    And Carol has 20 life
    And Dave has 17 life
