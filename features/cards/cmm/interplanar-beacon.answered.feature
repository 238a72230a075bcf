Feature: Interplanar Beacon

  @answered @model-labelled @proves:interplanar-beacon
  Scenario: After Alice taps Interplanar Beacon for {U}{R}, Alice cannot tap Interplanar Beacon for {C}
    Given Alice controls "Interplanar Beacon", 4 "Island"
    And Alice has "Jace Beleren" in hand
    And Bob controls 3 "Island"
    And Bob has "Jace Beleren" in hand
    Then Alice cannot tap "Interplanar Beacon" for {G}
    And Alice can tap "Interplanar Beacon" for {W}{B}
    And Alice can tap "Interplanar Beacon" for {W}{R}
    And Alice can tap "Interplanar Beacon" for {U}{B}
    And Alice can tap "Interplanar Beacon" for {U}{R}
    And Alice can tap "Interplanar Beacon" for {B}{R}
    And Alice can tap "Interplanar Beacon" for {W}{G}
    And Alice can tap "Interplanar Beacon" for {U}{G}
    And Alice can tap "Interplanar Beacon" for {B}{G}
    And Alice can tap "Interplanar Beacon" for {R}{G}
    When Alice casts "Jace Beleren"
    Then Alice can tap "Interplanar Beacon" for {C}
    And Alice can tap "Interplanar Beacon" for {W}{U}
    When the game advances to Bob's precombat main phase
    Then Alice has 21 life
    And Bob has 20 life
    When Bob casts "Jace Beleren"
    And the stack resolves
    Then Alice has 21 life
    When Alice taps "Interplanar Beacon" for {U}{R}
    Then Alice has {U}{R} in her mana pool
    And Alice cannot tap "Interplanar Beacon" for {C}

  @answered @model-labelled @proves:interplanar-beacon
  Scenario: After Alice taps Interplanar Beacon for {W}{B} and Alice taps Interplanar Beacon for {C}, Alice has {C} in her mana pool
    Given Alice controls "Interplanar Beacon", 5 "Forest"
    And Alice has "Giant Spider" in hand
    When Alice taps "Interplanar Beacon" for {W}{B}
    And Alice casts "Giant Spider"
    Then Alice has {W}{B} in her mana pool
    When the game advances to Alice's precombat main phase
    Then Alice has 20 life
    When Alice taps "Interplanar Beacon" for {C}
    Then Bob has no mana in his mana pool
    And Alice has {C} in her mana pool

  @answered @model-labelled @proves:interplanar-beacon
  Scenario: After Alice taps Interplanar Beacon for {R}{G}, Alice has priority
    Given Alice controls "Interplanar Beacon", "Forest"
    When Alice taps "Interplanar Beacon" for {R}{G}
    Then Alice has priority
