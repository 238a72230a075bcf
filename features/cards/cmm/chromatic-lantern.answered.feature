Feature: Chromatic Lantern

  @answered @model-labelled @proves:chromatic-lantern
  Scenario: After Alice taps Chromatic Lantern for {W}, Chromatic Lantern is tapped
    Given Alice controls "Chromatic Lantern", "Darksteel Citadel", "Savannah Lions"
    Then Alice can tap "Darksteel Citadel" for {W}
    And Alice can tap "Chromatic Lantern" for {W}
    And Alice cannot tap "Savannah Lions" for {W}
    When Alice taps "Darksteel Citadel" for {B}
    Then "Darksteel Citadel" is tapped
    When Alice taps "Chromatic Lantern" for {W}
    Then Alice has {W}{B} in her mana pool
    And "Chromatic Lantern" is tapped

  @answered @model-labelled @proves:chromatic-lantern
  Scenario: Bob cannot tap Darksteel Citadel for {W}
    Given Alice controls "Chromatic Lantern"
    And Bob controls "Darksteel Citadel"
    Then Bob cannot tap "Darksteel Citadel" for {W}

  @answered @model-labelled @proves:chromatic-lantern
  Scenario: After Alice casts Shock targeting Bob, Alice can tap Chromatic Lantern for {W}
    Given Alice controls "Chromatic Lantern", "Forest"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting Bob
    Then Alice can tap "Chromatic Lantern" for {W}

  @answered @model-labelled @proves:chromatic-lantern
  Scenario: After Alice taps Chromatic Lantern for {U}, Alice has priority
    Given Alice controls "Chromatic Lantern"
    When Alice taps "Chromatic Lantern" for {U}
    Then Alice has priority
