Feature: Gleaming Barrier

  @answered @model-labelled @proves:gleaming-barrier
  Scenario: After Alice casts Murder targeting Gleaming Barrier, Bob controls no Treasure Token
    Given Alice controls "Gleaming Barrier", 3 "Swamp"
    And Alice has "Murder" in hand
    Then "Gleaming Barrier" has defender
    When Alice casts "Murder" targeting "Gleaming Barrier"
    And the stack resolves
    Then Alice controls 1 "Treasure Token"
    And Bob controls no "Treasure Token"
