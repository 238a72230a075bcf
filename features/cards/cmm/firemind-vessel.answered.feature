Feature: Firemind Vessel

  @answered @model-labelled @proves:firemind-vessel
  Scenario: After Alice taps Firemind Vessel for {R}{G}, Firemind Vessel is tapped
    Given Alice controls "Firemind Vessel"
    Then Alice can tap "Firemind Vessel" for {W}{U}
    And Alice cannot tap "Firemind Vessel" for {G}
    And Alice can tap "Firemind Vessel" for {W}{B}
    And Alice can tap "Firemind Vessel" for {W}{R}
    And Alice can tap "Firemind Vessel" for {U}{B}
    And Alice can tap "Firemind Vessel" for {U}{R}
    And Alice can tap "Firemind Vessel" for {B}{R}
    And Alice can tap "Firemind Vessel" for {W}{G}
    And Alice can tap "Firemind Vessel" for {U}{G}
    And Alice can tap "Firemind Vessel" for {B}{G}
    And Alice can tap "Firemind Vessel" for {R}{G}
    When Alice taps "Firemind Vessel" for {R}{G}
    Then Alice has {R}{G} in her mana pool
    And "Firemind Vessel" is tapped

  @answered @model-labelled @proves:firemind-vessel
  Scenario: After Alice casts Firemind Vessel, Firemind Vessel is tapped
    Given Alice controls 4 "Forest"
    And Alice has "Firemind Vessel" in hand
    When Alice casts "Firemind Vessel"
    And the top of the stack resolves
    Then "Firemind Vessel" is tapped

  @answered @model-labelled @proves:firemind-vessel
  Scenario: After Alice taps Firemind Vessel for {R}{G}, Alice has priority
    Given Alice controls "Firemind Vessel"
    When Alice taps "Firemind Vessel" for {R}{G}
    Then Alice has priority
