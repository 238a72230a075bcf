Feature: Mystic Gate

  @answered @model-labelled @proves:mystic-gate
  Scenario: After Alice taps Mystic Gate for {U}{U} and Alice taps Mystic Gate for {C}, Alice has {C} in her mana pool
    Given Alice controls "Mystic Gate", "Island"
    Then Alice can tap "Mystic Gate" for {W}{W}
    And Alice can tap "Mystic Gate" for {W}{U}
    And Alice can tap "Mystic Gate" for {U}{U}
    And Alice can tap "Mystic Gate" for {C}
    When Alice taps "Mystic Gate" for {U}{U}
    Then Alice has {U}{U} in her mana pool
    And Alice cannot tap "Mystic Gate" for {C}
    And Alice controls 2 tapped lands
    When the game advances to Alice's precombat main phase
    And Alice taps "Mystic Gate" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:mystic-gate
  Scenario: After Alice taps Mystic Gate for {W}{U}, Alice has priority
    Given Alice controls "Mystic Gate", "Plains"
    When Alice taps "Mystic Gate" for {W}{U}
    Then Alice has priority
