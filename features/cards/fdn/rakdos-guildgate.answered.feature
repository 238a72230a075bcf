Feature: Rakdos Guildgate

  @answered @model-labelled @proves:rakdos-guildgate
  Scenario: After Alice plays Rakdos Guildgate and Alice taps Rakdos Guildgate for {B}, Alice has {B} in her mana pool
    Given Alice has "Rakdos Guildgate" in hand
    When Alice plays "Rakdos Guildgate"
    Then Alice cannot tap "Rakdos Guildgate" for {B}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Rakdos Guildgate" for {B}
    And Alice can tap "Rakdos Guildgate" for {R}
    When Alice taps "Rakdos Guildgate" for {B}
    Then Alice has {B} in her mana pool

  @answered @model-labelled @proves:rakdos-guildgate
  Scenario: After Alice taps Rakdos Guildgate for {R}, Alice has priority
    Given Alice controls "Rakdos Guildgate"
    When Alice taps "Rakdos Guildgate" for {R}
    Then Alice has priority
