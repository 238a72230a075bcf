Feature: Shore Up

  @answered @model-labelled @proves:shore-up
  Scenario: After Alice casts Shore Up targeting Alice's Hill Giant, Alice's Hill Giant is 3/3 by Alice's precombat main phase
    Given Alice controls "Island", tapped "Hill Giant", tapped "Grizzly Bears"
    And Alice has "Shore Up" in hand
    And Bob controls "Hill Giant"
    Then Alice cannot cast "Shore Up" targeting "Island"
    And Alice cannot cast "Shore Up" targeting Bob's "Hill Giant"
    And Alice can cast "Shore Up" targeting Alice's "Hill Giant"
    When Alice casts "Shore Up" targeting Alice's "Hill Giant"
    And the stack resolves
    Then Alice's "Hill Giant" is 4/4
    And Alice controls 1 tapped creature
    And "Grizzly Bears" is 2/2
    And Alice's "Hill Giant" has hexproof
    When the game advances to Alice's precombat main phase
    Then Alice's "Hill Giant" is 3/3
