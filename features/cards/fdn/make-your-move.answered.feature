Feature: Make Your Move

  @answered @model-labelled @proves:make-your-move
  Scenario: After Alice casts Make Your Move targeting Holy Strength, Alice has 1 Holy Strength in graveyard
    Given Alice controls 3 "Plains", "Holy Strength"
    And Alice has "Make Your Move" in hand
    And Bob controls "Scathe Zombies"
    And "Holy Strength" is attached to "Scathe Zombies"
    Then Alice cannot cast "Make Your Move" targeting "Scathe Zombies"
    And Alice can cast "Make Your Move"
    When Alice casts "Make Your Move" targeting "Holy Strength"
    And the stack resolves
    Then Alice has 1 "Holy Strength" in graveyard

  @answered @model-labelled @proves:make-your-move
  Scenario: Alice can cast Make Your Move targeting Ornithopter
    Given Alice controls 3 "Plains", "Air Elemental", "Ornithopter"
    And Alice has "Make Your Move" in hand
    Then Alice can cast "Make Your Move" targeting "Air Elemental"
    And Alice can cast "Make Your Move" targeting "Ornithopter"
