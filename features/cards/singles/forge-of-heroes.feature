Feature: Forge of Heroes

  @proves:forge-of-heroes
  Scenario: A new creature commander gets only a +1/+1 counter
    Given it is a Commander game
    And Alice controls "Forge of Heroes", "Plains", "Grizzly Bears", "Jace Beleren"
    And Alice has "Isamaru, Hound of Konda" in the command zone
    When Alice casts "Isamaru, Hound of Konda" in the command zone paying with "Plains"
    And the stack resolves
    Then Alice can activate "Forge of Heroes" targeting "Isamaru, Hound of Konda"
    When Alice activates ability 2 of "Forge of Heroes" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    Then "Isamaru, Hound of Konda" has 1 +1/+1 counter
    And "Isamaru, Hound of Konda" has no loyalty counters
    And "Grizzly Bears" has no counters
    And "Jace Beleren" has 3 loyalty

  @proves:forge-of-heroes
  Scenario: A new planeswalker commander gets only a loyalty counter
    Given it is a Commander game
    And Alice controls 3 "Island", "Forge of Heroes"
    And Alice has "Jace Beleren" in the command zone
    When Alice casts "Jace Beleren" in the command zone
    And the stack resolves
    And Alice activates ability 2 of "Forge of Heroes" targeting "Jace Beleren"
    And the stack resolves
    Then "Jace Beleren" has 4 loyalty
    And "Jace Beleren" has no +1/+1 counters
