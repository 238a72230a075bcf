Feature: Tainted Field

  @answered @model-labelled @proves:tainted-field
  Scenario: After Alice taps Tainted Field for {B} and Alice taps Tainted Field for {C}, Alice has {C} in her mana pool
    Given Alice controls "Tainted Field", "Swamp"
    Then Alice can tap "Tainted Field" for {W}
    And Alice can tap "Tainted Field" for {C}
    And Alice can tap "Tainted Field" for {B}
    When Alice taps "Tainted Field" for {B}
    Then Alice has {B} in her mana pool
    And Alice cannot tap "Tainted Field" for {C}
    When the game advances to Alice's precombat main phase
    And Alice taps "Tainted Field" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:tainted-field
  Scenario: Alice cannot tap Tainted Field for {W}
    Given Alice controls "Tainted Field"
    And Bob controls "Swamp"
    Then Alice cannot tap "Tainted Field" for {W}

  @answered @model-labelled @proves:tainted-field
  Scenario: After Alice taps Tainted Field for {W}, Alice has priority
    Given Alice controls "Tainted Field", "Swamp"
    When Alice taps "Tainted Field" for {W}
    Then Alice has priority
