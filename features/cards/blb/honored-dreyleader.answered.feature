Feature: Honored Dreyleader

  @answered @model-labelled @proves:honored-dreyleader
  Scenario: After Alice casts Honored Dreyleader and Alice casts Firdoch Core, Honored Dreyleader is 4/4
    Given Alice controls 5 "Forest", "Firdoch Core", "Food Token of Bake into a Pie"
    And Alice has "Honored Dreyleader", "Firdoch Core" in hand
    And Bob controls "Ice Cream Kitty"
    When Alice casts "Honored Dreyleader"
    And the stack resolves
    Then "Honored Dreyleader" has trample
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then "Honored Dreyleader" is 4/4

  @answered @model-labelled @proves:honored-dreyleader
  Scenario: After Bob casts Firdoch Core, Honored Dreyleader is 1/1
    Given it is Bob's precombat main phase
    And Alice controls "Honored Dreyleader"
    And Bob controls 3 "Forest"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the stack resolves
    Then "Honored Dreyleader" is 1/1

  @answered @model-labelled @proves:honored-dreyleader
  Scenario: After Bob casts Ice Cream Kitty, Honored Dreyleader is 1/1
    Given it is Bob's precombat main phase
    And Alice controls "Honored Dreyleader"
    And Bob controls 2 "Forest"
    And Bob has "Ice Cream Kitty" in hand
    When Bob casts "Ice Cream Kitty"
    And the stack resolves
    Then "Honored Dreyleader" is 1/1

  @answered @model-labelled @proves:honored-dreyleader
  Scenario: After Alice casts Honored Dreyleader and Alice casts Strike It Rich, Honored Dreyleader is 2/2
    Given Alice controls 3 "Forest", "Firdoch Core"
    And Alice has "Honored Dreyleader", "Strike It Rich" in hand
    And Bob controls "Frog-Squirrels"
    When Alice casts "Honored Dreyleader"
    And the stack resolves
    And Alice casts "Strike It Rich"
    And the stack resolves
    Then "Honored Dreyleader" is 2/2

  @answered @model-labelled @proves:honored-dreyleader
  Scenario: After Alice casts Bake into a Pie targeting Grizzly Bears, Honored Dreyleader is 2/2
    Given Alice controls "Honored Dreyleader", "Firdoch Core", 2 "Forest", "Swamp", "Grizzly Bears"
    And Alice has "Bake into a Pie" in hand
    When Alice casts "Bake into a Pie" targeting "Grizzly Bears"
    And the top of the stack resolves
    And the top of the stack resolves
    Then "Honored Dreyleader" is 2/2

  @answered @model-labelled @proves:honored-dreyleader
  Scenario: After Alice casts Honored Dreyleader, Alice has priority
    Given Alice controls 3 "Forest"
    And Alice has "Honored Dreyleader" in hand
    When Alice casts "Honored Dreyleader"
    And the stack resolves
    Then Alice has priority
