Feature: Stab

  @answered @model-labelled @proves:stab
  Scenario: After Alice casts Stab targeting Hill Giant, Hill Giant is 3/3 by Alice's precombat main phase
    Given Alice controls "Swamp", "Hill Giant"
    And Alice has "Stab" in hand
    Then Alice cannot cast "Stab" targeting "Swamp"
    When Alice casts "Stab" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 1/1
    And Alice controls 1 "Hill Giant"
    When the game advances to Alice's precombat main phase
    Then "Hill Giant" is 3/3
