Feature: How often an ability triggers

  @cr:603.2c
  Scenario: "One or more" knows all its objects and their total, for each player
    Given the players are Alice, Bob and Carol
    And the card:
      """
      CARD Test Spoils
      COST 0
      TYPE Enchantment
      TRIGGERED deals-damage(creature & controlled-by(you), to: player, combat), one-or-more, each-player
        put-counters that-much, +1/+1, that-source
      END
      """
    And Alice controls "Test Spoils", "Grizzly Bears", "Hill Giant", "Gray Ogre"
    And Alice will answer "order-triggers" with any order
    When Alice attacks Bob with "Grizzly Bears", "Hill Giant"
    And Alice attacks Carol with "Gray Ogre"
    And combat ends
    Then "Test Spoils" triggered 2 times
    And "Grizzly Bears" has 5 +1/+1 counters
    And "Hill Giant" has 5 +1/+1 counters
    And "Gray Ogre" has 2 +1/+1 counters

  @cr:603.2c @cr:603.2d
  Scenario: A limit for each turn holds against simultaneous events and extra triggers
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Enchantment
      TRIGGERED enters(creature), per-turn: 1
        gain-life you, 1
      STATIC
        extra-trigger enters(creature), this
      END
      """
    And Alice controls "Test Tally", 6 "Plains"
    And Alice has 3 "Raise the Alarm" in hand
    When Alice casts "Raise the Alarm"
    And the stack resolves
    And Alice casts "Raise the Alarm"
    And the stack resolves
    Then Alice has 21 life
    When the turn ends
    And Alice casts "Raise the Alarm"
    And the stack resolves
    Then Alice has 22 life
