Feature: Arcane Signet

  @answered @model-labelled @proves:arcane-signet
  Scenario: After Alice taps Arcane Signet for {W}, Alice has {W} in her mana pool
    Given it is a Commander game
    And Alice controls "Arcane Signet", "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Alice's commander
    Then Alice can tap "Arcane Signet" for {W}
    And Alice cannot tap "Arcane Signet" for {U}
    When Alice taps "Arcane Signet" for {W}
    Then Bob has no mana in his mana pool
    And "Arcane Signet" is tapped
    And Alice has {W} in her mana pool
