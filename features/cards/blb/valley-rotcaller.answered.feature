Feature: Valley Rotcaller

  @answered @model-labelled @proves:valley-rotcaller
  Scenario: After Alice casts Valley Rotcaller and Alice attacks with Valley Rotcaller, Bob has 18 life
    Given Alice controls "Swamp", "Gutter Skulk", "Firdoch Core"
    And Alice has "Valley Rotcaller" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Valley Rotcaller"
    And the game advances to Alice's upkeep
    Then "Valley Rotcaller" has menace
    When Alice attacks with "Valley Rotcaller"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 18 life
    And Alice has priority

  @answered @model-labelled @proves:valley-rotcaller
  Scenario: After Alice casts Valley Rotcaller and Alice attacks Carol with Valley Rotcaller, Canal Monitor, Carol has 18 life
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Swamp", "Canal Monitor", "Frog-Squirrels"
    And Alice has "Valley Rotcaller" in hand
    When Alice casts "Valley Rotcaller"
    And the game advances to Alice's upkeep
    And Alice attacks Carol with "Valley Rotcaller", "Canal Monitor"
    And the stack resolves
    Then Bob has 18 life
    And Carol has 18 life
    And Alice has priority

  @answered @model-labelled @proves:valley-rotcaller
  Scenario: After Alice attacks with Valley Rotcaller, Alice has 21 life
    Given Alice controls "Valley Rotcaller", "Bartizan Bats"
    When Alice attacks with "Valley Rotcaller"
    And the stack resolves
    Then Alice has 21 life
    And Alice has priority
