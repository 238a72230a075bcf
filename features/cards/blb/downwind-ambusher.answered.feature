Feature: Downwind Ambusher

  @answered @model-labelled @proves:downwind-ambusher
  Scenario: After Alice casts Downwind Ambusher, Nyxborn Courser is 2/4 by Alice's precombat main phase
    Given Alice controls 4 "Swamp"
    And Alice has "Downwind Ambusher" in hand
    And Bob controls "Hill Giant", "Nyxborn Courser", "Mountain"
    When Alice casts "Downwind Ambusher"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Mountain"
    And Alice cannot answer "target" with "Downwind Ambusher"
    When Alice answers "target" with "Nyxborn Courser"
    Then "Nyxborn Courser" is 1/3
    And "Downwind Ambusher" has flash
    When the game advances to Alice's precombat main phase
    Then "Nyxborn Courser" is 2/4

  @answered @model-labelled @proves:downwind-ambusher
  Scenario: After Alice casts Downwind Ambusher, Alice controls 1 Grizzly Bears
    Given it is Bob's precombat main phase
    And Alice controls 4 "Swamp", "Grizzly Bears"
    And Alice has "Downwind Ambusher" in hand
    And Bob controls "Memnite"
    When Bob attacks with "Memnite"
    And Alice blocks "Memnite" with "Grizzly Bears"
    And combat ends
    And Alice casts "Downwind Ambusher"
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:downwind-ambusher
  Scenario: After Alice casts Downwind Ambusher, Bob has 1 Craw Wurm in graveyard
    Given Alice controls 4 "Swamp", "Mountain"
    And Alice has "Downwind Ambusher", "Shock" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Shock" targeting "Craw Wurm"
    And the stack resolves
    And Alice casts "Downwind Ambusher"
    And the stack resolves
    Then Alice is asked "mode"
    When Alice answers "mode" with 2
    Then Bob has 1 "Craw Wurm" in graveyard

  @answered @model-labelled @proves:downwind-ambusher
  Scenario: After Alice casts Downwind Ambusher, Alice has priority
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Swamp"
    And Alice has "Downwind Ambusher" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Downwind Ambusher"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:downwind-ambusher
  Scenario: After Alice casts Downwind Ambusher, Alice is asked mode
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Swamp", 2 "Mountain"
    And Alice has "Downwind Ambusher", "Pyroclasm" in hand
    And Carol controls "Hill Giant"
    When Alice casts "Pyroclasm"
    And the stack resolves
    And Alice casts "Downwind Ambusher"
    And the stack resolves
    Then Alice is asked "mode"

  @answered @model-labelled @proves:downwind-ambusher
  Scenario: After Alice casts Downwind Ambusher, Bob controls 1 Jace Beleren
    Given Alice controls 4 "Swamp", "Firdoch Core"
    And Alice has "Downwind Ambusher", "Shock" in hand
    And Bob controls "Jace Beleren"
    When Alice casts "Shock" targeting "Jace Beleren"
    And the stack resolves
    And Alice casts "Downwind Ambusher"
    And the stack resolves
    Then Bob controls 1 "Jace Beleren"
