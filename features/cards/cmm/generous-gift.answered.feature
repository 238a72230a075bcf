Feature: Generous Gift

  @answered @model-labelled @proves:generous-gift
  Scenario: After Alice casts Generous Gift targeting Obsianus Golem, Alice controls 3 Plains
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Generous Gift" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Generous Gift" targeting "Obsianus Golem"
    And the stack resolves
    Then Bob controls 1 "Elephant Token"
    And Bob's "Elephant Token" is 3/3
    And Carol controls no "Elephant Token"
    And Bob's "Elephant Token" is green
    And Bob has 1 "Obsianus Golem" in graveyard
    And Alice controls 3 "Plains"

  @answered @model-labelled @proves:generous-gift
  Scenario: After Alice casts Generous Gift targeting Obsianus Golem, Carol controls 1 Elephant Token
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Plains"
    And Alice has "Generous Gift" in hand
    And Carol controls "Obsianus Golem"
    When Alice casts "Generous Gift" targeting "Obsianus Golem"
    And the stack resolves
    Then Carol controls 1 "Elephant Token"

  @answered @model-labelled @proves:generous-gift
  Scenario: After Alice casts Generous Gift targeting Jace Beleren, Alice controls 1 Elephant Token
    Given Alice controls 3 "Plains", "Jace Beleren"
    And Alice has "Generous Gift" in hand
    And "Jace Beleren" is owned by Bob
    When Alice casts "Generous Gift" targeting "Jace Beleren"
    And the stack resolves
    Then Alice controls 1 "Elephant Token"
