Feature: Thornwood Falls

  @answered @model-labelled @proves:thornwood-falls
  Scenario: After Alice plays Thornwood Falls and Alice taps Thornwood Falls for {G}, Alice has {G} in her mana pool
    Given Alice has "Thornwood Falls" in hand
    When Alice plays "Thornwood Falls"
    Then Alice cannot tap "Thornwood Falls" for {G}
    When the game advances to Alice's precombat main phase
    Then Alice has 21 life
    And Alice can tap "Thornwood Falls" for {G}
    And Alice can tap "Thornwood Falls" for {U}
    And Bob has 20 life
    When Alice taps "Thornwood Falls" for {G}
    Then Alice has {G} in her mana pool

  @answered @model-labelled @proves:thornwood-falls
  Scenario: After Alice casts Hill Giant, Thornwood Falls is tapped
    Given Alice controls "Thornwood Falls", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice casts "Hill Giant"
    Then "Thornwood Falls" is tapped
    And Alice has priority

  @answered @model-labelled @proves:thornwood-falls
  Scenario: After Alice plays Thornwood Falls, Alice has priority
    Given Alice has "Thornwood Falls" in hand
    When Alice plays "Thornwood Falls"
    Then Alice has priority
