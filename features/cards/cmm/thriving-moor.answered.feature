Feature: Thriving Moor

  @answered @model-labelled @proves:thriving-moor
  Scenario: After Alice plays Thriving Moor and Alice taps Thriving Moor for {R}, Alice has {R} in her mana pool
    Given Alice has "Thriving Moor" in hand
    When Alice plays "Thriving Moor"
    Then Alice is asked "color"
    And Alice cannot answer "color" with black
    And Alice can answer "color" with white
    And Alice can answer "color" with blue
    And Alice can answer "color" with red
    And Alice can answer "color" with green
    When Alice answers "color" with red
    Then Alice cannot tap "Thriving Moor" for {B}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Thriving Moor" for {B}
    And Alice can tap "Thriving Moor" for {R}
    And Alice cannot tap "Thriving Moor" for {W}
    When Alice taps "Thriving Moor" for {R}
    Then Alice has {R} in her mana pool

  @answered @model-labelled @proves:thriving-moor
  Scenario: Alice is asked color
    Given it is Bob's precombat main phase
    And Alice controls "Thriving Moor"
    Then Alice is asked "color"

  @answered @model-labelled @proves:thriving-moor
  Scenario: After Alice plays Thriving Moor and Alice taps Thriving Moor for {R}, Alice has priority
    Given Alice has "Thriving Moor" in hand
    When Alice plays "Thriving Moor"
    And Alice answers "color" with red
    And the game advances to Alice's precombat main phase
    And Alice taps "Thriving Moor" for {R}
    Then Alice has priority
