Feature: Pulse Tracker

  @answered @model-labelled @proves:pulse-tracker
  Scenario: After Alice casts Pulse Tracker and Alice attacks Bob with Pulse Tracker, Alice has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Swamp"
    And Alice has "Pulse Tracker" in hand
    When Alice casts "Pulse Tracker"
    And the game advances to Alice's upkeep
    And Alice attacks Bob with "Pulse Tracker"
    And the stack resolves
    Then Carol has 19 life
    And Bob has 19 life
    And Alice has 20 life
    And Alice has priority
