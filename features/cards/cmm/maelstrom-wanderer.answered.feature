Feature: Maelstrom Wanderer

  @answered @model-labelled @proves:maelstrom-wanderer
  Scenario: After Alice casts Maelstrom Wanderer, Soldier Token does not have haste
    Given Alice controls 6 "Island", "Mountain", "Forest"
    And Alice has "Maelstrom Wanderer" in hand
    And Bob controls "Soldier Token of Raise the Alarm"
    When Alice casts "Maelstrom Wanderer"
    Then Alice is asked "order-triggers"
    When Alice answers "order-triggers" with "Maelstrom Wanderer", "Maelstrom Wanderer"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with yes
    Then "Maelstrom Wanderer" has haste
    And "Island" does not have haste
    And "Soldier Token" does not have haste
