Feature: Investigator's Journal

  @answered @model-labelled @proves:investigators-journal
  Scenario: After Alice casts Investigator's Journal and Alice activates ability 1 of Investigator's Journal, Alice controls 4 tapped lands
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Forest", "Savannah Lions", "Goblin Token of Dragon Fodder", "Scathe Zombies", "Craw Wurm"
    And Alice has "Investigator's Journal" in hand
    And Bob controls "Walking Corpse", "Ancient Brontodon", "Merfolk of the Pearl Trident"
    And Carol controls 2 "Merfolk of the Pearl Trident"
    When Alice casts "Investigator's Journal"
    And the stack resolves
    Then "Investigator's Journal" has 4 suspect counters
    And Alice can activate ability 1 of "Investigator's Journal"
    And Alice can activate ability 2 of "Investigator's Journal"
    When Alice activates ability 1 of "Investigator's Journal"
    Then "Investigator's Journal" has 3 suspect counters
    And Alice cannot activate ability 2 of "Investigator's Journal" because of cost
    When the stack resolves
    Then Alice has 1 cards in hand
    And "Investigator's Journal" is tapped
    And Bob has 0 cards in hand
    And Alice controls 4 tapped lands

  @answered @model-labelled @proves:investigators-journal
  Scenario: After Alice activates ability 2 of Investigator's Journal, Alice controls 2 tapped lands
    Given Alice controls "Investigator's Journal", 2 "Forest"
    When Alice activates ability 2 of "Investigator's Journal"
    Then Alice has 1 "Investigator's Journal" in graveyard
    When the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand
    And Alice controls 2 tapped lands

  @answered @model-labelled @proves:investigators-journal
  Scenario: After Alice casts Investigator's Journal, Investigator's Journal has 1 suspect counters
    Given Alice controls 2 "Forest"
    And Alice has "Investigator's Journal" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Investigator's Journal"
    And the stack resolves
    Then "Investigator's Journal" has 1 suspect counters

  @answered @model-labelled @proves:investigators-journal
  Scenario: After Alice casts Investigator's Journal, Investigator's Journal has 1 suspect counters (2)
    Given Alice controls 2 "Forest", "Grizzly Bears"
    And Alice has "Investigator's Journal" in hand
    When Alice casts "Investigator's Journal"
    And the top of the stack resolves
    Then "Investigator's Journal" has 1 suspect counters
