Feature: Urza's Tower

  @answered @model-labelled @proves:urzas-tower
  Scenario: After Alice taps Urza's Tower for {C}, Alice has {C} in her mana pool
    Given Alice controls "Urza's Tower", "Urza's Power Plant"
    And Bob controls "Urza's Mine"
    Then Alice can tap "Urza's Tower" for {C}
    When Alice taps "Urza's Tower" for {C}
    Then Bob has no mana in his mana pool
    And "Urza's Tower" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:urzas-tower
  Scenario: Alice can tap Urza's Tower for {C}{C}{C}
    Given Alice controls "Urza's Tower", "Urza's Mine", "Urza's Power Plant"
    Then Alice can tap "Urza's Tower" for {C}{C}{C}

  @answered @model-labelled @proves:urzas-tower
  Scenario: Alice can tap Urza's Tower for {C}
    Given Alice controls "Urza's Tower", "Urza's Mine"
    And Bob controls "Urza's Power Plant"
    Then Alice can tap "Urza's Tower" for {C}
