Feature: Darkstar Augur

  @answered @model-labelled @proves:darkstar-augur
  Scenario: Darkstar Augur has flying
    Given Alice controls "Darkstar Augur"
    Then "Darkstar Augur" has offspring
    And "Darkstar Augur" has flying

  @answered @model-labelled @proves:darkstar-augur
  Scenario: Darkstar Augur triggered 0 times by Bob's upkeep
    Given Alice controls "Darkstar Augur"
    When the game advances to Bob's upkeep
    Then "Darkstar Augur" triggered 0 times

  @answered @model-labelled @proves:darkstar-augur
  Scenario: After Alice casts Darkstar Augur using offspring, Alice controls 4 tapped lands
    Given Alice controls 4 "Swamp"
    And Alice has "Darkstar Augur" in hand
    Then Alice can cast "Darkstar Augur" using offspring
    When Alice casts "Darkstar Augur" using offspring
    And the stack resolves
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:darkstar-augur
  Scenario: Bob has 20 life by Alice's upkeep
    Given it is Bob's end step
    And Alice controls "Darkstar Augur"
    And Alice has "Grizzly Bears", "Obsianus Golem" on top of her library
    And Bob has "Pearled Unicorn" on top of his library
    When the game advances to Alice's upkeep
    And the stack resolves
    Then Alice has 18 life
    And "Grizzly Bears" was revealed
    And "Obsianus Golem" was not revealed
    And "Pearled Unicorn" was not revealed
    And Alice has 1 "Grizzly Bears" in hand
    And Bob has 20 life
