Feature: Stocking the Pantry

  @answered @model-labelled @proves:stocking-the-pantry
  Scenario: After Alice casts Battlegrowth targeting Obsianus Golem, Stocking the Pantry has 1 supply counters
    Given Alice controls "Stocking the Pantry", "Obsianus Golem", 3 "Forest"
    And Alice has "Battlegrowth" in hand
    Then Alice cannot activate "Stocking the Pantry"
    When Alice casts "Battlegrowth" targeting "Obsianus Golem"
    And the stack resolves
    Then Alice can activate "Stocking the Pantry"
    And "Stocking the Pantry" has 1 supply counters

  @answered @model-labelled @proves:stocking-the-pantry
  Scenario: After Alice activates Stocking the Pantry, Bob has 0 cards in hand
    Given Alice controls "Stocking the Pantry", 2 "Forest"
    And "Stocking the Pantry" has 1 supply counter
    When Alice activates "Stocking the Pantry"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Alice controls 2 tapped lands
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:stocking-the-pantry
  Scenario: After Bob casts Battlegrowth targeting Scathe Zombies, Stocking the Pantry has no supply counters
    Given Alice controls "Stocking the Pantry", "Scathe Zombies"
    And Bob controls "Forest"
    And Bob has "Battlegrowth" in hand
    When Bob casts "Battlegrowth" targeting "Scathe Zombies"
    And the stack resolves
    Then "Stocking the Pantry" has no supply counters

  @answered @model-labelled @proves:stocking-the-pantry
  Scenario: After Alice casts Scar targeting Hill Giant, Stocking the Pantry has no supply counters
    Given Alice controls "Stocking the Pantry", "Hill Giant", "Mountain"
    And Alice has "Scar" in hand
    When Alice casts "Scar" targeting "Hill Giant"
    And the stack resolves
    Then "Stocking the Pantry" has no supply counters

  @answered @model-labelled @proves:stocking-the-pantry
  Scenario: After Alice casts Stocking the Pantry and Alice casts Battlegrowth, Stocking the Pantry has no supply counters
    Given Alice controls 2 "Forest"
    And Alice has "Stocking the Pantry", "Battlegrowth" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Stocking the Pantry"
    And the stack resolves
    And Alice casts "Battlegrowth" targeting "Grizzly Bears"
    And the stack resolves
    Then "Stocking the Pantry" has no supply counters
