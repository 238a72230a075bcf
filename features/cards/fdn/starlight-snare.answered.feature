Feature: Starlight Snare

  @answered @model-labelled @proves:starlight-snare
  Scenario: After Alice casts Starlight Snare targeting Hill Giant, Hill Giant is tapped by Bob's upkeep
    Given Alice controls 3 "Island"
    And Alice has "Starlight Snare" in hand
    And Bob controls "Hill Giant"
    Then Alice cannot cast "Starlight Snare" targeting "Island"
    And Alice can cast "Starlight Snare" targeting "Hill Giant"
    When Alice casts "Starlight Snare" targeting "Hill Giant"
    And the game advances to Bob's upkeep
    Then "Hill Giant" is tapped

  @answered @model-labelled @proves:starlight-snare
  Scenario: After Alice casts Burst of Energy targeting Hill Giant, Hill Giant is untapped
    Given Alice controls "Starlight Snare", "Plains"
    And Alice has "Burst of Energy" in hand
    And Bob controls tapped "Hill Giant"
    And "Starlight Snare" is attached to "Hill Giant"
    When Alice casts "Burst of Energy" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is untapped
