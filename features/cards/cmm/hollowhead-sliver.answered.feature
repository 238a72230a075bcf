Feature: Hollowhead Sliver

  @answered @model-labelled @proves:hollowhead-sliver
  Scenario: After Alice activates Hollowhead Sliver, Bob has 1 cards in hand
    Given Alice controls "Hollowhead Sliver"
    And Alice has "Greed" in hand
    And Bob controls "Metallic Sliver"
    And Bob has "Hill Giant" in hand
    Then Alice can activate "Hollowhead Sliver"
    When Alice activates "Hollowhead Sliver"
    Then Bob cannot activate "Metallic Sliver"
    And Alice has 1 "Greed" in graveyard
    When the stack resolves
    Then Alice has 1 cards in hand
    And "Hollowhead Sliver" is tapped
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:hollowhead-sliver
  Scenario: Alice cannot activate ability 3 of Firdoch Core
    Given Alice controls "Hollowhead Sliver", "Firdoch Core"
    And Alice has "Grizzly Bears" in hand
    Then Alice cannot activate ability 3 of "Firdoch Core"

  @answered @model-labelled @proves:hollowhead-sliver
  Scenario: After Alice casts Hollowhead Sliver, Alice cannot activate Grizzly Bears
    Given Alice controls 3 "Mountain", "Grizzly Bears"
    And Alice has "Hollowhead Sliver", "Boomerang" in hand
    When Alice casts "Hollowhead Sliver"
    And the top of the stack resolves
    Then Alice cannot activate "Grizzly Bears"
