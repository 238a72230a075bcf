Feature: Thriving Grove

  @answered @model-labelled @proves:thriving-grove
  Scenario: After Alice plays Thriving Grove and Alice taps Thriving Grove for {G}, Alice has {G} in her mana pool
    Given Alice has "Thriving Grove" in hand
    When Alice plays "Thriving Grove"
    Then Alice is asked "color"
    And Alice cannot answer "color" with green
    And Alice can answer "color" with white
    And Alice can answer "color" with blue
    And Alice can answer "color" with black
    And Alice can answer "color" with red
    When Alice answers "color" with blue
    Then Alice cannot tap "Thriving Grove" for {G}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Thriving Grove" for {G}
    And Alice can tap "Thriving Grove" for {U}
    And Alice cannot tap "Thriving Grove" for {W}
    When Alice taps "Thriving Grove" for {G}
    Then Alice has {G} in her mana pool

  @answered @model-labelled @proves:thriving-grove
  Scenario: Alice is asked color
    Given it is Bob's precombat main phase
    And Alice controls "Thriving Grove"
    Then Alice is asked "color"

  @answered @model-labelled @proves:thriving-grove
  Scenario: After Alice plays Thriving Grove and Alice taps Thriving Grove for {W}, Alice has priority
    Given Alice has "Thriving Grove" in hand
    When Alice plays "Thriving Grove"
    And Alice answers "color" with white
    And the game advances to Alice's precombat main phase
    And Alice taps "Thriving Grove" for {W}
    Then Alice has priority
