Feature: Rugged Highlands

  @answered @model-labelled @proves:rugged-highlands
  Scenario: After Alice plays Rugged Highlands and Alice taps Rugged Highlands for {R}, Alice has {R} in her mana pool
    Given Alice has "Rugged Highlands" in hand
    When Alice plays "Rugged Highlands"
    Then Alice cannot tap "Rugged Highlands" for {R}
    When the game advances to Alice's precombat main phase
    Then Alice has 21 life
    And Alice can tap "Rugged Highlands" for {R}
    And Alice can tap "Rugged Highlands" for {G}
    And Bob has 20 life
    When Alice taps "Rugged Highlands" for {R}
    Then Alice has {R} in her mana pool

  @answered @model-labelled @proves:rugged-highlands
  Scenario: After Alice casts Vindicate targeting Rugged Highlands, Rugged Highlands is tapped
    Given Alice controls "Rugged Highlands", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Rugged Highlands"
    Then "Rugged Highlands" is tapped
    And Alice has priority

  @answered @model-labelled @proves:rugged-highlands
  Scenario: After Alice plays Rugged Highlands, Alice has priority
    Given Alice has "Rugged Highlands" in hand
    When Alice plays "Rugged Highlands"
    Then Alice has priority
