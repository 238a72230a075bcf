Feature: Spectator Seating

  @answered @model-labelled @proves:spectator-seating
  Scenario: After Alice plays Spectator Seating, Alice can tap Spectator Seating for {W}
    Given the players are Alice, Bob and Carol
    And Alice has "Spectator Seating" in hand
    When Alice plays "Spectator Seating"
    Then Alice can tap "Spectator Seating" for {R}
    And Alice can tap "Spectator Seating" for {W}

  @answered @model-labelled @proves:spectator-seating
  Scenario: After Alice plays Spectator Seating and Alice taps Spectator Seating for {W}, Spectator Seating is tapped
    Given Alice has "Spectator Seating" in hand
    When Alice plays "Spectator Seating"
    Then "Spectator Seating" is tapped
    When the game advances to Alice's precombat main phase
    And Alice taps "Spectator Seating" for {W}
    Then Alice has {W} in her mana pool
    And "Spectator Seating" is tapped

  @answered @model-labelled @proves:spectator-seating
  Scenario: After Alice taps Spectator Seating for {W}, Alice has priority
    Given Alice controls "Spectator Seating"
    When Alice taps "Spectator Seating" for {W}
    Then Alice has priority
