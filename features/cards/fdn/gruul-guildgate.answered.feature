Feature: Gruul Guildgate

  @answered @model-labelled @proves:gruul-guildgate
  Scenario: After Alice taps Gruul Guildgate for {R}, Gruul Guildgate is tapped
    Given Alice controls "Gruul Guildgate"
    Then Alice can tap "Gruul Guildgate" for {R}
    And Alice can tap "Gruul Guildgate" for {G}
    When Alice taps "Gruul Guildgate" for {R}
    Then Alice has {R} in her mana pool
    And "Gruul Guildgate" is tapped

  @answered @model-labelled @proves:gruul-guildgate
  Scenario: After Alice plays Gruul Guildgate, Gruul Guildgate is tapped
    Given Alice has "Gruul Guildgate" in hand
    When Alice plays "Gruul Guildgate"
    Then "Gruul Guildgate" is tapped

  @answered @model-labelled @proves:gruul-guildgate
  Scenario: After Alice taps Gruul Guildgate for {R}, Alice has priority
    Given Alice controls "Gruul Guildgate"
    When Alice taps "Gruul Guildgate" for {R}
    Then Alice has priority
