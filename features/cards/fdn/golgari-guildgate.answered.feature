Feature: Golgari Guildgate

  @answered @model-labelled @proves:golgari-guildgate
  Scenario: After Alice taps Golgari Guildgate for {B}, Golgari Guildgate is tapped
    Given Alice controls "Golgari Guildgate"
    Then Alice can tap "Golgari Guildgate" for {B}
    And Alice can tap "Golgari Guildgate" for {G}
    When Alice taps "Golgari Guildgate" for {B}
    Then Alice has {B} in her mana pool
    And "Golgari Guildgate" is tapped

  @answered @model-labelled @proves:golgari-guildgate
  Scenario: After Alice plays Golgari Guildgate, Golgari Guildgate is tapped
    Given Alice has "Golgari Guildgate" in hand
    When Alice plays "Golgari Guildgate"
    Then "Golgari Guildgate" is tapped

  @answered @model-labelled @proves:golgari-guildgate
  Scenario: After Alice taps Golgari Guildgate for {G}, Alice has priority
    Given Alice controls "Golgari Guildgate"
    When Alice taps "Golgari Guildgate" for {G}
    Then Alice has priority
