Feature: Selesnya Guildgate

  @answered @model-labelled @proves:selesnya-guildgate
  Scenario: After Alice taps Selesnya Guildgate for {G}, Selesnya Guildgate is tapped
    Given Alice controls "Selesnya Guildgate"
    Then Alice can tap "Selesnya Guildgate" for {G}
    And Alice can tap "Selesnya Guildgate" for {W}
    When Alice taps "Selesnya Guildgate" for {G}
    Then Alice has {G} in her mana pool
    And "Selesnya Guildgate" is tapped

  @answered @model-labelled @proves:selesnya-guildgate
  Scenario: After Alice plays Selesnya Guildgate, Selesnya Guildgate is tapped
    Given Alice has "Selesnya Guildgate" in hand
    When Alice plays "Selesnya Guildgate"
    Then "Selesnya Guildgate" is tapped

  @answered @model-labelled @proves:selesnya-guildgate
  Scenario: After Alice casts Jace Beleren, Selesnya Guildgate is tapped
    Given Alice controls "Selesnya Guildgate", 3 "Island"
    And Alice has "Jace Beleren" in hand
    When Alice casts "Jace Beleren"
    Then "Selesnya Guildgate" is tapped
    And Alice has priority
