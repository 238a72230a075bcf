Feature: Gnarlback Rhino

  @answered @model-labelled @proves:gnarlback-rhino
  Scenario: After Alice casts Gnarlback Rhino and Alice casts Utter End, Bob has 0 cards in hand
    Given Alice controls 4 "Forest", 3 "Plains", "Swamp"
    And Alice has "Gnarlback Rhino", "Utter End" in hand
    When Alice casts "Gnarlback Rhino"
    And the stack resolves
    Then "Gnarlback Rhino" has trample
    When Alice casts "Utter End" targeting "Gnarlback Rhino"
    And the top of the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand
    And Alice has priority

  @answered @model-labelled @proves:gnarlback-rhino
  Scenario: After Alice casts Gnarlback Rhino and Alice casts Giant Growth, Alice has 0 cards in hand
    Given Alice controls 5 "Forest", "Savannah Lions"
    And Alice has "Gnarlback Rhino", "Giant Growth" in hand
    When Alice casts "Gnarlback Rhino"
    And the stack resolves
    And Alice casts "Giant Growth" targeting "Savannah Lions"
    And the stack resolves
    Then Alice has 0 cards in hand

  @answered @model-labelled @proves:gnarlback-rhino
  Scenario: After Alice casts Gnarlback Rhino and Bob casts Shock, Alice has 0 cards in hand
    Given Alice controls 4 "Forest"
    And Alice has "Gnarlback Rhino" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Gnarlback Rhino"
    And the stack resolves
    And Bob casts "Shock" targeting "Gnarlback Rhino"
    And the stack resolves
    Then Alice has 0 cards in hand
