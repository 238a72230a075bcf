Feature: Doomwake Giant

  @answered @model-labelled @proves:doomwake-giant
  Scenario: After Alice casts Doomwake Giant and Bob casts Nyxborn Courser, Hill Giant is 3/3
    Given Alice controls 5 "Swamp"
    And Alice has "Doomwake Giant" in hand
    And Bob controls "Hill Giant", 3 "Plains"
    And Bob has "Nyxborn Courser" in hand
    When Alice casts "Doomwake Giant"
    And the stack resolves
    Then "Hill Giant" is 2/2
    And "Doomwake Giant" is 4/6
    When the game advances to Bob's precombat main phase
    And Bob casts "Nyxborn Courser"
    And the stack resolves
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:doomwake-giant
  Scenario: After Alice casts Doomwake Giant and Alice casts Dark Heart of the Wood, Bob has 1 Grizzly Bears in graveyard
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Swamp", "Forest"
    And Alice has "Doomwake Giant", "Dark Heart of the Wood" in hand
    And Bob controls "Grizzly Bears"
    And Carol controls "Savannah Lions"
    When Alice casts "Doomwake Giant"
    And the stack resolves
    Then Carol has 1 "Savannah Lions" in graveyard
    When Alice casts "Dark Heart of the Wood"
    And the stack resolves
    Then Bob has 1 "Grizzly Bears" in graveyard

  @answered @model-labelled @proves:doomwake-giant
  Scenario: After Alice casts Doomwake Giant and Alice casts Savannah Lions, Zombie Token is 2/2
    Given Alice controls 4 "Swamp", "Plains", "Forest"
    And Alice has "Doomwake Giant", "Savannah Lions", "Animate Land" in hand
    And Bob controls "Zombie Token of Moan of the Unhallowed", "Darksteel Citadel"
    When Alice casts "Doomwake Giant"
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
    When the game advances to Alice's precombat main phase
    And Alice casts "Savannah Lions"
    And the stack resolves
    Then "Zombie Token" is 2/2
