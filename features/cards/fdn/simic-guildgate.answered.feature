Feature: Simic Guildgate

  @answered @model-labelled @proves:simic-guildgate
  Scenario: After Alice plays Simic Guildgate and Alice taps Simic Guildgate for {G}, Alice has {G} in her mana pool
    Given Alice has "Simic Guildgate" in hand
    When Alice plays "Simic Guildgate"
    Then Alice cannot tap "Simic Guildgate" for {G}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Simic Guildgate" for {G}
    And Alice can tap "Simic Guildgate" for {U}
    When Alice taps "Simic Guildgate" for {G}
    Then Alice has {G} in her mana pool

  @answered @model-labelled @proves:simic-guildgate
  Scenario: After Alice casts Raise the Alarm, Simic Guildgate is tapped
    Given Alice controls "Simic Guildgate", 2 "Plains"
    And Alice has "Raise the Alarm" in hand
    When Alice casts "Raise the Alarm"
    Then "Simic Guildgate" is tapped
    And Alice has priority
