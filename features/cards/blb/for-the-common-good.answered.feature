Feature: For the Common Good

  @answered @model-labelled @proves:for-the-common-good
  Scenario: After Alice casts For the Common Good with X=2 targeting Alice's Soldier Token, Bob has 20 life by Bob's precombat main phase
    Given Alice controls 5 "Forest", "Soldier Token of Raise the Alarm"
    And Alice has "For the Common Good" in hand
    And Bob controls "Soldier Token of Raise the Alarm"
    Then Alice cannot cast "For the Common Good" with X=2 targeting "Forest"
    And Alice cannot cast "For the Common Good" with X=2 targeting Bob's "Soldier Token"
    And Alice can cast "For the Common Good" with X=2 targeting Alice's "Soldier Token"
    When Alice casts "For the Common Good" with X=2 targeting Alice's "Soldier Token"
    And the game advances to Bob's precombat main phase
    Then Alice has 23 life
    And Alice's "Soldier Token" has indestructible
    And Bob controls 1 "Soldier Token"
    And "Forest" does not have indestructible
    And Bob's "Soldier Token" does not have indestructible
    And Bob has 20 life

  @answered @model-labelled @proves:for-the-common-good
  Scenario: After Alice casts For the Common Good with X=1 targeting Servo Token, Servo Token does not have indestructible by Alice's upkeep
    Given Alice controls 3 "Forest", "Servo Token of Servo Exhibition"
    And Alice has "For the Common Good" in hand
    When Alice casts "For the Common Good" with X=1 targeting "Servo Token"
    And the game advances to Alice's upkeep
    Then "Servo Token" does not have indestructible
