Feature: Bulk Up

  @answered @model-labelled @proves:bulk-up
  Scenario: After Alice casts Bulk Up and Alice casts Bulk Up in graveyard using flashback, Alice controls 8 tapped lands
    Given Alice controls 8 "Mountain"
    And Alice has "Bulk Up" in hand
    And Bob controls "Obsianus Golem"
    Then Alice cannot cast "Bulk Up" targeting "Mountain"
    When Alice casts "Bulk Up" targeting "Obsianus Golem"
    And the game advances to Bob's precombat main phase
    Then Alice can cast "Bulk Up" in graveyard using flashback targeting "Obsianus Golem"
    When Alice casts "Bulk Up" in graveyard using flashback targeting "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" is 8/6
    And Alice controls 8 tapped lands
