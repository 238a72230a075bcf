Feature: Wastes

  @answered @model-labelled @proves:wastes
  Scenario: After Alice taps Wastes for {C}, Alice controls 1 tapped land
    Given Alice controls "Wastes"
    Then Alice can tap "Wastes" for {C}
    When Alice taps "Wastes" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool
    And Alice controls 1 tapped land
