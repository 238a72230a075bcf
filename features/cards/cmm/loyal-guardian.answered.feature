Feature: Loyal Guardian

  @answered @model-labelled @proves:loyal-guardian
  Scenario: Grizzly Bears is 2/2 by Alice's beginning of combat
    Given it is a Commander game
    And Alice controls "Loyal Guardian", "Isamaru, Hound of Konda"
    And Bob controls "Grizzly Bears"
    And "Isamaru, Hound of Konda" is Alice's commander
    Then "Loyal Guardian" has trample
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then "Loyal Guardian" is 5/5
    And "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:loyal-guardian
  Scenario: Loyal Guardian is 4/4 by Alice's beginning of combat
    Given Alice controls "Loyal Guardian"
    When the game advances to Alice's beginning of combat
    Then "Loyal Guardian" triggered 0 times
    When the game advances to Alice's beginning of combat
    Then "Loyal Guardian" is 4/4

  @answered @model-labelled @proves:loyal-guardian
  Scenario: Plains has no +1/+1 counters by Alice's beginning of combat
    Given it is a Commander game
    And Alice controls "Loyal Guardian", "Jasmine Boreal", "Plains"
    And "Jasmine Boreal" is Alice's commander
    When the game advances to Alice's beginning of combat
    And the top of the stack resolves
    Then "Plains" has no +1/+1 counters

  @answered @model-labelled @proves:loyal-guardian
  Scenario: Loyal Guardian is 4/4 by Alice's beginning of combat (2)
    Given it is a Commander game
    And it is Bob's upkeep
    And Alice controls "Loyal Guardian", "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Alice's commander
    When the game advances to Alice's beginning of combat
    Then "Loyal Guardian" is 4/4
    And Alice has priority

  @answered @model-labelled @proves:loyal-guardian
  Scenario: After Alice casts Loyal Guardian and Bob casts Boomerang, Loyal Guardian is 4/4
    Given it is a Commander game
    And Alice controls 5 "Forest", "Jasmine Boreal"
    And Alice has "Loyal Guardian" in hand
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    And "Jasmine Boreal" is Alice's commander
    When Alice casts "Loyal Guardian"
    And the game advances to Alice's beginning of combat
    And Bob casts "Boomerang" targeting "Jasmine Boreal"
    And the top of the stack resolves
    And Alice answers "may" with yes
    And the top of the stack resolves
    Then "Loyal Guardian" is 4/4
