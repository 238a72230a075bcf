Feature: Sure Strike

  @answered @model-labelled @proves:sure-strike
  Scenario: After Alice casts Sure Strike targeting Hill Giant, Hill Giant is 3/3 by Bob's precombat main phase
    Given Alice controls 2 "Mountain", "Hill Giant"
    And Alice has "Sure Strike" in hand
    Then Alice cannot cast "Sure Strike" targeting "Mountain"
    When Alice casts "Sure Strike" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 6/3
    And "Hill Giant" has first strike
    When the game advances to Bob's precombat main phase
    Then "Hill Giant" is 3/3
