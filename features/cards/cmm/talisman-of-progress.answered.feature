Feature: Talisman of Progress

  @answered @model-labelled @proves:talisman-of-progress
  Scenario: After Alice taps Talisman of Progress for {C} and Alice taps Talisman of Progress for {U}, Bob has 20 life
    Given Alice controls "Talisman of Progress"
    Then Alice can tap "Talisman of Progress" for {W}
    And Alice can tap "Talisman of Progress" for {C}
    And Alice can tap "Talisman of Progress" for {U}
    When Alice taps "Talisman of Progress" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot tap "Talisman of Progress" for {W}
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice taps "Talisman of Progress" for {U}
    Then Alice has 19 life
    And Alice has {U} in her mana pool
    And Bob has 20 life

  @answered @model-labelled @proves:talisman-of-progress
  Scenario: After Alice taps Talisman of Progress for {U}, Alice has priority
    Given Alice controls "Talisman of Progress"
    When Alice taps "Talisman of Progress" for {U}
    Then Alice has priority
