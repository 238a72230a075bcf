Feature: Ajani, Caller of the Pride

  @answered @model-labelled @proves:ajani-caller-of-the-pride
  Scenario: After Alice activates ability 3 of Ajani, Caller of the Pride and Alice activates ability 1 of Ajani, Caller of the Pride, Scathe Zombies is 3/3
    Given Alice controls "Ajani, Caller of the Pride", "Scathe Zombies"
    And "Ajani, Caller of the Pride" has 15 loyalty
    And Alice has 2 life
    Then Alice can activate ability 3 of "Ajani, Caller of the Pride"
    When Alice activates ability 3 of "Ajani, Caller of the Pride"
    Then Alice cannot activate ability 2 of "Ajani, Caller of the Pride"
    When the game advances to Alice's precombat main phase
    Then Alice controls 2 "Cat Token"
    And Alice's "Cat Token" is 2/2
    And Alice's "Cat Token" is white
    And Bob controls no "Cat Token"
    And Alice can activate ability 1 of "Ajani, Caller of the Pride" targeting nothing
    And Alice cannot activate ability 1 of "Ajani, Caller of the Pride" targeting "Ajani, Caller of the Pride"
    And Alice cannot activate ability 1 of "Ajani, Caller of the Pride" targeting "Scathe Zombies", Alice's "Cat Token"
    And Alice can activate ability 1 of "Ajani, Caller of the Pride" targeting "Scathe Zombies"
    When Alice activates ability 1 of "Ajani, Caller of the Pride" targeting "Scathe Zombies"
    And the stack resolves
    Then "Ajani, Caller of the Pride" has 8 loyalty counters
    And "Scathe Zombies" is 3/3

  @answered @model-labelled @proves:ajani-caller-of-the-pride
  Scenario: After Alice activates ability 2 of Ajani, Caller of the Pride targeting Gray Ogre, Gray Ogre does not have flying by Alice's upkeep
    Given Alice controls "Ajani, Caller of the Pride", "Gray Ogre"
    Then Alice cannot activate ability 2 of "Ajani, Caller of the Pride" targeting "Ajani, Caller of the Pride"
    When Alice activates ability 2 of "Ajani, Caller of the Pride" targeting "Gray Ogre"
    And the stack resolves
    Then "Gray Ogre" has flying
    And Alice controls 1 "Ajani, Caller of the Pride"
    And "Ajani, Caller of the Pride" has 1 loyalty counters
    And "Gray Ogre" has double strike
    When the game advances to Alice's upkeep
    Then "Gray Ogre" does not have flying
