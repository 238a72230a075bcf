Feature: Overprotect

  @answered @model-labelled @proves:overprotect
  Scenario: After Alice casts Overprotect targeting Grizzly Bears, Grizzly Bears is 2/2 by Bob's upkeep
    Given Alice controls 2 "Forest", "Grizzly Bears"
    And Alice has "Overprotect" in hand
    And Bob controls "Goblin Token of Dragon Fodder"
    Then Alice cannot cast "Overprotect" targeting "Forest"
    And Alice cannot cast "Overprotect" targeting "Goblin Token"
    And Alice can cast "Overprotect" targeting "Grizzly Bears"
    When Alice casts "Overprotect" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 5/5
    And "Grizzly Bears" has hexproof
    And "Grizzly Bears" has trample
    And "Grizzly Bears" has indestructible
    When the game advances to Bob's upkeep
    Then "Grizzly Bears" is 2/2
