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
