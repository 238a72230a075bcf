Feature: Crash of Rhino Beetles

  @answered @model-labelled @proves:crash-of-rhino-beetles
  Scenario: Crash of Rhino Beetles has trample
    Given Alice controls "Crash of Rhino Beetles", 2 "Island", "Wastes", 4 "Swamp", "Taiga", "Plains", "Forest"
    Then "Crash of Rhino Beetles" is 15/15
    And "Crash of Rhino Beetles" has trample

  @answered @model-labelled @proves:crash-of-rhino-beetles
  Scenario: Crash of Rhino Beetles is 5/5
    Given Alice controls "Crash of Rhino Beetles", "Mountain", "Swamp", "Darksteel Citadel", 2 "Plains", 3 "Forest", "Wastes"
    And Bob controls "Forest"
    Then "Crash of Rhino Beetles" is 5/5
