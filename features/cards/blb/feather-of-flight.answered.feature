Feature: Feather of Flight

  @answered @model-labelled @proves:feather-of-flight
  Scenario: After Alice casts Feather of Flight targeting Grizzly Bears, Bob has 0 cards in hand
    Given Alice controls 2 "Plains"
    And Alice has "Feather of Flight" in hand
    And Bob controls "Grizzly Bears"
    Then Alice cannot cast "Feather of Flight" targeting "Plains"
    And Alice can cast "Feather of Flight" targeting "Grizzly Bears"
    When Alice casts "Feather of Flight" targeting "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 3/2
    And Alice has 1 cards in hand
    And "Feather of Flight" has flash
    And "Grizzly Bears" has flying
    And Bob has 0 cards in hand
