Feature: Knight of Malice

  @answered @model-labelled @proves:knight-of-malice
  Scenario: Bob can cast Giant Growth targeting Knight of Malice
    Given Alice controls "Knight of Malice", "Pearled Unicorn"
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    Then "Knight of Malice" is 3/2
    And "Knight of Malice" has first strike
    And "Knight of Malice" has hexproof from
    And Bob can cast "Giant Growth" targeting "Knight of Malice"

  @answered @model-labelled @proves:knight-of-malice
  Scenario: Knight of Malice is 2/2
    Given Alice controls "Knight of Malice"
    Then "Knight of Malice" is 2/2

  @answered @model-labelled @proves:knight-of-malice
  Scenario: Knight of Malice is 3/2
    Given Alice controls "Knight of Malice"
    And Bob controls "Circle of Protection: Red"
    Then "Knight of Malice" is 3/2

  @answered @model-labelled @proves:knight-of-malice
  Scenario: Bob cannot cast Utter End targeting Knight of Malice
    Given Alice controls "Knight of Malice"
    And Bob controls "Circle of Protection: Red", 3 "Plains", "Swamp"
    And Bob has "Utter End" in hand
    Then Bob cannot cast "Utter End" targeting "Knight of Malice"
