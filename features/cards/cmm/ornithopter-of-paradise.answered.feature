Feature: Ornithopter of Paradise

  @answered @model-labelled @proves:ornithopter-of-paradise
  Scenario: After Alice taps Ornithopter of Paradise for {B}, Ornithopter of Paradise is tapped
    Given Alice controls "Ornithopter of Paradise"
    Then Alice can tap "Ornithopter of Paradise" for {W}
    And "Ornithopter of Paradise" has flying
    When Alice taps "Ornithopter of Paradise" for {B}
    Then Alice has {B} in her mana pool
    And "Ornithopter of Paradise" is tapped

  @answered @model-labelled @proves:ornithopter-of-paradise
  Scenario: After Alice taps Ornithopter of Paradise for {R}, Alice has priority
    Given Alice controls "Ornithopter of Paradise"
    When Alice taps "Ornithopter of Paradise" for {R}
    Then Alice has priority
