Feature: Abrade

  @answered @model-labelled @proves:abrade
  Scenario: After Alice casts Abrade choosing mode 1 targeting Hill Giant, Alice has 1 Hill Giant in graveyard
    Given Alice controls 2 "Mountain", "Hill Giant"
    And Alice has "Abrade" in hand
    And Bob controls "Obsianus Golem"
    Then Alice cannot cast "Abrade" choosing mode 1 targeting "Mountain"
    And Alice can cast "Abrade" choosing mode 2
    And Alice can cast "Abrade" choosing mode 1 targeting "Hill Giant"
    When Alice casts "Abrade" choosing mode 1 targeting "Hill Giant"
    And the stack resolves
    Then Alice has 1 "Hill Giant" in graveyard

  @answered @model-labelled @proves:abrade
  Scenario: After Alice casts Abrade choosing mode 2 targeting Obsianus Golem, Bob has 1 Obsianus Golem in graveyard
    Given Alice controls 2 "Mountain"
    And Alice has "Abrade" in hand
    And Bob controls "Obsianus Golem"
    Then Alice cannot cast "Abrade" choosing mode 2 targeting "Mountain"
    When Alice casts "Abrade" choosing mode 2 targeting "Obsianus Golem"
    And the stack resolves
    Then Bob has 1 "Obsianus Golem" in graveyard

  @answered @model-labelled @proves:abrade
  Scenario: After Alice casts Abrade choosing mode 1 targeting Obsianus Golem, Obsianus Golem has 3 damage
    Given Alice controls 2 "Mountain"
    And Alice has "Abrade" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Abrade" choosing mode 1 targeting "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" has 3 damage
