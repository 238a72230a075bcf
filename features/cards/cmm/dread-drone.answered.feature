Feature: Dread Drone

  @answered @model-labelled @proves:dread-drone
  Scenario: After Alice casts Dread Drone and Alice taps Eldrazi Spawn Token for {C}, Alice has {C} in her mana pool
    Given Alice controls 5 "Swamp"
    And Alice has "Dread Drone" in hand
    When Alice casts "Dread Drone"
    And the stack resolves
    Then Alice controls 2 "Eldrazi Spawn Token"
    And Alice can tap "Eldrazi Spawn Token" for {C}
    And Alice's "Eldrazi Spawn Token" is 0/1
    And Bob controls no "Eldrazi Spawn Token"
    When Alice taps "Eldrazi Spawn Token" for {C}
    Then Bob has no mana in his mana pool
    And Alice controls 1 "Eldrazi Spawn Token"
    And Alice has {C} in her mana pool
