Feature: Mystic Monastery

  @answered @model-labelled @proves:mystic-monastery
  Scenario: After Alice plays Mystic Monastery and Alice taps Mystic Monastery for {W}, Alice has {W} in her mana pool
    Given Alice has "Mystic Monastery" in hand
    When Alice plays "Mystic Monastery"
    Then Alice cannot tap "Mystic Monastery" for {U}
    When the game advances to Alice's precombat main phase
    Then Alice can tap "Mystic Monastery" for {U}
    And Alice can tap "Mystic Monastery" for {R}
    And Alice can tap "Mystic Monastery" for {W}
    When Alice taps "Mystic Monastery" for {W}
    Then Alice has {W} in her mana pool

  @answered @model-labelled @proves:mystic-monastery
  Scenario: After Alice casts Walking Corpse, Mystic Monastery is tapped
    Given Alice controls "Mystic Monastery", 2 "Swamp"
    And Alice has "Walking Corpse" in hand
    When Alice casts "Walking Corpse"
    Then "Mystic Monastery" is tapped
    And Alice has priority
