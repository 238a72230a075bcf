Feature: Sulfur Falls

  @answered @model-labelled @proves:sulfur-falls
  Scenario: After Alice plays Sulfur Falls and Alice taps Sulfur Falls for {R}, Sulfur Falls is tapped
    Given Alice controls "Island"
    And Alice has "Sulfur Falls" in hand
    When Alice plays "Sulfur Falls"
    Then Alice can tap "Sulfur Falls" for {U}
    And Alice can tap "Sulfur Falls" for {R}
    And "Sulfur Falls" triggered 0 times
    When the game advances to Alice's precombat main phase
    And Alice taps "Sulfur Falls" for {R}
    Then Alice has {R} in her mana pool
    And "Sulfur Falls" is tapped

  @answered @model-labelled @proves:sulfur-falls
  Scenario: After Alice plays Sulfur Falls, Sulfur Falls is tapped
    Given Alice controls "Forest"
    And Alice has "Sulfur Falls" in hand
    And Bob controls "Island", "Mountain"
    When Alice plays "Sulfur Falls"
    Then "Sulfur Falls" is tapped

  @answered @model-labelled @proves:sulfur-falls
  Scenario: After Alice plays Sulfur Falls, Sulfur Falls is untapped
    Given Alice controls "Mountain"
    And Alice has "Sulfur Falls" in hand
    When Alice plays "Sulfur Falls"
    Then "Sulfur Falls" is untapped

  @answered @model-labelled @proves:sulfur-falls
  Scenario: After Alice taps Sulfur Falls for {R}, Alice has priority
    Given Alice controls "Sulfur Falls"
    When Alice taps "Sulfur Falls" for {R}
    Then Alice has priority
