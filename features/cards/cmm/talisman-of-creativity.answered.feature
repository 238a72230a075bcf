Feature: Talisman of Creativity

  @answered @model-labelled @proves:talisman-of-creativity
  Scenario: After Alice taps Talisman of Creativity for {U} and Alice taps Talisman of Creativity for {C}, Alice has {C} in her mana pool
    Given Alice controls "Talisman of Creativity"
    Then Alice can tap "Talisman of Creativity" for {U}
    And Alice can tap "Talisman of Creativity" for {R}
    And Alice can tap "Talisman of Creativity" for {C}
    When Alice taps "Talisman of Creativity" for {U}
    Then Alice has 19 life
    And Alice has {U} in her mana pool
    And Alice cannot tap "Talisman of Creativity" for {C}
    And Bob has 20 life
    When the game advances to Alice's precombat main phase
    And Alice taps "Talisman of Creativity" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:talisman-of-creativity
  Scenario: After Alice taps Talisman of Creativity for {R}, Alice has priority
    Given Alice controls "Talisman of Creativity"
    When Alice taps "Talisman of Creativity" for {R}
    Then Alice has priority
