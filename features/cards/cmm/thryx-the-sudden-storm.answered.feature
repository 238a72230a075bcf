Feature: Thryx, the Sudden Storm

  @answered @model-labelled @proves:thryx-the-sudden-storm
  Scenario: After Bob casts Cancel targeting Alice's Ancient Brontodon on the stack, Alice controls 7 tapped lands
    Given it is Bob's precombat main phase
    And Alice controls "Thryx, the Sudden Storm", 8 "Forest"
    And Alice has "Ancient Brontodon" in hand
    And Bob controls 8 "Forest", 3 "Island"
    And Bob has "Ancient Brontodon", "Cancel" in hand
    Then "Thryx, the Sudden Storm" has flash
    And "Thryx, the Sudden Storm" has flying
    When Bob casts "Ancient Brontodon"
    And the game advances to Alice's precombat main phase
    Then Bob controls 8 tapped lands
    When Alice casts "Ancient Brontodon"
    And Bob casts "Cancel" targeting Alice's "Ancient Brontodon" on the stack
    And the stack resolves
    Then Alice controls 1 "Ancient Brontodon"
    And Alice controls 7 tapped lands

  @answered @model-labelled @proves:thryx-the-sudden-storm
  Scenario: After Bob casts Cancel targeting Giant Spider on the stack, Alice controls 4 tapped lands
    Given Alice controls "Thryx, the Sudden Storm", 4 "Forest"
    And Alice has "Giant Spider" in hand
    And Bob controls 3 "Island"
    And Bob has "Cancel" in hand
    When Alice casts "Giant Spider"
    And Bob casts "Cancel" targeting "Giant Spider" on the stack
    And the stack resolves
    Then Alice has 1 "Giant Spider" in graveyard
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:thryx-the-sudden-storm
  Scenario: After Bob casts Cancel targeting Air Elemental on the stack, Alice controls 4 tapped lands
    Given Alice controls "Thryx, the Sudden Storm", 5 "Island"
    And Alice has "Air Elemental" in hand
    And Bob controls "Forest", 2 "Island"
    And Bob has "Cancel" in hand
    When Alice casts "Air Elemental"
    And Bob casts "Cancel" targeting "Air Elemental" on the stack
    And the stack resolves
    Then Alice controls 1 "Air Elemental"
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:thryx-the-sudden-storm
  Scenario: After Bob casts Cancel targeting Enormous Baloth on the stack, Bob has 1 Enormous Baloth in graveyard
    Given it is Bob's precombat main phase
    And Alice controls "Thryx, the Sudden Storm"
    And Bob controls 7 "Forest", 3 "Island"
    And Bob has "Enormous Baloth", "Cancel" in hand
    When Bob casts "Enormous Baloth"
    And Bob casts "Cancel" targeting "Enormous Baloth" on the stack
    And the stack resolves
    Then Bob has 1 "Enormous Baloth" in graveyard

  @answered @model-labelled @proves:thryx-the-sudden-storm
  Scenario: After Alice casts Thryx, the Sudden Storm and Alice attacks with Scathe Zombies, Bosh, Iron Golem, Alice cannot activate Bosh, Iron Golem because of cost
    Given Alice controls 7 "Island", "Bosh, Iron Golem", "Mountain", "Scathe Zombies"
    And Alice has "Thryx, the Sudden Storm" in hand
    When Alice casts "Thryx, the Sudden Storm"
    And Alice attacks with "Scathe Zombies", "Bosh, Iron Golem"
    Then Alice cannot activate "Bosh, Iron Golem" because of cost
