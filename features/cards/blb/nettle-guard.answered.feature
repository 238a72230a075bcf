Feature: Nettle Guard

  @answered @model-labelled @proves:nettle-guard
  Scenario: After Alice casts Giant Growth and Bob casts Giant Growth, Nettle Guard is 6/4
    Given Alice controls "Nettle Guard", "Forest"
    And Alice has "Giant Growth" in hand
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    Then Alice cannot activate "Nettle Guard"
    When Alice casts "Giant Growth" targeting "Nettle Guard"
    And the stack resolves
    Then "Nettle Guard" is 6/6
    When the game advances to Bob's precombat main phase
    And Bob casts "Giant Growth" targeting "Nettle Guard"
    And the stack resolves
    Then "Nettle Guard" is 6/4

  @answered @model-labelled @proves:nettle-guard
  Scenario: After Alice activates Nettle Guard targeting Circle of Protection: Red, Alice has 1 Circle of Protection: Red in graveyard
    Given Alice controls "Nettle Guard", "Plains", "Circle of Protection: Red"
    And Bob controls "Obsianus Golem"
    Then Alice can activate "Nettle Guard" targeting "Circle of Protection: Red"
    And Alice can activate "Nettle Guard" targeting "Obsianus Golem"
    When Alice activates "Nettle Guard" targeting "Circle of Protection: Red"
    Then Alice has 1 "Nettle Guard" in graveyard
    And Alice cannot activate "Circle of Protection: Red" because of cost
    When the stack resolves
    Then Alice has 1 "Circle of Protection: Red" in graveyard

  @answered @model-labelled @proves:nettle-guard
  Scenario: After Alice casts Giant Growth targeting Nettle Guard, Nettle Guard is 9/9
    Given Alice controls "Nettle Guard", 2 "Forest"
    And Alice has 2 "Giant Growth" in hand
    When Alice casts "Giant Growth" targeting "Nettle Guard"
    And Alice casts "Giant Growth" targeting "Nettle Guard"
    And the stack resolves
    Then "Nettle Guard" is 9/9
