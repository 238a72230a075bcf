Feature: Ghitu Lavarunner

  @answered @model-labelled @proves:ghitu-lavarunner
  Scenario: Ghitu Lavarunner has haste
    Given Alice controls "Ghitu Lavarunner"
    And Alice has 2 "Reach Through Mists" in graveyard
    Then "Ghitu Lavarunner" is 2/2
    And "Ghitu Lavarunner" has haste

  @answered @model-labelled @proves:ghitu-lavarunner
  Scenario: Ghitu Lavarunner is 1/2
    Given Alice controls "Ghitu Lavarunner"
    And Alice has "Lava Spike" in graveyard
    And Bob has "Sacred Nectar", "Giant Growth" in graveyard
    Then "Ghitu Lavarunner" is 1/2

  @answered @model-labelled @proves:ghitu-lavarunner
  Scenario: Ghitu Lavarunner is 2/2
    Given Alice controls "Ghitu Lavarunner"
    And Alice has "Sacred Nectar", "Giant Growth" in graveyard
    Then "Ghitu Lavarunner" is 2/2

  @answered @model-labelled @proves:ghitu-lavarunner
  Scenario: Ghitu Lavarunner is 1/2 (2)
    Given Alice controls "Ghitu Lavarunner"
    And Alice has "Island", "Sacred Nectar" in graveyard
    Then "Ghitu Lavarunner" is 1/2
