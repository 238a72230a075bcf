Feature: Thriving Isle

  @answered @model-labelled @proves:thriving-isle
  Scenario: After Alice plays Thriving Isle and Alice taps Thriving Isle for {U}, Alice has {U} in her mana pool
    Given Alice has "Thriving Isle" in hand
    When Alice plays "Thriving Isle"
    Then Alice is asked "color"
    And Alice cannot answer "color" with blue
    And Alice can answer "color" with white
    And Alice can answer "color" with black
    And Alice can answer "color" with red
    And Alice can answer "color" with green
    When Alice answers "color" with green
    Then Alice cannot tap "Thriving Isle" for {U}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Thriving Isle" for {U}
    And Alice can tap "Thriving Isle" for {G}
    And Alice cannot tap "Thriving Isle" for {W}
    When Alice taps "Thriving Isle" for {U}
    Then Alice has {U} in her mana pool

  @answered @model-labelled @proves:thriving-isle
  Scenario: Alice is asked color
    Given it is Bob's upkeep
    And Alice controls "Thriving Isle"
    Then Alice is asked "color"

  @answered @model-labelled @proves:thriving-isle
  Scenario: After Alice casts Vindicate targeting Thriving Isle, Thriving Isle is tapped
    Given Alice controls "Thriving Isle", "Plains", "Swamp", "Island"
    And Alice has "Vindicate" in hand
    When Alice answers "color" with red
    And Alice casts "Vindicate" targeting "Thriving Isle"
    Then "Thriving Isle" is tapped
    And Alice has priority
