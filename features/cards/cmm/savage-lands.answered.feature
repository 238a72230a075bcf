Feature: Savage Lands

  @answered @model-labelled @proves:savage-lands
  Scenario: After Alice plays Savage Lands and Alice taps Savage Lands for {B}, Alice has {B} in her mana pool
    Given Alice has "Savage Lands" in hand
    When Alice plays "Savage Lands"
    Then Alice cannot tap "Savage Lands" for {B}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Savage Lands" for {B}
    And Alice can tap "Savage Lands" for {R}
    And Alice can tap "Savage Lands" for {G}
    When Alice taps "Savage Lands" for {B}
    Then Alice has {B} in her mana pool

  @answered @model-labelled @proves:savage-lands
  Scenario: After Alice taps Savage Lands for {B}, Alice has priority
    Given Alice controls "Savage Lands"
    When Alice taps "Savage Lands" for {B}
    Then Alice has priority
