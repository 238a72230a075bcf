Feature: Fellwar Stone

  @answered @model-labelled @proves:fellwar-stone
  Scenario: After Alice taps Fellwar Stone for {B}, Alice has {B} in her mana pool
    Given Alice controls "Fellwar Stone", "Island"
    And Bob controls "Swamp"
    Then Alice can tap "Fellwar Stone" for {B}
    And Alice cannot tap "Fellwar Stone" for {U}
    When Alice taps "Fellwar Stone" for {B}
    Then Bob has no mana in his mana pool
    And "Fellwar Stone" is tapped
    And Alice has {B} in her mana pool

  @answered @model-labelled @proves:fellwar-stone
  Scenario: Alice cannot tap Fellwar Stone for {W}
    Given Alice controls "Fellwar Stone"
    And Bob controls "Firdoch Core"
    Then Alice cannot tap "Fellwar Stone" for {W}
