Feature: Teysa Karlov

  @answered @model-labelled @proves:teysa-karlov
  Scenario: Goblin Token has vigilance
    Given Alice controls "Teysa Karlov", "Clue Token of Thraben Inspector", "Goblin Token of Dragon Fodder"
    Then "Goblin Token" has lifelink
    And "Clue Token" does not have lifelink
    And "Teysa Karlov" does not have lifelink
    And "Goblin Token" has vigilance

  @answered @model-labelled @proves:teysa-karlov
  Scenario: After Alice casts Teysa Karlov, Servo Token does not have lifelink
    Given Alice controls 3 "Plains", "Swamp"
    And Alice has "Teysa Karlov" in hand
    And Bob controls "Servo Token of Servo Exhibition"
    When Alice casts "Teysa Karlov"
    And the stack resolves
    Then "Servo Token" does not have lifelink
