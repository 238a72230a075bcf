Feature: Scorching Dragonfire

  @answered @model-labelled @proves:scorching-dragonfire
  Scenario: After Alice casts Scorching Dragonfire and Bob casts Murder, Bob has 1 Craw Wurm in exile
    Given Alice controls 2 "Mountain", "Jace Beleren"
    And Alice has "Scorching Dragonfire" in hand
    And Bob controls "Craw Wurm", 3 "Swamp"
    And Bob has "Murder" in hand
    Then Alice cannot cast "Scorching Dragonfire" targeting "Mountain"
    And Alice can cast "Scorching Dragonfire" targeting "Jace Beleren"
    And Alice can cast "Scorching Dragonfire" targeting "Craw Wurm"
    When Alice casts "Scorching Dragonfire" targeting "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" has 3 damage
    And Bob controls 1 "Craw Wurm"
    And Alice controls 1 "Jace Beleren"
    When Bob casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then Bob has 1 "Craw Wurm" in exile

  @answered @model-labelled @proves:scorching-dragonfire
  Scenario: After Alice casts Scorching Dragonfire and Bob casts Vindicate, Alice has 1 Air Elemental in graveyard
    Given Alice controls 2 "Mountain", "Air Elemental"
    And Alice has "Scorching Dragonfire" in hand
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Alice casts "Scorching Dragonfire" targeting "Air Elemental"
    And the game advances to Bob's precombat main phase
    And Bob casts "Vindicate" targeting "Air Elemental"
    And the stack resolves
    Then Alice has 1 "Air Elemental" in graveyard

  @answered @model-labelled @proves:scorching-dragonfire
  Scenario: After Alice casts Scorching Dragonfire and Alice casts Murder, Alice has 1 Craw Wurm in exile
    Given Alice controls 2 "Mountain", "Craw Wurm", 3 "Swamp"
    And Alice has "Scorching Dragonfire", "Murder" in hand
    When Alice casts "Scorching Dragonfire" targeting "Craw Wurm"
    And the stack resolves
    And Alice casts "Murder" targeting "Craw Wurm"
    And the top of the stack resolves
    Then Alice has 1 "Craw Wurm" in exile
