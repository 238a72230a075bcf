Feature: Urza's Power Plant

  @answered @model-labelled @proves:urzas-power-plant
  Scenario: After Alice taps Urza's Power Plant for {C}, Alice has {C} in her mana pool
    Given Alice controls "Urza's Power Plant", "Urza's Mine"
    And Bob controls "Urza's Tower"
    Then Alice can tap "Urza's Power Plant" for {C}
    When Alice taps "Urza's Power Plant" for {C}
    Then Bob has no mana in his mana pool
    And "Urza's Power Plant" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:urzas-power-plant
  Scenario: Alice can tap Urza's Power Plant for {C}
    Given Alice controls "Urza's Power Plant", "Urza's Tower"
    And Bob controls "Urza's Mine"
    Then Alice can tap "Urza's Power Plant" for {C}

  @answered @model-labelled @proves:urzas-power-plant
  Scenario: Alice can tap Urza's Power Plant for {C}{C}
    Given Alice controls "Urza's Power Plant", "Urza's Mine", "Urza's Tower"
    Then Alice can tap "Urza's Power Plant" for {C}{C}
