Feature: Singles of libraries, graveyards and exile

  Scenario: Chrome Mox makes a color of the card that it exiled
    Given Alice has "Chrome Mox", "Shock", "Terror" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Terror"
    When Alice casts "Chrome Mox"
    And the stack resolves
    Then Alice cannot cast "Shock" targeting Bob because of cost
    When Alice activates "Chrome Mox"
    Then Alice has {B} in her mana pool

  Scenario: Phyrexian Ingester grows by the card that it exiled
    Given Alice has "Phyrexian Ingester" in hand
    And Alice controls 7 "Island"
    And Bob controls "Craw Wurm"
    And Alice will answer "target" with "Craw Wurm"
    And Alice will answer "may" with yes
    When Alice casts "Phyrexian Ingester"
    And the stack resolves
    Then "Phyrexian Ingester" is 9/7

  Scenario: Scrap Trawler returns only what costs less
    Given Alice controls "Scrap Trawler", "Sol Ring", 2 "Mountain"
    And Alice has "Ornithopter", "Black Vise" in her graveyard
    And Alice has "Shatter" in hand
    When Alice casts "Shatter" targeting "Sol Ring"
    And the stack resolves
    Then Alice has "Ornithopter" in hand
    And Alice has "Black Vise" in her graveyard

  Scenario: Syr Konrad counts a death once, a milled creature, and one that leaves
    Given Alice controls "Syr Konrad, the Grim", "Grizzly Bears", 3 "Swamp", "Mountain"
    And Alice has "Shock", "Raise Dead" in hand
    And Bob's library is "Hill Giant", "Forest"
    When Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 19 life
    When Alice activates "Syr Konrad, the Grim"
    And the stack resolves
    Then Bob has 18 life
    When Alice casts "Raise Dead" targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 17 life

  Scenario: Kodama of the East Tree doesn't trigger for what it has put there
    Given Alice controls "Kodama of the East Tree"
    And Alice has "Forest", "Island", "Swamp" in hand
    And Alice will answer "may" with yes
    And Alice will answer "choose" with "Island"
    When Alice plays "Forest"
    And the top of the stack resolves
    Then Alice controls "Island"
    And the stack is empty

  Scenario: Tainted Pact stops at a second card of a name
    Given Alice has "Tainted Pact" in hand
    And Alice controls 2 "Swamp"
    And Alice's library is "Forest", "Shock", "Forest", "Terror"
    And Alice will answer "may" with no
    And Alice will answer "may" with no
    When Alice casts "Tainted Pact"
    And the stack resolves
    Then Alice has 2 "Forest", "Shock" in exile
    And Alice has "Terror" in her library

  Scenario: Tainted Pact stops at the card that is taken
    Given Alice has "Tainted Pact" in hand
    And Alice controls 2 "Swamp"
    And Alice's library is "Forest", "Shock", "Terror"
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    When Alice casts "Tainted Pact"
    And the stack resolves
    Then Alice has "Shock" in hand
    And Alice has "Terror" in her library

  Scenario: Campfire shuffles a graveyard in
    Given Alice controls "Campfire", 2 "Swamp"
    And Alice has "Terror" in her graveyard
    When Alice activates ability 2 of "Campfire"
    And the stack resolves
    Then Alice has "Terror" in her library
    And Alice has "Campfire" in exile

  Scenario: Chandra, Legacy of Fire exiles a card for each counter
    Given Alice controls "Chandra, Legacy of Fire"
    And Alice's library is "Forest", "Terror"
    And Alice will answer "choose" with "Chandra, Legacy of Fire"
    When Alice activates ability 2 of "Chandra, Legacy of Fire"
    And the stack resolves
    And Alice plays "Forest"
    Then Alice has "Terror" in her library

  Scenario: Ob Nixilis, Captive Kingpin triggers for exactly 1 life
    Given Alice controls "Ob Nixilis, Captive Kingpin", "Prodigal Sorcerer", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Bob
    And the stack resolves
    And Alice activates "Prodigal Sorcerer" targeting Bob
    And the stack resolves
    Then "Ob Nixilis, Captive Kingpin" is 5/4

  Scenario: Ob Nixilis, Captive Kingpin takes combat damage to one player as one loss
    Given Alice controls "Ob Nixilis, Captive Kingpin", 2 "Llanowar Elves"
    When Alice attacks with 2 "Llanowar Elves"
    And combat ends
    Then Bob has 18 life
    And "Ob Nixilis, Captive Kingpin" is 4/3

  Scenario: Ob Nixilis, Captive Kingpin triggers once for two opponents
    Given the players are Alice, Bob and Carol
    And Alice controls "Ob Nixilis, Captive Kingpin", 3 "Swamp"
    And Alice has "Gruesome Fate" in hand
    When Alice casts "Gruesome Fate"
    And the stack resolves
    Then "Ob Nixilis, Captive Kingpin" is 5/4

  Scenario: Custodi Squire returns the cards that tie
    Given Alice has "Custodi Squire" in hand
    And Alice controls 5 "Plains"
    And Alice has "Sol Ring", "Hill Giant", "Craw Wurm" in her graveyard
    And Alice will answer "choose" with "Craw Wurm"
    And Bob will answer "choose" with "Sol Ring"
    When Alice casts "Custodi Squire"
    And the stack resolves
    Then Alice has "Craw Wurm", "Sol Ring" in hand
    And Alice has "Hill Giant" in her graveyard

  Scenario: Vren, the Relentless makes a Rat for each creature exiled
    Given Alice controls "Vren, the Relentless", "Mountain"
    And Bob controls "Grizzly Bears"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Grizzly Bears"
    And the stack resolves
    And the game advances to Bob's precombat main phase
    Then "Rat Token" is 2/2

  Scenario: Sylvan Library takes back only cards that were drawn this turn
    Given Bob controls "Sylvan Library"
    And Bob has "Craw Wurm" in hand
    And Bob's library is "Forest", "Shock", "Terror", "Island"
    When the game advances to Bob's draw step
    And the top of the stack resolves
    And Bob answers "may" with yes
    Then Bob is asked "choose"
    And Bob cannot answer "choose" with "Craw Wurm", "Shock"
    When Bob answers "choose" with "Forest", "Shock"
    And Bob answers "choose" with "Forest"
    And Bob answers "may" with yes
    And Bob answers "may" with no
    Then Bob has 16 life
    And Bob has "Forest", "Terror", "Craw Wurm" in hand
    And Bob has "Shock" in his library
