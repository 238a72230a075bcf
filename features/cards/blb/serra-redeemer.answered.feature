Feature: Serra Redeemer

  @answered @model-labelled @proves:serra-redeemer
  Scenario: After Bob casts Grizzly Bears, Grizzly Bears is 2/2
    Given Alice controls "Serra Redeemer", 3 "Swamp", "Forest"
    And Alice has "Giant Spider" in hand
    And Bob controls 2 "Forest"
    And Bob has "Grizzly Bears" in hand
    Then "Serra Redeemer" has flying
    When Alice casts "Giant Spider"
    And the game advances to Bob's precombat main phase
    Then "Giant Spider" is 4/6
    When Bob casts "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:serra-redeemer
  Scenario: After Alice casts Hill Giant, Hill Giant is 3/3
    Given Alice controls "Serra Redeemer", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 3/3

  @answered @model-labelled @proves:serra-redeemer
  Scenario: After Alice casts Serra Redeemer, Serra Redeemer is 2/4
    Given Alice controls 5 "Plains"
    And Alice has "Serra Redeemer" in hand
    When Alice casts "Serra Redeemer"
    And the stack resolves
    Then "Serra Redeemer" is 2/4

  @answered @model-labelled @proves:serra-redeemer
  Scenario: After Alice casts Serra Redeemer and Alice casts Bonesplitter, Bonesplitter has no +1/+1 counters
    Given Alice controls 6 "Plains"
    And Alice has "Serra Redeemer", "Bonesplitter" in hand
    When Alice casts "Serra Redeemer"
    And the stack resolves
    And Alice casts "Bonesplitter"
    And the stack resolves
    Then "Bonesplitter" has no +1/+1 counters
