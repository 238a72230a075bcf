Feature: Swiftwater Cliffs

  @answered @model-labelled @proves:swiftwater-cliffs
  Scenario: After Alice plays Swiftwater Cliffs and Alice taps Swiftwater Cliffs for {U}, Alice has {U} in her mana pool
    Given Alice has "Swiftwater Cliffs" in hand
    When Alice plays "Swiftwater Cliffs"
    Then Alice cannot tap "Swiftwater Cliffs" for {U}
    When the game advances to Alice's precombat main phase
    Then Alice has 21 life
    And Alice can tap "Swiftwater Cliffs" for {U}
    And Alice can tap "Swiftwater Cliffs" for {R}
    And Bob has 20 life
    When Alice taps "Swiftwater Cliffs" for {U}
    Then Alice has {U} in her mana pool

  @answered @model-labelled @proves:swiftwater-cliffs
  Scenario: After Alice casts Boomerang targeting Swiftwater Cliffs, Swiftwater Cliffs is tapped
    Given Alice controls "Swiftwater Cliffs", 2 "Island"
    And Alice has "Boomerang" in hand
    When Alice casts "Boomerang" targeting "Swiftwater Cliffs"
    Then "Swiftwater Cliffs" is tapped
    And Alice has priority

  @answered @model-labelled @proves:swiftwater-cliffs
  Scenario: After Alice plays Swiftwater Cliffs, Alice has priority
    Given Alice has "Swiftwater Cliffs" in hand
    When Alice plays "Swiftwater Cliffs"
    Then Alice has priority
