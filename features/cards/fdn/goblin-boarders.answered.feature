Feature: Goblin Boarders

  @answered @model-labelled @proves:goblin-boarders
  Scenario: After Alice casts Goblin Boarders, Goblin Boarders is 4/3
    Given Alice controls 3 "Mountain", "Air Elemental"
    And Alice has "Goblin Boarders" in hand
    When Alice attacks with "Air Elemental"
    And combat ends
    And Alice casts "Goblin Boarders"
    And the stack resolves
    Then "Goblin Boarders" is 4/3

  @answered @model-labelled @proves:goblin-boarders
  Scenario: After Alice casts Goblin Boarders, Goblin Boarders is 3/2
    Given Alice controls 3 "Mountain"
    And Alice has "Goblin Boarders" in hand
    When Alice casts "Goblin Boarders"
    And the stack resolves
    Then "Goblin Boarders" is 3/2

  @answered @model-labelled @proves:goblin-boarders
  Scenario: After Alice casts Goblin Boarders, Goblin Boarders triggered 0 times
    Given Alice controls 3 "Mountain"
    And Alice has "Goblin Boarders" in hand
    When Alice casts "Goblin Boarders"
    And the stack resolves
    Then "Goblin Boarders" triggered 0 times
