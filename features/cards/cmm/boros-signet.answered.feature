Feature: Boros Signet

  @answered @model-labelled @proves:boros-signet
  Scenario: After Alice taps Boros Signet for {W}{R}, Alice controls 1 tapped land
    Given Alice controls "Boros Signet", "Forest"
    Then Alice can tap "Boros Signet" for {W}{R}
    When Alice taps "Boros Signet" for {W}{R}
    Then Bob has no mana in his mana pool
    And "Boros Signet" is tapped
    And Alice has {W}{R} in her mana pool
    And Alice controls 1 tapped land
