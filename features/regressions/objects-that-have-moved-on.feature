Feature: Effects that remember an object which has moved on

  Scenario: A static ability notices at once that a linked card has left exile
    Given the card:
      """
      CARD Test Keeper
      COST 0
      TYPE Creature
      PT 1/1
      ACTIVATED {0}
        target $creature, other & creature
        move $creature, exile, as: @exiled
      STATIC
        affect this
          boost power(creature & card & @exiled), 0
      END
      """
    And Alice controls "Test Keeper", "Craw Wurm", "Plains"
    And Alice has "Pull from Eternity" in hand
    When Alice activates "Test Keeper" targeting "Craw Wurm"
    And the stack resolves
    Then "Test Keeper" is 7/1
    When Alice casts "Pull from Eternity" targeting "Craw Wurm" in exile
    And the stack resolves
    Then "Test Keeper" is 1/1

  @cr:609.7a
  Scenario: A replacement effect whose spell has resolved offers no source of damage
    Given Alice controls "Wishing Well"
    And Alice has "Shock" in graveyard
    And Bob controls "Circle of Protection: Red", "Plains", "Hill Giant", "Gray Ogre"
    When Alice activates "Wishing Well"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "target" with Bob
    And Bob activates "Circle of Protection: Red"
    And the stack resolves
    Then Bob is asked "choose" with options "Hill Giant", "Gray Ogre"
