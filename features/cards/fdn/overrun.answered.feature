Feature: Overrun

  @answered @model-labelled @proves:overrun
  Scenario: After Alice casts Overrun, Grizzly Bears is 2/2 by Alice's upkeep
    Given Alice controls 5 "Forest", "Grizzly Bears"
    And Alice has "Overrun" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Overrun"
    And the stack resolves
    Then "Grizzly Bears" is 5/5
    And "Forest" does not have trample
    And "Savannah Lions" is 2/1
    And "Grizzly Bears" has trample
    When the game advances to Alice's upkeep
    Then "Grizzly Bears" is 2/2
