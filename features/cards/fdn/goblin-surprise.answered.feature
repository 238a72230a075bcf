Feature: Goblin Surprise

  @answered @model-labelled @proves:goblin-surprise
  Scenario: After Alice casts Goblin Surprise choosing mode 2, Bob controls no Goblin Token
    Given Alice controls 3 "Mountain"
    And Alice has "Goblin Surprise" in hand
    Then Alice can cast "Goblin Surprise" choosing mode 2
    When Alice casts "Goblin Surprise" choosing mode 2
    And the stack resolves
    Then Alice controls 2 "Goblin Token"
    And Alice's "Goblin Token" is 1/1
    And Alice's "Goblin Token" is red
    And Bob controls no "Goblin Token"

  @answered @model-labelled @proves:goblin-surprise
  Scenario: After Alice casts Goblin Surprise choosing mode 1, Craw Wurm is 6/4 by Bob's precombat main phase
    Given Alice controls 3 "Mountain", "Craw Wurm"
    And Alice has "Goblin Surprise" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Goblin Surprise" choosing mode 1
    And the stack resolves
    Then "Craw Wurm" is 8/4
    And "Hill Giant" is 3/3
    When the game advances to Bob's precombat main phase
    Then "Craw Wurm" is 6/4

  @answered @model-labelled @proves:goblin-surprise
  Scenario: After Alice casts Goblin Surprise choosing mode 1 and Alice casts Animate Land, Darksteel Citadel is 3/3
    Given Alice controls 2 "Mountain", "Darksteel Citadel", "Forest"
    And Alice has "Goblin Surprise", "Animate Land" in hand
    When Alice casts "Goblin Surprise" choosing mode 1
    And the stack resolves
    And Alice casts "Animate Land" targeting "Darksteel Citadel"
    And the stack resolves
    Then "Darksteel Citadel" is 3/3
