Feature: Beast Within

  @answered @model-labelled @proves:beast-within
  Scenario: After Alice casts Beast Within targeting Air Elemental, Alice controls 3 Forest
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Forest"
    And Alice has "Beast Within" in hand
    And Carol controls "Air Elemental"
    When Alice casts "Beast Within" targeting "Air Elemental"
    And the stack resolves
    Then Carol controls 1 "Beast Token"
    And Carol's "Beast Token" is 3/3
    And Bob controls no "Beast Token"
    And Carol's "Beast Token" is green
    And Carol has 1 "Air Elemental" in graveyard
    And Alice controls 3 "Forest"

  @answered @model-labelled @proves:beast-within
  Scenario: After Alice casts Beast Within targeting Air Elemental, Alice controls 1 Beast Token
    Given Alice controls 3 "Forest", "Air Elemental"
    And Alice has "Beast Within" in hand
    And "Air Elemental" is owned by Bob
    When Alice casts "Beast Within" targeting "Air Elemental"
    And the stack resolves
    Then Alice controls 1 "Beast Token"
