Feature: Phantasmal Terrain

  @proves:phantasmal-terrain @cr:305.7
  Scenario: The land has the chosen type and its mana, in place of its own
    Given Alice controls 2 "Island"
    And Alice has "Phantasmal Terrain" in hand
    And Bob controls "Taiga", "Plains", "Grizzly Bears"
    Then Alice cannot cast "Phantasmal Terrain" targeting "Grizzly Bears" because of target
    And Alice can cast "Phantasmal Terrain" targeting "Island"
    When Alice casts "Phantasmal Terrain" targeting "Taiga"
    And the stack resolves
    And Alice answers "type" with "Swamp"
    Then "Taiga" is a Swamp
    And "Taiga" is not a Forest
    And "Plains" is not a Swamp
    And Bob can tap "Taiga" for {B}
    And Bob cannot tap "Taiga" for {R}

  @proves:phantasmal-terrain @ruling
  Scenario: A snow land stays snow
    Given Alice controls 2 "Island"
    And Alice has "Phantasmal Terrain" in hand
    And Bob controls "Snow-Covered Mountain"
    And Alice has "Forest" in hand
    When Alice casts "Phantasmal Terrain" targeting "Snow-Covered Mountain"
    And the stack resolves
    And Alice answers "type" with "Island"
    And Alice plays "Forest"
    Then "Snow-Covered Mountain" is a snow Island

  @proves:phantasmal-terrain @cr:614.1c
  Scenario: The type is chosen before it is on the battlefield
    Given Alice controls 2 "Island"
    And Alice has "Phantasmal Terrain" in hand
    And Bob controls "Forest"
    When Alice casts "Phantasmal Terrain" targeting "Forest"
    And the top of the stack resolves
    Then Alice is asked "type"
    When Alice answers "type" with "Swamp"
    Then the stack is empty
    And "Forest" is a Swamp
