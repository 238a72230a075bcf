Feature: Opulent Palace

  @answered @model-labelled @proves:opulent-palace
  Scenario: After Alice plays Opulent Palace and Alice taps Opulent Palace for {U}, Alice has {U} in her mana pool
    Given Alice has "Opulent Palace" in hand
    When Alice plays "Opulent Palace"
    Then Alice cannot tap "Opulent Palace" for {B}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Opulent Palace" for {B}
    And Alice can tap "Opulent Palace" for {G}
    And Alice can tap "Opulent Palace" for {U}
    When Alice taps "Opulent Palace" for {U}
    Then Alice has {U} in her mana pool

  @answered @model-labelled @proves:opulent-palace
  Scenario: After Alice casts Seal of Strength, Opulent Palace is tapped
    Given Alice controls "Opulent Palace", "Forest"
    And Alice has "Seal of Strength" in hand
    When Alice casts "Seal of Strength"
    Then "Opulent Palace" is tapped
    And Alice has priority
