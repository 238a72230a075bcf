Feature: Luminous Rebuke

  @answered @model-labelled @proves:luminous-rebuke
  Scenario: After Alice casts Luminous Rebuke targeting Craw Wurm, Bob has 1 Craw Wurm in graveyard
    Given Alice controls 5 "Plains"
    And Alice has "Luminous Rebuke" in hand
    And Bob controls tapped "Craw Wurm"
    Then Alice cannot cast "Luminous Rebuke" targeting "Plains"
    When Alice casts "Luminous Rebuke" targeting "Craw Wurm"
    And the stack resolves
    Then Alice controls 2 tapped lands
    And Bob has 1 "Craw Wurm" in graveyard

  @answered @model-labelled @proves:luminous-rebuke
  Scenario: After Alice casts Luminous Rebuke targeting Grizzly Bears, Alice controls 5 tapped lands
    Given Alice controls 5 "Plains", tapped "Craw Wurm"
    And Alice has "Luminous Rebuke" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Luminous Rebuke" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice controls 5 tapped lands
