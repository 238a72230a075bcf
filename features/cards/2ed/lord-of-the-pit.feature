Feature: Lord of the Pit

  @proves:lord-of-the-pit @ruling
  Scenario: Another creature must be sacrificed in your upkeep
    Given it is Bob's end step
    And Alice controls "Lord of the Pit", "Gray Ogre", "Hill Giant", "Swamp"
    And Bob controls "Craw Wurm"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice is asked "sacrifice" with options "Gray Ogre", "Hill Giant"
    And Alice cannot answer "sacrifice" with nothing
    When Alice answers "sacrifice" with "Gray Ogre"
    Then Alice has "Gray Ogre" in graveyard
    And Alice controls "Hill Giant"
    And Bob controls "Craw Wurm"
    And Alice has 20 life
    And "Lord of the Pit" has flying
    And "Lord of the Pit" has trample

  @proves:lord-of-the-pit
  Scenario: With nothing to eat it deals 7 to you, in your upkeep only
    Given Alice controls "Lord of the Pit"
    And Bob controls "Craw Wurm"
    When the game advances to Alice's upkeep
    Then Alice has 20 life
    When the stack resolves
    Then Alice has 13 life
    And Bob has 20 life
    And Alice controls "Lord of the Pit"

  @proves:lord-of-the-pit @ruling
  Scenario: Two of them can eat each other
    Given it is Bob's end step
    And Alice controls 2 "Lord of the Pit"
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has 2 "Lord of the Pit" in graveyard
    And Alice has 20 life

  @proves:lord-of-the-pit @ruling
  Scenario: With lifelink its damage to you changes nothing
    Given it is Bob's end step
    And Alice controls "Lord of the Pit", "Whip of Erebos"
    And Alice has 3 life
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has 3 life
    And the game is not over
