Feature: Cascade Bluffs

  @answered @model-labelled @proves:cascade-bluffs
  Scenario: After Alice taps Cascade Bluffs for {R}{R} and Alice taps Cascade Bluffs for {C}, Alice has {C} in her mana pool
    Given Alice controls "Cascade Bluffs", "Island"
    Then Alice can tap "Cascade Bluffs" for {U}{U}
    And Alice can tap "Cascade Bluffs" for {U}{R}
    And Alice can tap "Cascade Bluffs" for {R}{R}
    And Alice can tap "Cascade Bluffs" for {C}
    When Alice taps "Cascade Bluffs" for {R}{R}
    Then Alice has {R}{R} in her mana pool
    And Alice cannot tap "Cascade Bluffs" for {C}
    And Alice controls 2 tapped lands
    When the game advances to Alice's precombat main phase
    And Alice taps "Cascade Bluffs" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:cascade-bluffs
  Scenario: After Alice taps Cascade Bluffs for {U}{R}, Alice has priority
    Given Alice controls "Cascade Bluffs", "Mountain"
    When Alice taps "Cascade Bluffs" for {U}{R}
    Then Alice has priority
