Feature: Wildborn Preserver

  @answered @model-labelled @proves:wildborn-preserver
  Scenario: After Alice casts Hill Giant, Wildborn Preserver is 6/6
    Given Alice controls "Wildborn Preserver", 4 "Forest", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    Then "Wildborn Preserver" has flash
    And "Wildborn Preserver" has reach
    When Alice casts "Hill Giant"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "x-value"
    And Alice can answer "x-value" with 4
    When Alice answers "x-value" with 4
    Then "Wildborn Preserver" is 6/6

  @answered @model-labelled @proves:wildborn-preserver
  Scenario: After Alice casts Raise the Alarm, Alice is asked may
    Given Alice controls "Wildborn Preserver", 5 "Forest", "Plains"
    And Alice has "Raise the Alarm" in hand
    When Alice casts "Raise the Alarm"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "x-value" with 4
    Then Alice is asked "may"

  @answered @model-labelled @proves:wildborn-preserver
  Scenario: After Alice casts Wildborn Preserver, Alice can decline to attack
    Given Alice controls 2 "Forest"
    And Alice has "Wildborn Preserver" in hand
    When Alice casts "Wildborn Preserver"
    And the top of the stack resolves
    Then Alice can decline to attack

  @answered @model-labelled @proves:wildborn-preserver
  Scenario: After Alice casts Alaborn Trooper, Alice has priority
    Given Alice controls "Wildborn Preserver", 2 "Forest", "Plains", "Island"
    And Alice has "Alaborn Trooper", "Seal of Removal" in hand
    When Alice casts "Seal of Removal"
    And the top of the stack resolves
    Then Alice can cast "Alaborn Trooper"
    When Alice casts "Alaborn Trooper"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:wildborn-preserver
  Scenario: After Bob casts Talrand's Invocation, Wildborn Preserver triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Wildborn Preserver"
    And Bob controls 2 "Forest", 2 "Island"
    And Bob has "Talrand's Invocation" in hand
    When Bob casts "Talrand's Invocation"
    And the top of the stack resolves
    Then "Wildborn Preserver" triggered 0 times
