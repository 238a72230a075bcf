Feature: Boros Guildgate

  @answered @model-labelled @proves:boros-guildgate
  Scenario: After Alice taps Boros Guildgate for {R}, Boros Guildgate is tapped
    Given Alice controls "Boros Guildgate"
    Then Alice can tap "Boros Guildgate" for {R}
    And Alice can tap "Boros Guildgate" for {W}
    When Alice taps "Boros Guildgate" for {R}
    Then Alice has {R} in her mana pool
    And "Boros Guildgate" is tapped

  @answered @model-labelled @proves:boros-guildgate
  Scenario: After Alice plays Boros Guildgate, Boros Guildgate is tapped
    Given Alice has "Boros Guildgate" in hand
    When Alice plays "Boros Guildgate"
    Then "Boros Guildgate" is tapped
