Feature: Sphinx of the Final Word

  @answered @model-labelled @proves:sphinx-of-the-final-word
  Scenario: After Alice casts Sphinx of the Final Word and Bob casts Cancel, Alice has 2 cards in hand
    Given Alice controls 10 "Island"
    And Alice has "Sphinx of the Final Word", "Divination" in hand
    And Bob controls 6 "Island"
    And Bob has 2 "Cancel" in hand
    When Alice casts "Sphinx of the Final Word"
    And Bob casts "Cancel" targeting "Sphinx of the Final Word" on the stack
    And the stack resolves
    Then "Sphinx of the Final Word" has flying
    And "Sphinx of the Final Word" has hexproof
    When Alice casts "Divination"
    And Bob casts "Cancel" targeting "Divination" on the stack
    And the stack resolves
    Then Alice has 2 cards in hand

  @answered @model-labelled @proves:sphinx-of-the-final-word
  Scenario: After Bob casts Cancel targeting Shock on the stack, Bob has 20 life
    Given Alice controls "Sphinx of the Final Word"
    And Bob controls "Mountain", 3 "Island"
    And Bob has "Shock", "Cancel" in hand
    When Bob casts "Shock" targeting Bob
    And Bob casts "Cancel" targeting "Shock" on the stack
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:sphinx-of-the-final-word
  Scenario: After Bob casts Cancel targeting Reach Through Mists on the stack, Alice has 1 cards in hand
    Given Alice controls "Sphinx of the Final Word", "Island"
    And Alice has "Reach Through Mists" in hand
    And Bob controls 3 "Island"
    And Bob has "Cancel" in hand
    When Alice casts "Reach Through Mists"
    And Bob casts "Cancel" targeting "Reach Through Mists" on the stack
    And the stack resolves
    Then Alice has 1 cards in hand

  @answered @model-labelled @proves:sphinx-of-the-final-word
  Scenario: After Bob casts Cancel targeting Garruk Wildspeaker on the stack, Alice has 1 Garruk Wildspeaker in graveyard
    Given Alice controls "Sphinx of the Final Word", 4 "Forest"
    And Alice has "Garruk Wildspeaker" in hand
    And Bob controls 3 "Island"
    And Bob has "Cancel" in hand
    When Alice casts "Garruk Wildspeaker"
    And Bob casts "Cancel" targeting "Garruk Wildspeaker" on the stack
    And the stack resolves
    Then Alice has 1 "Garruk Wildspeaker" in graveyard

  @answered @model-labelled @proves:sphinx-of-the-final-word
  Scenario: After Bob casts Cancel targeting Sacred Nectar on the stack, Bob has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Sphinx of the Final Word"
    And Bob controls 3 "Plains", 2 "Island"
    And Bob has "Sacred Nectar", "Cancel" in hand
    When Bob casts "Sacred Nectar"
    And Bob casts "Cancel" targeting "Sacred Nectar" on the stack
    And the stack resolves
    Then Bob has 20 life
