Feature: Palace Jailer

  Background:
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Plains"
    And Alice has "Palace Jailer" in hand

  @proves:palace-jailer
  Scenario: It crowns its controller, and jails a creature of an opponent
    Given Alice controls "Gray Ogre"
    And Bob controls "Hill Giant", "Forest"
    And Carol controls "Grizzly Bears"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Palace Jailer"
    And the top of the stack resolves
    Then Alice is asked "target" with options "Hill Giant", "Grizzly Bears"
    When Alice answers "target" with "Grizzly Bears"
    And the stack resolves
    Then Alice is the monarch
    And Carol has "Grizzly Bears" in exile
    And Bob controls "Hill Giant"

  @proves:palace-jailer
  Scenario: The creature stays away without the Jailer, until any opponent takes the crown
    Given the card:
      """
      CARD Throne
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        designate you, monarch
      END
      """
    And Bob controls "Hill Giant", "Mountain"
    And Bob has "Shock" in hand
    And Carol controls "Throne"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Palace Jailer"
    And the stack resolves
    And Bob casts "Shock" targeting "Palace Jailer"
    And the game advances to Bob's upkeep
    Then Bob has "Hill Giant" in exile
    When Carol activates "Throne"
    And the top of the stack resolves
    Then Bob controls "Hill Giant"

  @proves:palace-jailer
  Scenario: An opponent who is the monarch already frees nothing
    Given Bob controls "Hill Giant"
    And Bob is the monarch
    And Alice will answer "order-triggers" with ability 2 of "Palace Jailer", ability 1 of "Palace Jailer"
    When Alice casts "Palace Jailer"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Bob is the monarch
    And Bob has "Hill Giant" in exile
    When the stack resolves
    Then Alice is the monarch
    And Bob has "Hill Giant" in exile

  @proves:palace-jailer @cr:610.3b
  Scenario: An opponent who takes the crown in response keeps the creature where it is
    Given the card:
      """
      CARD Throne
      COST 0
      TYPE Artifact
      ACTIVATED {0}
        designate you, monarch
      END
      """
    And Bob controls "Hill Giant", "Throne"
    And "Hill Giant" has 1 +1/+1 counter
    And Alice will answer "order-triggers" with any order
    When Alice casts "Palace Jailer"
    And the top of the stack resolves
    And Bob activates "Throne"
    And the stack resolves
    Then "Hill Giant" is 4/4

  @proves:palace-jailer
  Scenario: Another creature's arrival does nothing
    Given Alice controls "Palace Jailer"
    And Alice has "Ornithopter" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice is not the monarch
    And Bob controls "Hill Giant"

  @proves:palace-jailer
  Scenario: The crown passes when its wearer leaves the game, and the creature returns
    Given Bob controls "Hill Giant"
    And Alice will answer "order-triggers" with any order
    When Alice casts "Palace Jailer"
    And the stack resolves
    And Alice concedes
    Then Alice loses
    And Bob is the monarch
    And Bob controls "Hill Giant"
