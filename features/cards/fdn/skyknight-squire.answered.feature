Feature: Skyknight Squire

  @answered @model-labelled @proves:skyknight-squire
  Scenario: After Alice casts Skyknight Squire and Alice casts Hill Giant, Skyknight Squire does not have flying
    Given Alice controls 2 "Plains", 4 "Forest", 4 "Mountain"
    And Alice has "Skyknight Squire", "Giant Spider", "Hill Giant" in hand
    When Alice casts "Skyknight Squire"
    And the stack resolves
    And Alice casts "Giant Spider"
    And the stack resolves
    Then "Skyknight Squire" is 2/2
    When Alice casts "Hill Giant"
    And the stack resolves
    Then "Skyknight Squire" does not have flying

  @answered @model-labelled @proves:skyknight-squire
  Scenario: Skyknight Squire is a Knight
    Given Alice controls "Skyknight Squire", "Saproling Token of Sprout"
    And "Skyknight Squire" has 3 +1/+1 counters
    Then "Skyknight Squire" has flying
    And "Saproling Token" does not have flying
    And "Skyknight Squire" is a Knight

  @answered @model-labelled @proves:skyknight-squire
  Scenario: Skyknight Squire does not have flying
    Given Alice controls "Skyknight Squire"
    And "Skyknight Squire" has 1 +1/+1 counter
    And "Skyknight Squire" has 2 time counters
    Then "Skyknight Squire" does not have flying

  @answered @model-labelled @proves:skyknight-squire
  Scenario: After Bob casts Savannah Lions, Skyknight Squire is 1/1
    Given it is Bob's precombat main phase
    And Alice controls "Skyknight Squire"
    And Bob controls "Plains"
    And Bob has "Savannah Lions" in hand
    When Bob casts "Savannah Lions"
    And the stack resolves
    Then "Skyknight Squire" is 1/1

  @answered @model-labelled @proves:skyknight-squire
  Scenario: After Alice casts Holy Strength targeting Skyknight Squire, Skyknight Squire is 2/3
    Given Alice controls "Skyknight Squire", "Plains"
    And Alice has "Holy Strength" in hand
    When Alice casts "Holy Strength" targeting "Skyknight Squire"
    And the stack resolves
    Then "Skyknight Squire" is 2/3
