Feature: Electroduplicate

  @proves:electroduplicate
  Scenario: A copy that outlives its turn is sacrificed in an opponent's end step
    Given Alice controls "Grizzly Bears", 3 "Mountain", 6 "Island"
    And Alice has "Electroduplicate", "Time Stop" in hand
    When Alice casts "Electroduplicate" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Time Stop"
    And the game advances to Bob's postcombat main phase
    Then Alice controls 2 "Grizzly Bears"
    When the turn ends
    Then Alice controls 1 "Grizzly Bears"
