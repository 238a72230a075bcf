Feature: Sliver Gravemother

  @proves:sliver-gravemother
  Scenario: Its controller may have two of a legendary Sliver
    Given Alice controls "Sliver Gravemother", 2 "Plains", "Island", "Swamp", "Mountain", "Forest"
    And Alice has "Sliver Gravemother" in hand
    When Alice casts "Sliver Gravemother"
    And the stack resolves
    Then Alice has priority
    And Alice controls 2 "Sliver Gravemother"

  @proves:sliver-gravemother
  Scenario: Other legends are still one of a kind
    Given Alice controls "Sliver Gravemother", "Isamaru, Hound of Konda", "Plains"
    And Alice has "Isamaru, Hound of Konda" in hand
    When Alice casts "Isamaru, Hound of Konda"
    And the stack resolves
    Then Alice is asked "choose"

  @proves:sliver-gravemother
  Scenario: An opponent's legendary Slivers are still one of a kind
    Given it is Bob's precombat main phase
    And Alice controls "Sliver Gravemother"
    And Bob controls "Sliver Queen", "Plains", "Island", "Swamp", "Mountain", "Forest"
    And Bob has "Sliver Queen" in hand
    When Bob casts "Sliver Queen"
    And the stack resolves
    Then Bob is asked "choose"

  @proves:sliver-gravemother
  Scenario: Only Sliver creature cards have encore, for their mana value
    Given Alice controls "Sliver Gravemother", 3 "Forest"
    And Alice has "Muscle Sliver", "Grizzly Bears", "Firdoch Core" in graveyard
    Then "Grizzly Bears" in graveyard does not have encore
    And "Firdoch Core" in graveyard does not have encore
    When Alice uses encore of "Muscle Sliver" in graveyard
    And the stack resolves
    Then Alice controls 2 tapped lands

  @proves:sliver-gravemother
  Scenario: Its own encore costs five
    Given Alice controls 5 "Forest"
    And Alice has "Sliver Gravemother" in graveyard
    Then Alice can use encore of "Sliver Gravemother" in graveyard
    When Alice uses encore of "Sliver Gravemother" in graveyard
    And the stack resolves
    Then Alice controls 5 tapped lands
