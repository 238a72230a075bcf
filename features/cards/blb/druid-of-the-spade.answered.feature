Feature: Druid of the Spade

  @answered @model-labelled @proves:druid-of-the-spade
  Scenario: After Alice casts Druid of the Spade, Druid of the Spade has trample
    Given Alice controls 3 "Forest", "Servo Token of Servo Exhibition"
    And Alice has "Druid of the Spade" in hand
    When Alice casts "Druid of the Spade"
    And the stack resolves
    Then "Druid of the Spade" is 4/3
    And "Druid of the Spade" has trample

  @answered @model-labelled @proves:druid-of-the-spade
  Scenario: Druid of the Spade is 2/3
    Given Alice controls "Druid of the Spade"
    And Bob controls "Soldier Token of Raise the Alarm"
    Then "Druid of the Spade" is 2/3
