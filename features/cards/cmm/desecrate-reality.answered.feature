Feature: Desecrate Reality

  @answered @model-labelled @proves:desecrate-reality
  Scenario: After Alice casts Desecrate Reality, Alice has 1 Wall of Stone in graveyard
    Given Alice controls "Forest", 2 "Plains", 2 "Mountain", 2 "Swamp"
    And Alice has "Desecrate Reality" in hand
    And Alice has "Wall of Stone" in graveyard
    And Bob controls "Ancient Brontodon", "Savannah Lions"
    When Alice casts "Desecrate Reality"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Savannah Lions"
    When Alice answers "target" with "Ancient Brontodon"
    And the stack resolves
    Then Bob has 1 "Ancient Brontodon" in exile
    And Alice has 1 "Wall of Stone" in graveyard

  @answered @model-labelled @proves:desecrate-reality
  Scenario: Alice can cast Desecrate Reality targeting Obsianus Golem, Craw Wurm
    Given the players are Alice, Bob and Carol
    And Alice controls "Swamp", 2 "Island", "Forest", 3 "Mountain"
    And Alice has "Desecrate Reality" in hand
    And Bob controls "Obsianus Golem"
    And Carol controls "Craw Wurm"
    Then Alice can cast "Desecrate Reality" targeting "Obsianus Golem", "Craw Wurm"

  @answered @model-labelled @proves:desecrate-reality
  Scenario: After Alice casts Desecrate Reality, Bob has 1 Obsianus Golem in exile by Bob's precombat main phase
    Given Alice controls 5 "Forest", 2 "Plains"
    And Alice has "Desecrate Reality" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Desecrate Reality"
    And Alice answers "target" with "Obsianus Golem"
    And the game advances to Bob's precombat main phase
    Then Bob has 1 "Obsianus Golem" in exile

  @answered @model-labelled @proves:desecrate-reality
  Scenario: After Alice casts Desecrate Reality targeting nothing, Alice has 1 Air Elemental in graveyard
    Given Alice controls 2 "Forest", "Swamp", 3 "Island", "Plains"
    And Alice has "Desecrate Reality" in hand
    And Alice has "Air Elemental" in graveyard
    When Alice casts "Desecrate Reality" targeting nothing
    And the stack resolves
    Then Alice has 1 "Air Elemental" in graveyard
