@proves:master-trinketeer
Feature: Master Trinketeer

  Scenario: Only its controller's Servos and Thopters grow
    Given Alice controls "Master Trinketeer", "Servo", "Ornithopter", "Grizzly Bears"
    And Bob controls "Thopter"
    Then "Servo" is 2/2
    And "Ornithopter" is 1/3
    And "Grizzly Bears" is 2/2
    And "Thopter" is 1/1

  @ruling
  Scenario: Being both types gives one bonus
    Given Alice controls "Master Trinketeer", "Chameleon Colossus"
    Then "Chameleon Colossus" is 5/5

  Scenario: Four mana makes a Servo
    Given Alice controls "Master Trinketeer"
    And Alice has {C}{C}{C}{W} in her mana pool
    When Alice activates "Master Trinketeer"
    And the stack resolves
    Then Alice has no mana in her mana pool
    And Alice controls 1 "Servo"
    And Bob controls no "Servo"
    And "Servo" is 2/2
    And "Servo" is an artifact creature
    And "Servo" is colorless

  Scenario: One of the mana must be white
    Given Alice controls "Master Trinketeer"
    And Alice has {U}{B}{R}{G} in her mana pool
    Then Alice cannot activate "Master Trinketeer" because of cost

  @proves:master-trinketeer
  Scenario: The other player's Servo gets nothing
    Given Alice controls "Master Trinketeer"
    And Bob controls "Servo Token of Servo Exhibition"
    Then "Servo" is 1/1
