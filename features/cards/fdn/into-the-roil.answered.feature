Feature: Into the Roil

  @answered @model-labelled @proves:into-the-roil
  Scenario: After Alice casts Into the Roil using kicker targeting Grizzly Bears, Alice controls 4 tapped lands
    Given Alice controls 4 "Island"
    And Alice has "Into the Roil" in hand
    And Bob controls "Grizzly Bears"
    Then Alice can cast "Into the Roil" using kicker targeting "Grizzly Bears"
    And Alice cannot cast "Into the Roil" using kicker targeting "Island"
    When Alice casts "Into the Roil" using kicker targeting "Grizzly Bears"
    And the stack resolves
    Then Bob has 1 cards in hand
    And Alice has 1 cards in hand
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:into-the-roil
  Scenario: After Alice casts Into the Roil targeting Craw Wurm, Alice has 1 cards in hand
    Given Alice controls 2 "Island", "Craw Wurm"
    And Alice has "Into the Roil" in hand
    When Alice casts "Into the Roil" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 1 cards in hand
