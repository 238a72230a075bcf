Feature: Baylen, the Haymaker

  @answered @model-labelled @proves:baylen-the-haymaker
  Scenario: After Alice activates ability 3 of Baylen, the Haymaker and Alice activates ability 2 of Baylen, the Haymaker, Bob has 1 cards in hand
    Given Alice controls "Baylen, the Haymaker", 2 "Soldier Token of Raise the Alarm", "Zombie Token of Moan of the Unhallowed", 3 "Servo Token of Servo Exhibition"
    Then Alice can activate ability 3 of "Baylen, the Haymaker"
    When Alice activates ability 3 of "Baylen, the Haymaker"
    Then Alice is asked "cost"
    And Alice can answer "cost" with "Soldier Token", "Soldier Token", "Zombie Token", "Servo Token"
    And Alice cannot answer "cost" with "Baylen, the Haymaker", "Soldier Token", "Soldier Token", "Zombie Token"
    When Alice answers "cost" with "Soldier Token", "Soldier Token", "Servo Token", "Servo Token"
    Then Alice cannot activate ability 2 of "Baylen, the Haymaker"
    And Alice can tap "Baylen, the Haymaker" for {W}
    When the stack resolves
    Then "Baylen, the Haymaker" is 7/6
    And "Baylen, the Haymaker" has trample
    When Alice taps "Baylen, the Haymaker" for {B}
    Then Alice has {B} in her mana pool
    And Alice cannot tap "Baylen, the Haymaker" for {W}
    When the game advances to Alice's precombat main phase
    Then "Baylen, the Haymaker" does not have trample
    When Alice activates ability 2 of "Baylen, the Haymaker"
    Then Alice can answer "cost" with "Soldier Token", "Soldier Token", "Zombie Token"
    When Alice answers "cost" with "Soldier Token", "Servo Token", "Servo Token"
    And the stack resolves
    Then Alice has 2 cards in hand
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:baylen-the-haymaker
  Scenario: After Alice taps Baylen, the Haymaker for {R}, Alice has priority
    Given Alice controls "Baylen, the Haymaker", "Drake Token of Talrand's Invocation", "Servo Token of Servo Exhibition"
    When Alice taps "Baylen, the Haymaker" for {R}
    Then Alice has priority
