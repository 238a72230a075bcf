Feature: Exotic Orchard

  @answered @model-labelled @proves:exotic-orchard
  Scenario: After Alice taps Exotic Orchard for {R}, Alice has {R} in her mana pool
    Given Alice controls "Exotic Orchard", "Forest"
    And Bob controls "Mountain"
    Then Alice can tap "Exotic Orchard" for {R}
    And Alice cannot tap "Exotic Orchard" for {G}
    When Alice taps "Exotic Orchard" for {R}
    Then Bob has no mana in his mana pool
    And "Exotic Orchard" is tapped
    And Alice has {R} in her mana pool

  @answered @model-labelled @proves:exotic-orchard
  Scenario: Alice cannot tap Exotic Orchard for {W}
    Given Alice controls "Exotic Orchard"
    And Bob controls "Firdoch Core"
    Then Alice cannot tap "Exotic Orchard" for {W}
