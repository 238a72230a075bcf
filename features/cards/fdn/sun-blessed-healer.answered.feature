Feature: Sun-Blessed Healer

  @answered @model-labelled @proves:sun-blessed-healer
  Scenario: Sun-Blessed Healer has lifelink
    Given Alice controls "Sun-Blessed Healer"
    Then "Sun-Blessed Healer" has kicker
    And "Sun-Blessed Healer" has lifelink

  @answered @model-labelled @proves:sun-blessed-healer
  Scenario: After Alice casts Sun-Blessed Healer using kicker, Alice controls 4 tapped lands
    Given Alice controls 4 "Plains"
    And Alice has "Sun-Blessed Healer" in hand
    And Alice has "Grizzly Bears" in graveyard
    Then Alice can cast "Sun-Blessed Healer" using kicker
    When Alice casts "Sun-Blessed Healer" using kicker
    And the stack resolves
    Then Alice controls 1 "Grizzly Bears"
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:sun-blessed-healer
  Scenario: After Alice casts Sun-Blessed Healer using kicker, Alice has 1 Firdoch Core in graveyard
    Given Alice controls 4 "Plains"
    And Alice has "Sun-Blessed Healer" in hand
    And Alice has "Firdoch Core" in graveyard
    When Alice casts "Sun-Blessed Healer" using kicker
    And the stack resolves
    Then Alice has 1 "Firdoch Core" in graveyard

  @answered @model-labelled @proves:sun-blessed-healer
  Scenario: After Alice casts Sun-Blessed Healer using kicker, Alice cannot answer target with Watchwolf in graveyard
    Given Alice controls 4 "Plains", "Walking Corpse", "Forest"
    And Alice has "Sun-Blessed Healer", "Giant Growth" in hand
    And Alice has "Grizzly Bears", "Bonesplitter" in graveyard
    And Bob has "Watchwolf" in graveyard
    When Alice casts "Giant Growth" targeting "Walking Corpse"
    And the stack resolves
    And Alice casts "Sun-Blessed Healer" using kicker
    And the stack resolves
    Then Alice cannot answer "target" with "Giant Growth" in graveyard
    And Alice cannot answer "target" with "Watchwolf" in graveyard

  @answered @model-labelled @proves:sun-blessed-healer
  Scenario: After Alice casts Sun-Blessed Healer using kicker, Alice has 1 Dryad Arbor in graveyard
    Given Alice controls 4 "Plains"
    And Alice has "Sun-Blessed Healer" in hand
    And Alice has "Dryad Arbor" in graveyard
    When Alice casts "Sun-Blessed Healer" using kicker
    And the stack resolves
    Then Alice has 1 "Dryad Arbor" in graveyard

  @answered @model-labelled @proves:sun-blessed-healer
  Scenario: After Alice casts Sun-Blessed Healer, Sun-Blessed Healer triggered 0 times
    Given Alice controls 2 "Plains"
    And Alice has "Sun-Blessed Healer" in hand
    When Alice casts "Sun-Blessed Healer"
    And the top of the stack resolves
    Then "Sun-Blessed Healer" triggered 0 times
