Feature: Darksteel Mutation

  @answered @model-labelled @proves:darksteel-mutation
  Scenario: After Alice casts Darksteel Mutation targeting Hill Giant, Hill Giant has indestructible
    Given Alice controls 2 "Plains"
    And Alice has "Darksteel Mutation" in hand
    And Bob controls "Hill Giant"
    Then Alice cannot cast "Darksteel Mutation" targeting "Plains"
    And Alice can cast "Darksteel Mutation" targeting "Hill Giant"
    When Alice casts "Darksteel Mutation" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 0/1
    And "Hill Giant" is an artifact
    And "Hill Giant" is an Insect
    And Bob controls 1 "Hill Giant"
    And "Hill Giant" has indestructible

  @answered @model-labelled @proves:darksteel-mutation
  Scenario: Fencing Ace does not have double strike
    Given Alice controls "Darksteel Mutation"
    And Bob controls "Fencing Ace"
    And "Darksteel Mutation" is attached to "Fencing Ace"
    Then "Fencing Ace" does not have double strike
