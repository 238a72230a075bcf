Feature: Singles with a sentence that no other card has

  Scenario: Ashes of the Fallen makes a dead Bear a Goblin
    Given Alice controls 2 "Swamp"
    And Alice has "Ashes of the Fallen" in hand
    And Alice has "Grizzly Bears" in her graveyard
    And Bob has "Hill Giant" in his graveyard
    And Alice will answer "type" with "Goblin"
    When Alice casts "Ashes of the Fallen"
    And the stack resolves
    Then "Grizzly Bears" in graveyard is a Goblin
    And "Grizzly Bears" in graveyard is a Bear
    And "Hill Giant" in graveyard is not a Goblin

  Scenario: Auriok Steelshaper wears Bonesplitter for no mana, and then grows
    Given Alice controls "Auriok Steelshaper", "Bonesplitter", "Grizzly Bears"
    When Alice activates "Bonesplitter" targeting "Auriok Steelshaper"
    And the stack resolves
    Then "Auriok Steelshaper" is 4/2
    And "Grizzly Bears" is 2/2

  Scenario: Aven Mindcensor keeps the fifth card from a tutor
    Given Alice controls 2 "Swamp"
    And Bob controls "Aven Mindcensor"
    And Alice has "Demonic Tutor" in hand
    And Alice's library is "Forest", "Island", "Plains", "Shock", "Terror"
    When Alice casts "Demonic Tutor"
    And the stack resolves
    Then Alice cannot answer "search" with "Terror"
    When Alice answers "search" with "Shock"
    Then Alice has "Shock" in hand

  Scenario: Golgari Brownscale gives life when Raise Dead returns it
    Given Alice controls "Swamp"
    And Alice has "Raise Dead" in hand
    And Alice has "Golgari Brownscale" in her graveyard
    When Alice casts "Raise Dead" targeting "Golgari Brownscale"
    And the stack resolves
    Then Alice has 22 life

  Scenario: Indomitable Might sends a blocked creature's damage to the player
    Given Alice controls "Grizzly Bears", 4 "Forest"
    And Alice has "Indomitable Might" in hand
    And Bob controls "Hill Giant"
    And Alice will answer "may" with yes
    When Alice casts "Indomitable Might" targeting "Grizzly Bears"
    And the stack resolves
    And Alice attacks with "Grizzly Bears"
    And Bob blocks "Grizzly Bears" with "Hill Giant"
    And combat ends
    Then Bob has 15 life
    And Bob controls "Hill Giant"

  Scenario: Lutri copies a spell in response to it
    Given Alice controls "Plains", 5 "Mountain"
    And Alice has "Sacred Nectar", "Lutri, the Spellchaser" in hand
    When Alice casts "Sacred Nectar"
    And Alice casts "Lutri, the Spellchaser"
    And the stack resolves
    Then Alice has 28 life

  Scenario: Nowhere to Run lets Shock past hexproof and ward
    Given Alice controls "Nowhere to Run", 2 "Mountain"
    And Alice has 2 "Shock" in hand
    And Bob controls "Gladecover Scout", "Tomakul Honor Guard"
    When Alice casts "Shock" targeting "Gladecover Scout"
    And Alice casts "Shock" targeting "Tomakul Honor Guard"
    And the stack resolves
    Then Bob has "Gladecover Scout", "Tomakul Honor Guard" in his graveyard

  Scenario: Satoru draws for a free creature, and not for one that was paid for
    Given Alice controls "Satoru, the Infiltrator", "Forest"
    And Alice has "Ornithopter", "Llanowar Elves" in hand
    When Alice casts "Llanowar Elves"
    And the stack resolves
    Then Alice has 1 card in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has 1 card in hand

  Scenario: Savor the Moment gives a turn in which nothing untaps
    Given Alice controls 3 "Island", tapped "Grizzly Bears"
    And Alice has "Savor the Moment" in hand
    When Alice casts "Savor the Moment"
    And the stack resolves
    And the turn ends
    Then it is Alice's upkeep
    And "Grizzly Bears" is tapped
