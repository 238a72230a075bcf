Feature: Primal Might

  @answered @model-labelled @proves:primal-might
  Scenario: After Alice casts Primal Might with X=2 targeting Grizzly Bears then Air Elemental, Hill Giant is 3/3
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Forest", "Hill Giant", "Grizzly Bears"
    And Alice has "Primal Might" in hand
    And Bob controls "Air Elemental"
    And Carol controls "Obsianus Golem"
    Then Alice can cast "Primal Might" with X=2 targeting "Grizzly Bears" then "Air Elemental"
    And Alice cannot cast "Primal Might" with X=2 targeting "Forest"
    And Alice cannot cast "Primal Might" with X=2 targeting "Air Elemental"
    And Alice can cast "Primal Might" with X=2 targeting "Grizzly Bears" then nothing
    And Alice cannot cast "Primal Might" with X=2 targeting "Grizzly Bears" then "Hill Giant"
    And Alice cannot cast "Primal Might" with X=2 targeting "Grizzly Bears" then "Air Elemental", "Obsianus Golem"
    When Alice casts "Primal Might" with X=2 targeting "Grizzly Bears" then "Air Elemental"
    And the stack resolves
    Then Bob has 1 "Air Elemental" in graveyard
    And "Hill Giant" is 3/3

  @answered @model-labelled @proves:primal-might
  Scenario: After Alice casts Primal Might with X=2 targeting Craw Wurm then Scathe Zombies, Craw Wurm is 6/4 by Alice's precombat main phase
    Given Alice controls 3 "Forest", "Craw Wurm"
    And Alice has "Primal Might" in hand
    And Bob controls "Scathe Zombies", "Mountain"
    Then Alice cannot cast "Primal Might" with X=2 targeting "Craw Wurm" then "Mountain"
    When Alice casts "Primal Might" with X=2 targeting "Craw Wurm" then "Scathe Zombies"
    And the stack resolves
    Then "Craw Wurm" is 8/6
    When the game advances to Alice's precombat main phase
    Then "Craw Wurm" is 6/4
