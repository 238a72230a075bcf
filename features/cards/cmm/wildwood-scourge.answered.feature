Feature: Wildwood Scourge

  @answered @model-labelled @proves:wildwood-scourge
  Scenario: After Alice casts Wildwood Scourge with X=2 and Alice casts Battlegrowth, Wildwood Scourge is 2/2
    Given Alice controls 3 "Forest"
    And Alice has "Wildwood Scourge", "Battlegrowth" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Wildwood Scourge" with X=2
    And the game advances to Alice's precombat main phase
    Then Alice controls 1 "Wildwood Scourge"
    When Alice casts "Battlegrowth" targeting "Craw Wurm"
    And the stack resolves
    Then "Wildwood Scourge" is 2/2

  @answered @model-labelled @proves:wildwood-scourge
  Scenario: After Alice casts Wildwood Scourge with X=1 and Bob casts Battlegrowth, Wildwood Scourge is 2/2
    Given Alice controls 2 "Forest", "Scathe Zombies"
    And Alice has "Wildwood Scourge" in hand
    And Bob controls "Forest"
    And Bob has "Battlegrowth" in hand
    When Alice casts "Wildwood Scourge" with X=1
    And the stack resolves
    And Bob casts "Battlegrowth" targeting "Scathe Zombies"
    And the stack resolves
    Then "Wildwood Scourge" is 2/2

  @answered @model-labelled @proves:wildwood-scourge
  Scenario: After Alice casts Wildwood Scourge with X=3 and Bob casts Scar, Wildwood Scourge is 3/3
    Given Alice controls 4 "Forest", "Grizzly Bears"
    And Alice has "Wildwood Scourge" in hand
    And Bob controls "Mountain"
    And Bob has "Scar" in hand
    When Alice casts "Wildwood Scourge" with X=3
    And the stack resolves
    And Bob casts "Scar" targeting "Grizzly Bears"
    And the stack resolves
    Then "Wildwood Scourge" is 3/3
