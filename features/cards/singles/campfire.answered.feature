Feature: Campfire

  @answered @model-labelled @proves:campfire
  Scenario: After Alice activates ability 1 of Campfire and Alice activates ability 2 of Campfire, Bob has 1 Grizzly Bears in graveyard
    Given Alice controls "Campfire", 3 "Forest"
    And Alice has "Gray Ogre" in graveyard
    And Bob has "Grizzly Bears" in graveyard
    Then Alice can activate ability 2 of "Campfire"
    When Alice activates ability 1 of "Campfire"
    Then Alice cannot activate ability 2 of "Campfire"
    When the stack resolves
    Then Alice controls 1 tapped land
    And Bob has 20 life
    When the game advances to Alice's precombat main phase
    Then Alice has 22 life
    When Alice activates ability 2 of "Campfire"
    Then Alice has 1 "Campfire" in exile
    When the stack resolves
    Then Alice has no "Gray Ogre" in graveyard
    And Bob's library was not shuffled
    And Alice controls 2 tapped lands
    And Alice has no "Gray Ogre" in hand
    And Bob has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:campfire
  Scenario: After Alice activates ability 2 of Campfire, Alice has 1 Tarfire in hand
    Given it is a Commander game
    And Alice controls "Campfire", 2 "Forest"
    And Alice has "Tarfire" in the command zone
    When Alice activates ability 2 of "Campfire"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 1 "Tarfire" in hand

  @answered @model-labelled @proves:campfire
  Scenario: After Alice activates ability 2 of Campfire, Alice is asked may
    Given it is a Commander game
    And it is Bob's precombat main phase
    And Alice controls "Campfire", 2 "Forest"
    And Alice has "Plains" in the command zone
    And Bob has "Giant Spider" in the command zone
    When Alice activates ability 2 of "Campfire"
    And the stack resolves
    Then Alice is asked "may"
