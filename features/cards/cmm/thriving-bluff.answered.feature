Feature: Thriving Bluff

  @answered @model-labelled @proves:thriving-bluff
  Scenario: After Alice plays Thriving Bluff and Alice taps Thriving Bluff for {U}, Alice has {U} in her mana pool
    Given Alice has "Thriving Bluff" in hand
    When Alice plays "Thriving Bluff"
    Then Alice is asked "color"
    And Alice cannot answer "color" with red
    And Alice can answer "color" with white
    And Alice can answer "color" with blue
    And Alice can answer "color" with black
    And Alice can answer "color" with green
    When Alice answers "color" with blue
    Then Alice cannot tap "Thriving Bluff" for {R}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Thriving Bluff" for {R}
    And Alice can tap "Thriving Bluff" for {U}
    And Alice cannot tap "Thriving Bluff" for {W}
    When Alice taps "Thriving Bluff" for {U}
    Then Alice has {U} in her mana pool

  @answered @model-labelled @proves:thriving-bluff
  Scenario: Alice is asked color
    Given it is Bob's precombat main phase
    And Alice controls "Thriving Bluff"
    Then Alice is asked "color"

  @answered @model-labelled @proves:thriving-bluff
  Scenario: After Alice taps Thriving Bluff for {W}, Alice has priority
    Given Alice controls "Thriving Bluff"
    When Alice answers "color" with white
    And Alice taps "Thriving Bluff" for {W}
    Then Alice has priority
