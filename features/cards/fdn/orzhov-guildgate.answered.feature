Feature: Orzhov Guildgate

  @answered @model-labelled @proves:orzhov-guildgate
  Scenario: After Alice taps Orzhov Guildgate for {B}, Orzhov Guildgate is tapped
    Given Alice controls "Orzhov Guildgate"
    Then Alice can tap "Orzhov Guildgate" for {W}
    And Alice can tap "Orzhov Guildgate" for {B}
    When Alice taps "Orzhov Guildgate" for {B}
    Then Alice has {B} in her mana pool
    And "Orzhov Guildgate" is tapped

  @answered @model-labelled @proves:orzhov-guildgate
  Scenario: After Alice plays Orzhov Guildgate, Orzhov Guildgate is tapped
    Given Alice has "Orzhov Guildgate" in hand
    When Alice plays "Orzhov Guildgate"
    Then "Orzhov Guildgate" is tapped

  @answered @model-labelled @proves:orzhov-guildgate
  Scenario: After Alice taps Orzhov Guildgate for {W}, Alice has priority
    Given Alice controls "Orzhov Guildgate"
    When Alice taps "Orzhov Guildgate" for {W}
    Then Alice has priority
