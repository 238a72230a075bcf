Feature: Crypt Feaster

  @answered @model-labelled @proves:crypt-feaster
  Scenario: After Alice attacks with Crypt Feaster, Crypt Feaster is 3/4 by Bob's upkeep
    Given Alice controls "Crypt Feaster"
    And Alice has 3 "Grizzly Bears", "Memnite", 2 "Scathe Zombies", "Savannah Lions" in graveyard
    Then "Crypt Feaster" has menace
    When Alice attacks with "Crypt Feaster"
    And the stack resolves
    Then "Crypt Feaster" is 5/4
    When the game advances to Bob's upkeep
    Then Bob has 15 life
    And "Crypt Feaster" is 3/4

  @answered @model-labelled @proves:crypt-feaster
  Scenario: After Alice attacks with Crypt Feaster, Crypt Feaster triggered 0 times
    Given Alice controls "Crypt Feaster"
    And Alice has "Grizzly Bears" in graveyard
    And Bob has 2 "Ancient Brontodon", "Dryad Arbor", "Gray Ogre", 2 "Grizzly Bears" in graveyard
    When Alice attacks with "Crypt Feaster"
    And combat ends
    Then Bob has 17 life
    And "Crypt Feaster" triggered 0 times

  @answered @model-labelled @proves:crypt-feaster
  Scenario: After Alice attacks with Crypt Feaster and Bob activates Tormod's Crypt, Crypt Feaster is 3/4
    Given Alice controls "Crypt Feaster"
    And Alice has 3 "Grizzly Bears", 2 "Hill Giant", "Snow-Covered Forest", "Lightning Helix" in graveyard
    And Bob controls "Tormod's Crypt"
    When Alice attacks with "Crypt Feaster"
    And Bob activates "Tormod's Crypt" targeting Alice
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Crypt Feaster" is 3/4

  @answered @model-labelled @proves:crypt-feaster
  Scenario: After Alice attacks with Crypt Feaster, Bob has 17 life
    Given Alice controls "Crypt Feaster"
    And Alice has "Merfolk of the Pearl Trident", "Savannah Lions", "Ancient Brontodon", "Grizzly Bears", "Wastes", "Unholy Strength" in graveyard
    When Alice attacks with "Crypt Feaster"
    And combat ends
    Then Bob has 17 life
