Feature: Mortify

  @answered @model-labelled @proves:mortify
  Scenario: After Alice casts Mortify targeting Grizzly Bears, Alice has 1 Holy Strength in graveyard
    Given Alice controls 2 "Plains", "Swamp", "Holy Strength"
    And Alice has "Mortify" in hand
    And Bob controls "Grizzly Bears"
    And "Holy Strength" is attached to "Grizzly Bears"
    Then Alice cannot cast "Mortify" targeting "Plains"
    And Alice can cast "Mortify" targeting "Holy Strength"
    And Alice can cast "Mortify" targeting "Grizzly Bears"
    When Alice casts "Mortify" targeting "Grizzly Bears"
    And the stack resolves
    Then Alice has 1 "Holy Strength" in graveyard
