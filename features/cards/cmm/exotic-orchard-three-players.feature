Feature: Exotic Orchard with three players

  @proves:exotic-orchard
  Scenario: The lands of both opponents count
    Given the players are Alice, Bob and Carol
    And Alice controls "Exotic Orchard"
    And Bob controls "Mountain"
    And Carol controls "Island"
    Then Alice can tap "Exotic Orchard" for {R}
    And Alice can tap "Exotic Orchard" for {U}
    And Alice cannot tap "Exotic Orchard" for {G}
