Feature: Izzet Guildgate

  @answered @model-labelled @proves:izzet-guildgate
  Scenario: After Alice plays Izzet Guildgate and Alice taps Izzet Guildgate for {R}, Alice has {R} in her mana pool
    Given Alice has "Izzet Guildgate" in hand
    When Alice plays "Izzet Guildgate"
    Then Alice cannot tap "Izzet Guildgate" for {U}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Izzet Guildgate" for {U}
    And Alice can tap "Izzet Guildgate" for {R}
    When Alice taps "Izzet Guildgate" for {R}
    Then Alice has {R} in her mana pool

  @answered @model-labelled @proves:izzet-guildgate
  Scenario: After Alice taps Izzet Guildgate for {R}, Alice has priority
    Given Alice controls "Izzet Guildgate"
    When Alice taps "Izzet Guildgate" for {R}
    Then Alice has priority
