Feature: Dauntless Veteran

  @answered @model-labelled @proves:dauntless-veteran
  Scenario: After Alice attacks with Dauntless Veteran, Dauntless Veteran is 2/2 by Bob's precombat main phase
    Given Alice controls "Dauntless Veteran"
    And Bob controls "Grizzly Bears"
    When Alice attacks with "Dauntless Veteran"
    And the stack resolves
    Then "Dauntless Veteran" is 3/3
    And "Grizzly Bears" is 2/2
    When the game advances to Bob's precombat main phase
    Then "Dauntless Veteran" is 2/2

  @answered @model-labelled @proves:dauntless-veteran
  Scenario: After Alice attacks with Dauntless Veteran, Hill Giant and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls "Dauntless Veteran", "Hill Giant", "Darksteel Citadel", "Forest"
    And Alice has "Animate Land" in hand
    When Alice attacks with "Dauntless Veteran", "Hill Giant"
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
