Feature: Blossoming Sands

  @answered @model-labelled @proves:blossoming-sands
  Scenario: After Alice taps Blossoming Sands for {G}, Blossoming Sands is tapped
    Given Alice controls "Blossoming Sands"
    Then Alice can tap "Blossoming Sands" for {G}
    And Alice can tap "Blossoming Sands" for {W}
    When Alice taps "Blossoming Sands" for {G}
    Then Alice has {G} in her mana pool
    And "Blossoming Sands" is tapped

  @answered @model-labelled @proves:blossoming-sands
  Scenario: After Alice plays Blossoming Sands, Bob has 20 life
    Given Alice has "Blossoming Sands" in hand
    When Alice plays "Blossoming Sands"
    And the stack resolves
    Then Alice has 21 life
    And "Blossoming Sands" is tapped
    And Bob has 20 life

  @answered @model-labelled @proves:blossoming-sands
  Scenario: After Alice casts Seal of Strength, Blossoming Sands is tapped
    Given Alice controls "Blossoming Sands", "Forest"
    And Alice has "Seal of Strength" in hand
    When Alice casts "Seal of Strength"
    Then "Blossoming Sands" is tapped
    And Alice has priority

  @answered @model-labelled @proves:blossoming-sands
  Scenario: After Alice plays Blossoming Sands, Alice has priority
    Given Alice has "Blossoming Sands" in hand
    When Alice plays "Blossoming Sands"
    Then Alice has priority
