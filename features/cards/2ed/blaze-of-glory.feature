Feature: Blaze of Glory

  @proves:blaze-of-glory
  Scenario: The creature must block every attacker
    Given Alice controls "Plains"
    And Alice has "Blaze of Glory" in hand
    And Alice controls "Grizzly Bears", "Hill Giant"
    And Bob controls "Wall of Stone", "Gray Ogre"
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    And Alice casts "Blaze of Glory"
    Then Alice is asked "target" with options "Wall of Stone", "Gray Ogre"
    When Alice answers "target" with "Wall of Stone"
    And the stack resolves
    Then Bob cannot decline to block because of restriction
    And Bob cannot block "Grizzly Bears" with "Wall of Stone" because of restriction
    When Bob blocks "Grizzly Bears" with "Wall of Stone"
    And Bob blocks "Hill Giant" with "Wall of Stone"
    And combat ends
    Then "Wall of Stone" has 5 damage
    And "Gray Ogre" has no damage
    And Bob has 20 life

  @proves:blaze-of-glory
  Scenario: The defender can cast it on a creature of his own
    Given Bob controls "Plains"
    And Bob has "Blaze of Glory" in hand
    And Alice controls "Grizzly Bears", "Hill Giant", "Savannah Lions"
    And Bob controls "Wall of Stone", "Gray Ogre"
    When Alice attacks with "Grizzly Bears", "Hill Giant", "Savannah Lions"
    And Bob casts "Blaze of Glory"
    Then Bob is asked "target" with options "Wall of Stone", "Gray Ogre"
    When Bob answers "target" with "Wall of Stone"
    And the stack resolves
    And Bob blocks "Grizzly Bears" with "Wall of Stone"
    And Bob blocks "Hill Giant" with "Wall of Stone"
    And Bob blocks "Savannah Lions" with "Wall of Stone"
    And combat ends
    Then "Wall of Stone" has 7 damage

  @proves:blaze-of-glory @ruling @cr:506.7b
  Scenario: It is cast only in combat, before the declare blockers step
    Given Alice controls "Plains"
    And Alice has "Blaze of Glory" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls "Wall of Stone"
    Then Alice cannot cast "Blaze of Glory" because of timing
    When the game advances to Alice's beginning of combat
    Then Alice can cast "Blaze of Glory"
    When Alice attacks with "Grizzly Bears"
    Then Alice can cast "Blaze of Glory"
    When Bob declines to block
    Then Alice cannot cast "Blaze of Glory" because of timing

  @proves:blaze-of-glory @ruling
  Scenario: It doesn't let a creature block a flier
    Given Alice controls "Plains"
    And Alice has "Blaze of Glory" in hand
    And Alice controls "Grizzly Bears", "Air Elemental"
    And Bob controls "Wall of Stone"
    When Alice attacks with "Grizzly Bears", "Air Elemental"
    And Alice casts "Blaze of Glory" targeting "Wall of Stone"
    And the stack resolves
    Then Bob cannot block "Air Elemental" with "Wall of Stone" because of restriction
    When Bob blocks "Grizzly Bears" with "Wall of Stone"
    And combat ends
    Then Bob has 16 life

  @proves:blaze-of-glory @ruling
  Scenario: It doesn't let a tapped creature block
    Given Alice controls "Plains"
    And Alice has "Blaze of Glory" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls tapped "Wall of Stone"
    When Alice attacks with "Grizzly Bears"
    And Alice casts "Blaze of Glory" targeting "Wall of Stone"
    And the stack resolves
    And combat ends
    Then Bob has 18 life

  @proves:blaze-of-glory
  Scenario: The creature is free again on a later turn
    Given Alice controls "Plains"
    And Alice has "Blaze of Glory" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls "Wall of Stone"
    When the game advances to Alice's beginning of combat
    And Alice casts "Blaze of Glory" targeting "Wall of Stone"
    And the stack resolves
    And the game advances to Alice's upkeep
    And Alice attacks with "Grizzly Bears"
    Then Bob can decline to block

  @proves:blaze-of-glory
  Scenario: Another creature still blocks only one attacker, though two lure it
    Given Alice controls "Plains", "Grizzly Bears", "Hill Giant", "Lure" as "first", "Lure" as "second"
    And "first" is attached to "Grizzly Bears"
    And "second" is attached to "Hill Giant"
    And Alice has "Blaze of Glory" in hand
    And Bob controls "Wall of Stone", "Wall of Wood"
    When Alice attacks with "Grizzly Bears", "Hill Giant"
    And Alice casts "Blaze of Glory" targeting "Wall of Stone"
    And the stack resolves
    And Bob blocks "Grizzly Bears" with "Wall of Stone", "Wall of Wood"
    And Bob blocks "Hill Giant" with "Wall of Stone"
    Then "Wall of Wood" is blocking
    And "Hill Giant" is blocked
