Feature: Tragic Banshee

  @answered @model-labelled @proves:tragic-banshee
  Scenario: After Alice casts Tragic Banshee, Grizzly Bears is 2/2 by Bob's precombat main phase
    Given Alice controls 6 "Swamp", "Forest", 2 "Plains"
    And Alice has "Tragic Banshee", "Vindicate" in hand
    And Bob controls "Grizzly Bears", "Ancient Brontodon", "Firdoch Core"
    When Alice casts "Vindicate" targeting "Forest"
    And the stack resolves
    And Alice casts "Tragic Banshee"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Firdoch Core"
    And Alice cannot answer "target" with "Tragic Banshee"
    When Alice answers "target" with "Grizzly Bears"
    Then Bob controls 1 "Grizzly Bears"
    And "Grizzly Bears" is 1/1
    When the game advances to Bob's precombat main phase
    Then "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:tragic-banshee
  Scenario: After Alice casts Tragic Banshee, Bob has 1 Ancient Brontodon in graveyard
    Given Alice controls 8 "Swamp"
    And Alice has "Tragic Banshee", "Murder" in hand
    And Bob controls "Ancient Brontodon", "Scathe Zombies"
    When Alice casts "Murder" targeting "Scathe Zombies"
    And the stack resolves
    And Alice casts "Tragic Banshee"
    And the stack resolves
    Then Bob has 1 "Ancient Brontodon" in graveyard

  @answered @model-labelled @proves:tragic-banshee
  Scenario: After Alice casts Tragic Banshee, Grizzly Bears is 1/1
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Swamp"
    And Alice has "Tragic Banshee" in hand
    And Carol controls "Grizzly Bears"
    When Alice casts "Tragic Banshee"
    And the stack resolves
    Then "Grizzly Bears" is 1/1
