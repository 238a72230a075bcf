Feature: Azorius Guildgate

  @answered @model-labelled @proves:azorius-guildgate
  Scenario: After Alice plays Azorius Guildgate and Alice taps Azorius Guildgate for {W}, Alice has {W} in her mana pool
    Given Alice has "Azorius Guildgate" in hand
    When Alice plays "Azorius Guildgate"
    Then Alice cannot tap "Azorius Guildgate" for {W}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Azorius Guildgate" for {W}
    And Alice can tap "Azorius Guildgate" for {U}
    When Alice taps "Azorius Guildgate" for {W}
    Then Alice has {W} in her mana pool

  @answered @model-labelled @proves:azorius-guildgate
  Scenario: After Alice taps Azorius Guildgate for {W}, Alice has priority
    Given Alice controls "Azorius Guildgate"
    When Alice taps "Azorius Guildgate" for {W}
    Then Alice has priority
