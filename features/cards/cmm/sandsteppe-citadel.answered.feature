Feature: Sandsteppe Citadel

  @answered @model-labelled @proves:sandsteppe-citadel
  Scenario: After Alice plays Sandsteppe Citadel and Alice taps Sandsteppe Citadel for {W}, Alice has {W} in her mana pool
    Given Alice has "Sandsteppe Citadel" in hand
    When Alice plays "Sandsteppe Citadel"
    Then Alice cannot tap "Sandsteppe Citadel" for {W}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Sandsteppe Citadel" for {W}
    And Alice can tap "Sandsteppe Citadel" for {B}
    And Alice can tap "Sandsteppe Citadel" for {G}
    When Alice taps "Sandsteppe Citadel" for {W}
    Then Alice has {W} in her mana pool

  @answered @model-labelled @proves:sandsteppe-citadel
  Scenario: After Alice taps Sandsteppe Citadel for {B}, Alice has priority
    Given Alice controls "Sandsteppe Citadel"
    When Alice taps "Sandsteppe Citadel" for {B}
    Then Alice has priority
