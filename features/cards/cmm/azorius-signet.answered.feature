Feature: Azorius Signet

  @answered @model-labelled @proves:azorius-signet
  Scenario: After Alice taps Azorius Signet for {W}{U}, Alice controls 1 tapped land
    Given Alice controls "Azorius Signet", "Forest"
    Then Alice can tap "Azorius Signet" for {W}{U}
    When Alice taps "Azorius Signet" for {W}{U}
    Then Bob has no mana in his mana pool
    And "Azorius Signet" is tapped
    And Alice has {W}{U} in her mana pool
    And Alice controls 1 tapped land
