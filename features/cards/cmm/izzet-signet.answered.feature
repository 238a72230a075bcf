Feature: Izzet Signet

  @answered @model-labelled @proves:izzet-signet
  Scenario: After Alice taps Izzet Signet for {U}{R}, Alice controls 1 tapped land
    Given Alice controls "Izzet Signet", "Forest"
    Then Alice can tap "Izzet Signet" for {U}{R}
    When Alice taps "Izzet Signet" for {U}{R}
    Then Bob has no mana in his mana pool
    And "Izzet Signet" is tapped
    And Alice has {U}{R} in her mana pool
    And Alice controls 1 tapped land
