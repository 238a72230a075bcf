Feature: Reanimate

  @answered @model-labelled @proves:reanimate
  Scenario: After Alice casts Reanimate targeting Grizzly Bears in graveyard, Bob has 20 life
    Given Alice controls "Swamp"
    And Alice has "Reanimate" in hand
    And Alice has "Seal of Removal", "Craw Wurm" in graveyard
    And Bob has "Grizzly Bears" in graveyard
    Then Alice cannot cast "Reanimate" targeting "Seal of Removal" in graveyard
    And Alice can cast "Reanimate"
    When Alice casts "Reanimate" targeting "Grizzly Bears" in graveyard
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"
    And Alice has 18 life
    And Alice has 1 "Craw Wurm" in graveyard
    And Bob has 20 life
