Feature: Chandra, Flameshaper

  @proves:chandra-flameshaper
  Scenario: A copy that outlives its turn is sacrificed in an opponent's end step
    Given Alice controls "Chandra, Flameshaper", "Grizzly Bears", 6 "Island"
    And Alice has "Time Stop" in hand
    When Alice activates ability 2 of "Chandra, Flameshaper" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Time Stop"
    And the game advances to Bob's postcombat main phase
    Then Alice controls 2 "Grizzly Bears"
    When the turn ends
    Then Alice controls 1 "Grizzly Bears"
