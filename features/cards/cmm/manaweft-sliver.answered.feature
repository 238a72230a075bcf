Feature: Manaweft Sliver

  @answered @model-labelled @proves:manaweft-sliver
  Scenario: After Alice taps Manaweft Sliver for {B}, Bob cannot tap Metallic Sliver for {W}
    Given Alice controls "Manaweft Sliver", "Air Elemental"
    And Bob controls "Metallic Sliver"
    Then Alice can tap "Manaweft Sliver" for {W}
    And Alice cannot tap "Air Elemental" for {W}
    When Alice taps "Manaweft Sliver" for {B}
    Then Alice has {B} in her mana pool
    And "Manaweft Sliver" is tapped
    And Bob cannot tap "Metallic Sliver" for {W}

  @answered @model-labelled @proves:manaweft-sliver
  Scenario: After Alice taps Metallic Sliver for {W}, Alice has priority
    Given Alice controls "Manaweft Sliver", "Metallic Sliver"
    When Alice taps "Metallic Sliver" for {W}
    Then Alice has priority
