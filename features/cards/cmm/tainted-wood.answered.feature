Feature: Tainted Wood

  @answered @model-labelled @proves:tainted-wood
  Scenario: After Alice taps Tainted Wood for {C}, Alice has {C} in her mana pool
    Given Alice controls "Tainted Wood", "Swamp"
    Then Alice can tap "Tainted Wood" for {B}
    And Alice can tap "Tainted Wood" for {C}
    And Alice can tap "Tainted Wood" for {G}
    When Alice taps "Tainted Wood" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot tap "Tainted Wood" for {B}
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:tainted-wood
  Scenario: Alice cannot tap Tainted Wood for {B}
    Given Alice controls "Tainted Wood"
    And Bob controls "Swamp"
    Then Alice cannot tap "Tainted Wood" for {B}

  @answered @model-labelled @proves:tainted-wood
  Scenario: After Alice taps Tainted Wood for {B}, Alice has {B} in her mana pool
    Given Alice controls "Tainted Wood", "Swamp"
    When Alice taps "Tainted Wood" for {B}
    Then Alice has {B} in her mana pool

  @answered @model-labelled @proves:tainted-wood
  Scenario: After Alice taps Tainted Wood for {G}, Alice has priority
    Given Alice controls "Tainted Wood", "Swamp"
    When Alice taps "Tainted Wood" for {G}
    Then Alice has priority
