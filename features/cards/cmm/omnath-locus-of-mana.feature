Feature: Omnath, Locus of Mana

  @proves:omnath-locus-of-mana
  Scenario: Only its controller's green mana counts and stays
    Given Alice controls "Omnath, Locus of Mana", 2 "Forest", "Plains"
    And Bob controls "Forest"
    When Alice taps "Forest" for {G}
    And Alice taps "Forest" for {G}
    And Alice taps "Plains" for {W}
    And Bob taps "Forest" for {G}
    Then "Omnath, Locus of Mana" is 3/3
    When the game advances to Alice's end step
    Then Alice has {G}{G} in her mana pool
    And Bob has no mana in his mana pool
