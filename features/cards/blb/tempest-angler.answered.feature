Feature: Tempest Angler

  @answered @model-labelled @proves:tempest-angler
  Scenario: After Alice casts Sky Skiff, Tempest Angler is 3/3
    Given Alice controls "Tempest Angler", 2 "Island"
    And Alice has "Sky Skiff" in hand
    When Alice casts "Sky Skiff"
    And the stack resolves
    Then "Tempest Angler" is 3/3

  @answered @model-labelled @proves:tempest-angler
  Scenario: After Alice casts Tempest Angler and Bob casts Giant Growth, Tempest Angler is 5/5
    Given Alice controls 6 "Mountain"
    And Alice has "Tempest Angler", "Wall of Stone" in hand
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Alice casts "Tempest Angler"
    And the stack resolves
    And Alice casts "Wall of Stone"
    And Bob casts "Giant Growth" targeting "Tempest Angler"
    And the stack resolves
    Then "Tempest Angler" is 5/5
