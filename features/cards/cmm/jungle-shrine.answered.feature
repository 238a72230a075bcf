Feature: Jungle Shrine

  @answered @model-labelled @proves:jungle-shrine
  Scenario: After Alice taps Jungle Shrine for {W}, Jungle Shrine is tapped
    Given Alice controls "Jungle Shrine"
    Then Alice can tap "Jungle Shrine" for {R}
    And Alice can tap "Jungle Shrine" for {G}
    And Alice can tap "Jungle Shrine" for {W}
    When Alice taps "Jungle Shrine" for {W}
    Then Alice has {W} in her mana pool
    And "Jungle Shrine" is tapped

  @answered @model-labelled @proves:jungle-shrine
  Scenario: After Alice plays Jungle Shrine, Jungle Shrine is tapped
    Given Alice has "Jungle Shrine" in hand
    When Alice plays "Jungle Shrine"
    Then "Jungle Shrine" is tapped

  @answered @model-labelled @proves:jungle-shrine
  Scenario: After Alice casts Vindicate targeting Jungle Shrine, Jungle Shrine is tapped
    Given Alice controls "Jungle Shrine", 2 "Plains", "Swamp"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Jungle Shrine"
    Then "Jungle Shrine" is tapped
    And Alice has priority
