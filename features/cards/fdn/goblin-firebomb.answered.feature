Feature: Goblin Firebomb

  @answered @model-labelled @proves:goblin-firebomb
  Scenario: After Alice activates Goblin Firebomb targeting Forest, Alice controls 6 tapped lands
    Given Alice controls "Goblin Firebomb", 7 "Forest"
    Then Alice can activate "Goblin Firebomb"
    And "Goblin Firebomb" has flash
    When Alice activates "Goblin Firebomb" targeting "Forest"
    Then Alice has 1 "Goblin Firebomb" in graveyard
    When the stack resolves
    Then Alice controls 6 tapped lands

  @answered @model-labelled @proves:goblin-firebomb
  Scenario: Alice cannot activate Goblin Firebomb
    Given Alice controls tapped "Goblin Firebomb", 7 "Forest"
    Then Alice cannot activate "Goblin Firebomb"
