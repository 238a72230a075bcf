Feature: Dreamdew Entrancer

  @answered @model-labelled @proves:dreamdew-entrancer
  Scenario: After Alice casts Dreamdew Entrancer, Bob has 0 cards in hand
    Given Alice controls 3 "Island", "Forest", "Scathe Zombies"
    And Alice has "Dreamdew Entrancer" in hand
    When Alice casts "Dreamdew Entrancer"
    And the stack resolves
    Then Alice is asked "target"
    And Alice can answer "target" with nothing
    And Alice cannot answer "target" with "Island"
    And Alice cannot answer "target" with "Scathe Zombies", "Dreamdew Entrancer"
    When Alice answers "target" with "Dreamdew Entrancer"
    Then "Dreamdew Entrancer" has 3 stun counters
    And Alice has 2 cards in hand
    And Alice controls 1 tapped creature
    And "Dreamdew Entrancer" has reach
    And "Scathe Zombies" has no stun counters
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:dreamdew-entrancer
  Scenario: After Alice casts Dreamdew Entrancer, Alice has 0 cards in hand
    Given Alice controls 3 "Island", "Forest"
    And Alice has "Dreamdew Entrancer" in hand
    And Bob controls "Scathe Zombies"
    When Alice casts "Dreamdew Entrancer"
    And the stack resolves
    And Alice answers "target" with "Scathe Zombies"
    Then Alice has 0 cards in hand
