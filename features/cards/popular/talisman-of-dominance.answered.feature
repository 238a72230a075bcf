Feature: Talisman of Dominance

  @answered @model-labelled @proves:talisman-of-dominance
  Scenario: After Alice taps Talisman of Dominance for {U} and Alice taps Talisman of Dominance for {C}, Alice has {C} in her mana pool
    Given Alice controls "Talisman of Dominance"
    Then Alice can tap "Talisman of Dominance" for {U}
    And Alice can tap "Talisman of Dominance" for {B}
    And Alice can tap "Talisman of Dominance" for {C}
    When Alice taps "Talisman of Dominance" for {U}
    Then Alice has 19 life
    And Alice has {U} in her mana pool
    And Alice cannot tap "Talisman of Dominance" for {C}
    And Bob has 20 life
    When the game advances to Alice's precombat main phase
    And Alice taps "Talisman of Dominance" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:talisman-of-dominance
  Scenario: After Alice taps Talisman of Dominance for {U}, Alice has priority
    Given Alice controls "Talisman of Dominance"
    When Alice taps "Talisman of Dominance" for {U}
    Then Alice has priority
