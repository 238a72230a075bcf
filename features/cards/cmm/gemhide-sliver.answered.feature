Feature: Gemhide Sliver

  @answered @model-labelled @proves:gemhide-sliver
  Scenario: After Alice taps Gemhide Sliver for {G}, Gemhide Sliver is tapped
    Given Alice controls "Gemhide Sliver", "Isamaru, Hound of Konda"
    Then Alice can tap "Gemhide Sliver" for {W}
    And Alice cannot tap "Isamaru, Hound of Konda" for {W}
    When Alice taps "Gemhide Sliver" for {G}
    Then Alice has {G} in her mana pool
    And "Gemhide Sliver" is tapped

  @answered @model-labelled @proves:gemhide-sliver
  Scenario: After Alice taps Gemhide Sliver for {B}, Alice has priority
    Given Alice controls "Gemhide Sliver"
    When Alice taps "Gemhide Sliver" for {B}
    Then Alice has priority
