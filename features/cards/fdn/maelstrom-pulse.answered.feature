Feature: Maelstrom Pulse

  @answered @model-labelled @proves:maelstrom-pulse
  Scenario: After Alice casts Maelstrom Pulse targeting Craw Wurm, Alice controls 2 Swamp
    Given Alice controls 2 "Swamp", "Forest", 2 "Craw Wurm"
    And Alice has "Maelstrom Pulse" in hand
    Then Alice cannot cast "Maelstrom Pulse" targeting "Swamp"
    When Alice casts "Maelstrom Pulse" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 2 "Craw Wurm" in graveyard
    And Alice controls 2 "Swamp"
