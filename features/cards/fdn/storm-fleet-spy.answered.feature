Feature: Storm Fleet Spy

  @answered @model-labelled @proves:storm-fleet-spy
  Scenario: After Alice casts Storm Fleet Spy, Bob has 0 cards in hand
    Given Alice controls 3 "Island", "Grizzly Bears"
    And Alice has "Storm Fleet Spy" in hand
    When Alice attacks with "Grizzly Bears"
    And combat ends
    And Alice casts "Storm Fleet Spy"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:storm-fleet-spy
  Scenario: After Alice casts Storm Fleet Spy, Alice has 1 cards in hand by Alice's precombat main phase
    Given Alice controls 3 "Island"
    And Alice has "Storm Fleet Spy" in hand
    When Alice casts "Storm Fleet Spy"
    And the top of the stack resolves
    Then "Storm Fleet Spy" triggered 0 times
    When the game advances to Alice's precombat main phase
    Then Alice has 1 cards in hand
