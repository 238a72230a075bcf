Feature: Command Tower

  @answered @model-labelled @proves:command-tower
  Scenario: After Alice plays Command Tower and Alice taps Command Tower for {W}, Alice has {W} in her mana pool
    Given it is a Commander game
    And Alice controls "Isamaru, Hound of Konda"
    And Alice has "Command Tower" in hand
    And "Isamaru, Hound of Konda" is Alice's commander
    When Alice plays "Command Tower"
    Then Alice can tap "Command Tower" for {W}
    And Alice cannot tap "Command Tower" for {U}
    When Alice taps "Command Tower" for {W}
    Then Bob has no mana in his mana pool
    And "Command Tower" is tapped
    And Alice has {W} in her mana pool
