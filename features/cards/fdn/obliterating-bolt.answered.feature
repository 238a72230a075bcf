Feature: Obliterating Bolt

  @answered @model-labelled @proves:obliterating-bolt
  Scenario: After Alice casts Obliterating Bolt and Alice casts Murder, Bob has 1 Obsianus Golem in exile
    Given Alice controls 2 "Mountain", "Dryad Arbor", 2 "Swamp"
    And Alice has "Obliterating Bolt", "Murder" in hand
    And Bob controls "Jace Beleren", "Obsianus Golem"
    Then Alice cannot cast "Obliterating Bolt" targeting "Mountain"
    And Alice can cast "Obliterating Bolt" targeting "Jace Beleren"
    And Alice can cast "Obliterating Bolt" targeting "Obsianus Golem"
    When Alice casts "Obliterating Bolt" targeting "Obsianus Golem"
    And the stack resolves
    Then "Obsianus Golem" has 4 damage
    And Alice controls 1 "Dryad Arbor"
    When Alice casts "Murder" targeting "Obsianus Golem"
    And the stack resolves
    Then Bob has 1 "Obsianus Golem" in exile

  @answered @model-labelled @proves:obliterating-bolt
  Scenario: After Alice casts Obliterating Bolt targeting Craw Wurm, Bob has 1 Craw Wurm in exile
    Given Alice controls 2 "Mountain"
    And Alice has "Obliterating Bolt" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Obliterating Bolt" targeting "Craw Wurm"
    And the top of the stack resolves
    Then Bob has 1 "Craw Wurm" in exile

  @answered @model-labelled @proves:obliterating-bolt
  Scenario: After Alice casts Obliterating Bolt and Alice casts Murder, Alice has 1 Wall of Stone in graveyard
    Given Alice controls 2 "Mountain", "Wall of Stone", 3 "Swamp"
    And Alice has "Obliterating Bolt", "Murder" in hand
    When Alice casts "Obliterating Bolt" targeting "Wall of Stone"
    And the game advances to Bob's precombat main phase
    And Alice casts "Murder" targeting "Wall of Stone"
    And the stack resolves
    Then Alice has 1 "Wall of Stone" in graveyard
