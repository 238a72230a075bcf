Feature: Training Center

  @answered @model-labelled @proves:training-center
  Scenario: After Alice plays Training Center, Alice can tap Training Center for {R}
    Given the players are Alice, Bob and Carol
    And Alice has "Training Center" in hand
    When Alice plays "Training Center"
    Then Alice can tap "Training Center" for {U}
    And Alice can tap "Training Center" for {R}

  @answered @model-labelled @proves:training-center
  Scenario: After Alice plays Training Center, Alice cannot tap Training Center for {U}
    Given Alice has "Training Center" in hand
    When Alice plays "Training Center"
    Then "Training Center" is tapped
    And Alice cannot tap "Training Center" for {U}

  @answered @model-labelled @proves:training-center
  Scenario: After Alice taps Training Center for {U}, Alice has {U} in her mana pool
    Given Alice controls "Training Center", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Shock" targeting "Grizzly Bears"
    Then "Training Center" is tapped
    When the game advances to Alice's precombat main phase
    And Alice taps "Training Center" for {U}
    Then Alice has {U} in her mana pool
