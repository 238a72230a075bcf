Feature: Jeweled Lotus

  @answered @model-labelled @proves:jeweled-lotus
  Scenario: After Alice taps Jeweled Lotus for {R}{R}{R} and Alice casts Grizzly Bears, Alice has {R}{R}{R} in her mana pool
    Given it is a Commander game
    And Alice controls "Jeweled Lotus", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    And Alice has "Isamaru, Hound of Konda" in the command zone
    Then Alice can tap "Jeweled Lotus" for {W}{W}{W}
    And Alice can cast "Isamaru, Hound of Konda" in the command zone
    When Alice taps "Jeweled Lotus" for {R}{R}{R}
    Then Alice has 1 "Jeweled Lotus" in graveyard
    When Alice casts "Grizzly Bears"
    Then Alice has {R}{R}{R} in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:jeweled-lotus
  Scenario: Alice cannot tap Jeweled Lotus for {W}{W}{W}
    Given Alice controls tapped "Jeweled Lotus"
    Then Alice cannot tap "Jeweled Lotus" for {W}{W}{W}

  @answered @model-labelled @proves:jeweled-lotus
  Scenario: After Alice taps Jeweled Lotus for {W}{W}{W}, Alice has priority
    Given Alice controls "Jeweled Lotus"
    When Alice taps "Jeweled Lotus" for {W}{W}{W}
    Then Alice has priority
