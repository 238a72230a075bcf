Feature: Living Lightning

  @answered @model-labelled @proves:living-lightning
  Scenario: After Bob casts Murder targeting Living Lightning, Alice has 1 Giant Growth in hand
    Given Alice controls "Living Lightning"
    And Alice has "Giant Growth", "Shock" in graveyard
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    And Bob has "Lava Spike" in graveyard
    When Bob casts "Murder" targeting "Living Lightning"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Murder" in graveyard
    And Alice cannot answer "target" with "Living Lightning" in graveyard
    And Alice cannot answer "target" with "Lava Spike" in graveyard
    When Alice answers "target" with "Giant Growth" in graveyard
    Then Alice has 1 "Giant Growth" in hand

  @answered @model-labelled @proves:living-lightning
  Scenario: After Alice casts Murder targeting Living Lightning, Alice is asked target
    Given Alice controls "Living Lightning", 3 "Swamp"
    And Alice has "Murder" in hand
    And Alice has "Sacred Nectar" in graveyard
    When Alice casts "Murder" targeting "Living Lightning"
    And the stack resolves
    Then Alice is asked "target"
