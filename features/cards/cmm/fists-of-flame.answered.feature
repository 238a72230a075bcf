Feature: Fists of Flame

  @answered @model-labelled @proves:fists-of-flame
  Scenario: After Alice casts Fists of Flame targeting Grizzly Bears, Grizzly Bears is 2/2 by Alice's precombat main phase
    Given Alice controls 2 "Mountain"
    And Alice has "Fists of Flame" in hand
    And Bob controls "Grizzly Bears"
    When the game advances to Alice's precombat main phase
    Then Alice cannot cast "Fists of Flame" targeting "Mountain"
    When Alice casts "Fists of Flame" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 4/2
    And "Grizzly Bears" has trample
    And Bob has 1 cards in hand
    When the game advances to Alice's precombat main phase
    Then "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:fists-of-flame
  Scenario: After Alice casts Fists of Flame targeting Grizzly Bears, Grizzly Bears is 3/2
    Given Alice controls 2 "Mountain"
    And Alice has "Fists of Flame" in hand
    And Bob controls "Grizzly Bears"
    When the game advances to Bob's precombat main phase
    And Alice casts "Fists of Flame" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/2
