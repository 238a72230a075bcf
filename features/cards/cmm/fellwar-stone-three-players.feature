Feature: Fellwar Stone with three players

  @proves:fellwar-stone
  Scenario: The lands of both opponents count
    Given the players are Alice, Bob and Carol
    And Alice controls "Fellwar Stone"
    And Bob controls "Mountain"
    And Carol controls "Island"
    Then Alice can tap "Fellwar Stone" for {R}
    And Alice can tap "Fellwar Stone" for {U}
    And Alice cannot tap "Fellwar Stone" for {G}
