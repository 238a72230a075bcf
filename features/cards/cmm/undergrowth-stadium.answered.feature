Feature: Undergrowth Stadium

  @answered @model-labelled @proves:undergrowth-stadium
  Scenario: After Alice plays Undergrowth Stadium and Alice taps Undergrowth Stadium for {B}, Undergrowth Stadium is tapped
    Given Alice has "Undergrowth Stadium" in hand
    When Alice plays "Undergrowth Stadium"
    Then "Undergrowth Stadium" is tapped
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Undergrowth Stadium" for {B}
    And Alice can tap "Undergrowth Stadium" for {G}
    When Alice taps "Undergrowth Stadium" for {B}
    Then Alice has {B} in her mana pool
    And "Undergrowth Stadium" is tapped

  @answered @model-labelled @proves:undergrowth-stadium
  Scenario: After Alice plays Undergrowth Stadium, Undergrowth Stadium is untapped
    Given the players are Alice, Bob and Carol
    And Alice has "Undergrowth Stadium" in hand
    When Alice plays "Undergrowth Stadium"
    Then "Undergrowth Stadium" is untapped

  @answered @model-labelled @proves:undergrowth-stadium
  Scenario: After Alice casts Servo Exhibition, Undergrowth Stadium is tapped
    Given Alice controls "Undergrowth Stadium", 2 "Plains"
    And Alice has "Servo Exhibition" in hand
    When Alice casts "Servo Exhibition"
    Then "Undergrowth Stadium" is tapped
    And Alice has priority
