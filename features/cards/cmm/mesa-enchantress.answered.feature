Feature: Mesa Enchantress

  @answered @model-labelled @proves:mesa-enchantress
  Scenario: After Alice casts Unholy Strength targeting Mesa Enchantress, Bob has 0 cards in hand
    Given Alice controls "Mesa Enchantress", "Swamp"
    And Alice has "Unholy Strength" in hand
    When Alice casts "Unholy Strength" targeting "Mesa Enchantress"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:mesa-enchantress
  Scenario: After Alice casts Giant Growth targeting Mesa Enchantress, Mesa Enchantress triggered 1 time
    Given Alice controls "Mesa Enchantress", 3 "Plains", "Forest"
    And Alice has "Nyxborn Courser", "Giant Growth" in hand
    When Alice casts "Nyxborn Courser"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
    When Alice casts "Giant Growth" targeting "Mesa Enchantress"
    Then "Mesa Enchantress" triggered 1 time
    And Alice has priority

  @answered @model-labelled @proves:mesa-enchantress
  Scenario: After Bob casts Seal of Strength, Mesa Enchantress triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Mesa Enchantress"
    And Bob controls "Forest"
    And Bob has "Seal of Strength" in hand
    When Bob casts "Seal of Strength"
    Then "Mesa Enchantress" triggered 0 times
    And Bob has priority
