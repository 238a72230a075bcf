Feature: Heartfire Immolator

  @answered @model-labelled @proves:heartfire-immolator
  Scenario: After Alice activates Heartfire Immolator targeting Jace Beleren, Alice controls 1 tapped land
    Given Alice controls "Heartfire Immolator", "Mountain", "Jace Beleren"
    Then Alice can activate "Heartfire Immolator" targeting "Jace Beleren"
    And "Heartfire Immolator" has prowess
    And Alice cannot activate "Heartfire Immolator" targeting "Mountain"
    And Alice can activate "Heartfire Immolator" targeting "Heartfire Immolator"
    When Alice activates "Heartfire Immolator" targeting "Jace Beleren"
    Then Alice has 1 "Heartfire Immolator" in graveyard
    When the stack resolves
    Then "Jace Beleren" has 1 loyalty counters
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:heartfire-immolator
  Scenario: After Alice activates Heartfire Immolator targeting Air Elemental, Air Elemental has 2 damage
    Given Alice controls "Heartfire Immolator", "Mountain", "Spidersilk Armor", "Air Elemental"
    When Alice activates "Heartfire Immolator" targeting "Air Elemental"
    And the stack resolves
    Then "Air Elemental" has 2 damage
