Feature: Kozilek's Predator

  @answered @model-labelled @proves:kozileks-predator
  Scenario: After Alice casts Kozilek's Predator and Alice taps Eldrazi Spawn Token for {C}, Alice has {C} in her mana pool
    Given Alice controls 4 "Forest"
    And Alice has "Kozilek's Predator" in hand
    When Alice casts "Kozilek's Predator"
    And the stack resolves
    Then Alice controls 2 "Eldrazi Spawn Token"
    And Alice can tap "Eldrazi Spawn Token" for {C}
    And Alice's "Eldrazi Spawn Token" is 0/1
    And Bob controls no "Eldrazi Spawn Token"
    When Alice taps "Eldrazi Spawn Token" for {C}
    Then Bob has no mana in his mana pool
    And Alice controls 1 "Eldrazi Spawn Token"
    And Alice has {C} in her mana pool
