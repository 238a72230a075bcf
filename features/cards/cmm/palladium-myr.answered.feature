Feature: Palladium Myr

  @answered @model-labelled @proves:palladium-myr
  Scenario: After Alice taps Palladium Myr for {C}{C}, Alice has {C}{C} in her mana pool
    Given Alice controls "Palladium Myr"
    Then Alice can tap "Palladium Myr" for {C}{C}
    When Alice taps "Palladium Myr" for {C}{C}
    Then Bob has no mana in his mana pool
    And "Palladium Myr" is tapped
    And Alice has {C}{C} in her mana pool
