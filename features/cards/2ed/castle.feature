Feature: Castle

  @proves:castle
  Scenario: Only its controller's untapped creatures are tougher
    Given Alice controls "Castle", "Grizzly Bears", tapped "Hill Giant"
    And Bob controls "Gray Ogre"
    Then "Grizzly Bears" is 2/4
    And "Hill Giant" is 3/3
    And "Gray Ogre" is 2/2

  @proves:castle
  Scenario: A damaged creature dies as it taps to attack
    Given Alice controls "Castle", "Grizzly Bears", "Serra Angel"
    And "Grizzly Bears" has 2 damage
    When Alice attacks with "Grizzly Bears", "Serra Angel"
    Then Alice has "Grizzly Bears" in graveyard
    And "Serra Angel" is 4/6
    And it is Alice's declare attackers step
