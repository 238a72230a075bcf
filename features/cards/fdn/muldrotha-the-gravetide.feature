Feature: Muldrotha, the Gravetide

  Background:
    Given Alice controls "Muldrotha, the Gravetide" as "Muldrotha", 6 "Tropical Island", 6 "Badlands"

  @proves:muldrotha-the-gravetide
  Scenario: One spell of each permanent type can be cast, and nothing else
    Given Alice has "Grizzly Bears", "Gray Ogre", "Sol Ring", "Bad Moon", "Saheeli Rai", "Invasion of Zendikar", "Shock", "Divination", "Tarfire" in her graveyard
    And Alice has "Hill Giant" in exile
    And Bob has "Craw Wurm" in his graveyard
    Then Alice cannot cast "Shock" in graveyard
    And Alice cannot cast "Tarfire" in graveyard
    And Alice cannot cast "Divination" in graveyard
    And Alice cannot cast "Hill Giant" in exile
    And Alice cannot cast Bob's "Craw Wurm" in graveyard
    And Alice can cast "Grizzly Bears" in graveyard
    When Alice casts "Grizzly Bears"
    Then Alice cannot cast "Sol Ring" in graveyard because of timing
    When the stack resolves
    Then Alice cannot cast "Gray Ogre" in graveyard
    And Alice can cast "Sol Ring" in graveyard
    And Alice can cast "Bad Moon" in graveyard
    And Alice can cast "Saheeli Rai" in graveyard
    And Alice can cast "Invasion of Zendikar" in graveyard
    And Alice controls 2 tapped lands
    When the game advances to turn 5
    And the game advances to Alice's precombat main phase
    Then Alice can cast "Gray Ogre" in graveyard

  @proves:muldrotha-the-gravetide
  Scenario: One land can be played, which uses up no other type
    Given Alice controls "Exploration"
    And Alice has "Dryad Arbor", "Swamp", "Grizzly Bears", "Shock" in her graveyard
    And Alice has "Plains" in exile
    And Bob has "Island" in his graveyard
    Then Alice cannot play Bob's "Island" in graveyard
    And Alice cannot play "Plains" in exile
    And Alice can play "Dryad Arbor" in graveyard
    When Alice plays "Dryad Arbor"
    Then Alice cannot play "Swamp" in graveyard
    And Alice can cast "Grizzly Bears" in graveyard

  @proves:muldrotha-the-gravetide
  Scenario: A spell of two types counts as the one that is named, and then as the one that is left
    Given Alice has "Ornithopter", "Memnite", "Sol Ring", "Grizzly Bears" in her graveyard
    When Alice casts "Ornithopter"
    Then Alice is asked "mode" with options 1, 3
    When Alice answers "mode" with 3
    And the stack resolves
    Then Alice can cast "Sol Ring" in graveyard
    And Alice cannot cast "Grizzly Bears" in graveyard
    When Alice casts "Memnite"
    And the stack resolves
    Then Alice cannot cast "Sol Ring" in graveyard

  @proves:muldrotha-the-gravetide
  Scenario: A bestowed card is an enchantment spell
    Given Alice has "Grizzly Bears", "Leafcrown Dryad", "Bad Moon" in her graveyard
    When Alice casts "Grizzly Bears"
    And the stack resolves
    And Alice casts "Leafcrown Dryad" using bestow targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/4
    And Alice cannot cast "Bad Moon" in graveyard

  @proves:muldrotha-the-gravetide
  Scenario: A Muldrotha that has come anew allows each type again
    Given Alice has "Grizzly Bears", "Gray Ogre" in her graveyard
    And Alice controls "Plains"
    And Alice has "Cloudshift" in hand
    When Alice casts "Grizzly Bears"
    And the stack resolves
    And Alice casts "Cloudshift" targeting "Muldrotha"
    And the stack resolves
    Then Alice can cast "Gray Ogre" in graveyard

  @proves:muldrotha-the-gravetide
  Scenario: It allows nothing in another player's turn
    Given it is Bob's precombat main phase
    And Alice has "Ambush Viper", "Forest" in her graveyard
    And Bob controls 2 "Forest"
    Then Alice cannot cast "Ambush Viper" in graveyard
    And Bob cannot play Alice's "Forest" in graveyard

  @proves:muldrotha-the-gravetide
  Scenario: It allows nothing to another player
    Given Alice has "Ambush Viper" in her graveyard
    And Bob controls 2 "Forest"
    Then Bob cannot cast Alice's "Ambush Viper" in graveyard
    And Alice can cast "Ambush Viper" in graveyard
