Feature: Forsaken Monument

  @proves:forsaken-monument
  Scenario: Only its controller gets more colorless mana
    Given Alice controls "Forsaken Monument", "Wastes"
    And Bob controls "Wastes"
    When Alice taps "Wastes" for {C}
    Then Alice has {C}{C} in her mana pool
    And Bob has no mana in his mana pool
    When Bob taps "Wastes" for {C}
    Then Alice has {C}{C} in her mana pool
    And Bob has {C} in his mana pool
