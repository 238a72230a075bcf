Feature: Thriving Heath

  @answered @model-labelled @proves:thriving-heath
  Scenario: After Alice plays Thriving Heath and Alice taps Thriving Heath for {W}, Alice has {W} in her mana pool
    Given Alice has "Thriving Heath" in hand
    When Alice plays "Thriving Heath"
    Then Alice is asked "color"
    And Alice cannot answer "color" with white
    And Alice can answer "color" with blue
    And Alice can answer "color" with black
    And Alice can answer "color" with red
    And Alice can answer "color" with green
    When Alice answers "color" with red
    Then Alice cannot tap "Thriving Heath" for {W}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Thriving Heath" for {W}
    And Alice can tap "Thriving Heath" for {R}
    And Alice cannot tap "Thriving Heath" for {U}
    When Alice taps "Thriving Heath" for {W}
    Then Alice has {W} in her mana pool

  @answered @model-labelled @proves:thriving-heath
  Scenario: Alice is asked color
    Given it is Bob's upkeep
    And Alice controls "Thriving Heath"
    Then Alice is asked "color"

  @answered @model-labelled @proves:thriving-heath
  Scenario: After Alice casts Lightning Helix targeting Alice, Thriving Heath is tapped
    Given Alice controls "Thriving Heath", "Plains", "Mountain"
    And Alice has "Lightning Helix" in hand
    When Alice answers "color" with blue
    And Alice casts "Lightning Helix" targeting Alice
    Then "Thriving Heath" is tapped
    And Alice has priority
