Feature: Dimir Guildgate

  @answered @model-labelled @proves:dimir-guildgate
  Scenario: After Alice plays Dimir Guildgate and Alice taps Dimir Guildgate for {B}, Alice has {B} in her mana pool
    Given Alice has "Dimir Guildgate" in hand
    When Alice plays "Dimir Guildgate"
    Then Alice cannot tap "Dimir Guildgate" for {U}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Dimir Guildgate" for {U}
    And Alice can tap "Dimir Guildgate" for {B}
    When Alice taps "Dimir Guildgate" for {B}
    Then Alice has {B} in her mana pool

  @answered @model-labelled @proves:dimir-guildgate
  Scenario: After Alice taps Dimir Guildgate for {B}, Alice has priority
    Given Alice controls "Dimir Guildgate"
    When Alice taps "Dimir Guildgate" for {B}
    Then Alice has priority
