Feature: Broken Wings

  @answered @model-labelled @proves:broken-wings
  Scenario: After Alice casts Broken Wings targeting Air Elemental, Alice has 1 Air Elemental in graveyard
    Given Alice controls 3 "Forest", "Circle of Protection: Red", "Air Elemental"
    And Alice has "Broken Wings" in hand
    And Bob controls "Grizzly Bears", "Firdoch Core"
    Then Alice cannot cast "Broken Wings" targeting "Grizzly Bears"
    And Alice can cast "Broken Wings" targeting "Firdoch Core"
    And Alice can cast "Broken Wings" targeting "Circle of Protection: Red"
    And Alice can cast "Broken Wings" targeting "Air Elemental"
    When Alice casts "Broken Wings" targeting "Air Elemental"
    And the stack resolves
    Then Alice has 1 "Air Elemental" in graveyard
