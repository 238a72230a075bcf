Feature: Kindled Fury

  @answered @model-labelled @proves:kindled-fury
  Scenario: After Alice casts Kindled Fury targeting Grizzly Bears, Grizzly Bears is 2/2 by Bob's precombat main phase
    Given Alice controls "Mountain", "Grizzly Bears"
    And Alice has "Kindled Fury" in hand
    Then Alice cannot cast "Kindled Fury" targeting "Mountain"
    When Alice casts "Kindled Fury" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/2
    And "Grizzly Bears" has first strike
    When the game advances to Bob's precombat main phase
    Then "Grizzly Bears" is 2/2
