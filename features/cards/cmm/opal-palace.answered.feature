Feature: Opal Palace

  @answered @model-labelled @proves:opal-palace
  Scenario: After Alice taps Opal Palace for {C} and Alice taps Opal Palace for {W}, Alice controls 2 tapped lands
    Given it is a Commander game
    And Alice controls "Opal Palace", "Forest", "Isamaru, Hound of Konda"
    And "Isamaru, Hound of Konda" is Alice's commander
    Then Alice can tap "Opal Palace" for {C}
    And Alice can tap "Opal Palace" for {W}
    And Alice cannot tap "Opal Palace" for {U}
    When Alice taps "Opal Palace" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot tap "Opal Palace" for {W}
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice taps "Opal Palace" for {W}
    Then Bob has no mana in his mana pool
    And Alice has {W} in her mana pool
    And Alice controls 2 tapped lands

  @answered @model-labelled @proves:opal-palace
  Scenario: After Alice plays Opal Palace and Alice casts Isamaru, Hound of Konda in the command zone, Opal Palace triggered 0 times
    Given it is a Commander game
    And Alice controls "Forest"
    And Alice has "Opal Palace" in hand
    And Alice has "Isamaru, Hound of Konda" in the command zone
    When Alice plays "Opal Palace"
    And Alice taps "Opal Palace" for {W}
    And Alice casts "Isamaru, Hound of Konda" in the command zone
    And the stack resolves
    Then "Isamaru, Hound of Konda" is 3/3
    And "Opal Palace" triggered 0 times
