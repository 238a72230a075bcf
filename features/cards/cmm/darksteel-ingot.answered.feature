Feature: Darksteel Ingot

  @answered @model-labelled @proves:darksteel-ingot
  Scenario: After Alice taps Darksteel Ingot for {W}, Darksteel Ingot is tapped
    Given Alice controls "Darksteel Ingot"
    Then Alice can tap "Darksteel Ingot" for {W}
    And "Darksteel Ingot" has indestructible
    When Alice taps "Darksteel Ingot" for {W}
    Then Alice has {W} in her mana pool
    And "Darksteel Ingot" is tapped

  @answered @model-labelled @proves:darksteel-ingot
  Scenario: After Alice taps Darksteel Ingot for {R}, Alice has priority
    Given Alice controls "Darksteel Ingot"
    When Alice taps "Darksteel Ingot" for {R}
    Then Alice has priority
