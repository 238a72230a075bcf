Feature: Rugged Prairie

  @answered @model-labelled @proves:rugged-prairie
  Scenario: After Alice taps Rugged Prairie for {W}{W} and Alice taps Rugged Prairie for {C}, Alice has {C} in her mana pool
    Given Alice controls "Rugged Prairie", "Mountain"
    Then Alice can tap "Rugged Prairie" for {R}{R}
    And Alice can tap "Rugged Prairie" for {W}{R}
    And Alice can tap "Rugged Prairie" for {W}{W}
    And Alice can tap "Rugged Prairie" for {C}
    When Alice taps "Rugged Prairie" for {W}{W}
    Then Alice has {W}{W} in her mana pool
    And Alice cannot tap "Rugged Prairie" for {C}
    And Alice controls 2 tapped lands
    When the game advances to Alice's precombat main phase
    And Alice taps "Rugged Prairie" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:rugged-prairie
  Scenario: After Alice taps Rugged Prairie for {W}{W}, Alice has priority
    Given Alice controls "Rugged Prairie", "Plains"
    When Alice taps "Rugged Prairie" for {W}{W}
    Then Alice has priority
