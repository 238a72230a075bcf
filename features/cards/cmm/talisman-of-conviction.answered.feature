Feature: Talisman of Conviction

  @answered @model-labelled @proves:talisman-of-conviction
  Scenario: After Alice taps Talisman of Conviction for {W} and Alice taps Talisman of Conviction for {C}, Alice has {C} in her mana pool
    Given Alice controls "Talisman of Conviction"
    Then Alice can tap "Talisman of Conviction" for {R}
    And Alice can tap "Talisman of Conviction" for {C}
    And Alice can tap "Talisman of Conviction" for {W}
    When Alice taps "Talisman of Conviction" for {W}
    Then Alice has 19 life
    And Alice has {W} in her mana pool
    And Alice cannot tap "Talisman of Conviction" for {C}
    And Bob has 20 life
    When the game advances to Alice's precombat main phase
    And Alice taps "Talisman of Conviction" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:talisman-of-conviction
  Scenario: After Alice taps Talisman of Conviction for {R}, Alice has priority
    Given Alice controls "Talisman of Conviction"
    When Alice taps "Talisman of Conviction" for {R}
    Then Alice has priority
