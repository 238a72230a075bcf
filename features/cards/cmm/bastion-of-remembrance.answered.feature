Feature: Bastion of Remembrance

  @answered @model-labelled @proves:bastion-of-remembrance
  Scenario: After Alice casts Bastion of Remembrance and Alice casts Murder, Bob has 19 life
    Given Alice controls 6 "Swamp", "Servo Token of Servo Exhibition"
    And Alice has "Bastion of Remembrance", "Murder" in hand
    When Alice casts "Bastion of Remembrance"
    And the stack resolves
    Then Alice controls 1 "Human Soldier Token"
    And Alice's "Human Soldier Token" is 1/1
    And Alice's "Human Soldier Token" is white
    And Bob controls no "Human Soldier Token"
    When Alice casts "Murder" targeting "Servo Token"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 19 life

  @answered @model-labelled @proves:bastion-of-remembrance
  Scenario: After Alice casts Murder targeting Ancient Brontodon, Bob has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Bastion of Remembrance", "Ancient Brontodon", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice casts "Murder" targeting "Ancient Brontodon"
    And the stack resolves
    Then Carol has 19 life
    And Bob has 19 life

  @answered @model-labelled @proves:bastion-of-remembrance
  Scenario: After Alice casts Bastion of Remembrance and Alice casts Murder, Alice has 20 life
    Given Alice controls 6 "Swamp"
    And Alice has "Bastion of Remembrance", "Murder" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Bastion of Remembrance"
    And the stack resolves
    And Alice casts "Murder" targeting "Hill Giant"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:bastion-of-remembrance
  Scenario: After Bob casts Vindicate targeting Forest, Alice has 20 life by Alice's upkeep
    Given it is Bob's precombat main phase
    And Alice controls "Bastion of Remembrance", "Forest"
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Forest"
    And the game advances to Alice's upkeep
    Then Alice has 20 life
