Feature: Wind-Scarred Crag

  @answered @model-labelled @proves:wind-scarred-crag
  Scenario: After Alice plays Wind-Scarred Crag and Alice taps Wind-Scarred Crag for {W}, Alice has {W} in her mana pool
    Given Alice has "Wind-Scarred Crag" in hand
    When Alice plays "Wind-Scarred Crag"
    Then Alice cannot tap "Wind-Scarred Crag" for {R}
    When the game advances to Alice's precombat main phase
    Then Alice has 21 life
    And Alice can tap "Wind-Scarred Crag" for {R}
    And Alice can tap "Wind-Scarred Crag" for {W}
    And Bob has 20 life
    When Alice taps "Wind-Scarred Crag" for {W}
    Then Alice has {W} in her mana pool

  @answered @model-labelled @proves:wind-scarred-crag
  Scenario: After Alice casts Shock targeting Zombie Token, Wind-Scarred Crag is tapped
    Given Alice controls "Wind-Scarred Crag", "Zombie Token of Moan of the Unhallowed", "Mountain"
    And Alice has "Shock" in hand
    When Alice casts "Shock" targeting "Zombie Token"
    Then "Wind-Scarred Crag" is tapped
    And Alice has priority

  @answered @model-labelled @proves:wind-scarred-crag
  Scenario: After Alice plays Wind-Scarred Crag, Alice has priority
    Given Alice has "Wind-Scarred Crag" in hand
    When Alice plays "Wind-Scarred Crag"
    Then Alice has priority
