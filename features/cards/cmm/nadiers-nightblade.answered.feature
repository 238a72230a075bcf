Feature: Nadier's Nightblade

  @answered @model-labelled @proves:nadiers-nightblade
  Scenario: After Alice casts Utter End targeting Goblin Token, Carol has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Nadier's Nightblade", "Goblin Token of Dragon Fodder", 3 "Plains", "Swamp"
    And Alice has "Utter End" in hand
    When Alice casts "Utter End" targeting "Goblin Token"
    And the stack resolves
    Then Bob has 19 life
    And Alice has 21 life
    And Carol has 19 life

  @answered @model-labelled @proves:nadiers-nightblade
  Scenario: After Alice casts Utter End targeting Holy Strength, Alice has 20 life
    Given Alice controls "Nadier's Nightblade", "Holy Strength", 3 "Plains", "Swamp"
    And Alice has "Utter End" in hand
    And "Holy Strength" is attached to "Nadier's Nightblade"
    When Alice casts "Utter End" targeting "Holy Strength"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:nadiers-nightblade
  Scenario: After Bob casts Utter End targeting Goblin Token, Alice has 20 life
    Given Alice controls "Nadier's Nightblade"
    And Bob controls "Goblin Token of Dragon Fodder", 3 "Plains", "Swamp"
    And Bob has "Utter End" in hand
    When Bob casts "Utter End" targeting "Goblin Token"
    And the stack resolves
    Then Alice has 20 life
