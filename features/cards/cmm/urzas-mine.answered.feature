Feature: Urza's Mine

  @answered @model-labelled @proves:urzas-mine
  Scenario: After Alice taps Urza's Mine for {C}, Alice has {C} in her mana pool
    Given Alice controls "Urza's Mine", "Urza's Tower"
    And Bob controls "Urza's Power Plant"
    Then Alice can tap "Urza's Mine" for {C}
    When Alice taps "Urza's Mine" for {C}
    Then Bob has no mana in his mana pool
    And "Urza's Mine" is tapped
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:urzas-mine
  Scenario: After Alice plays Urza's Mine, Alice can tap Urza's Mine for {C}{C}
    Given Alice controls "Urza's Power Plant", "Urza's Tower"
    And Alice has "Urza's Mine" in hand
    When Alice plays "Urza's Mine"
    Then Alice can tap "Urza's Mine" for {C}{C}

  @answered @model-labelled @proves:urzas-mine
  Scenario: After Alice plays Urza's Mine, Alice can tap Urza's Mine for {C}
    Given Alice controls "Urza's Power Plant"
    And Alice has "Urza's Mine" in hand
    And Bob controls "Urza's Tower"
    When Alice plays "Urza's Mine"
    Then Alice can tap "Urza's Mine" for {C}
