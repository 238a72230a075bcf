Feature: Chandra, Awakened Inferno

  @answered @model-labelled @proves:chandra-awakened-inferno
  Scenario: After Alice activates ability 1 of Chandra, Awakened Inferno and Alice activates ability 2 of Chandra, Awakened Inferno, Bob controls 1 Craw Wurm
    Given Alice controls "Chandra, Awakened Inferno"
    And Bob controls "Craw Wurm"
    Then Alice can activate ability 3 of "Chandra, Awakened Inferno"
    When Alice activates ability 1 of "Chandra, Awakened Inferno"
    Then Alice cannot activate ability 3 of "Chandra, Awakened Inferno"
    When the game advances to Alice's upkeep
    Then Bob has 19 life
    When the game advances to Alice's precombat main phase
    Then Alice has 20 life
    And Bob has 19 life
    When Alice activates ability 2 of "Chandra, Awakened Inferno"
    And the stack resolves
    Then "Chandra, Awakened Inferno" has 5 loyalty counters
    And "Craw Wurm" has 3 damage
    And Bob controls 1 "Craw Wurm"

  @answered @model-labelled @proves:chandra-awakened-inferno
  Scenario: After Alice activates ability 1 of Chandra, Awakened Inferno and Alice casts Murder, Bob has 1 Craw Wurm in graveyard by Bob's upkeep
    Given Alice controls "Chandra, Awakened Inferno", 3 "Swamp"
    And Alice has "Murder" in hand
    And Bob controls 2 "Craw Wurm"
    When Alice activates ability 1 of "Chandra, Awakened Inferno"
    And the game advances to Alice's precombat main phase
    Then Alice can activate ability 3 of "Chandra, Awakened Inferno" with X=5 targeting "Craw Wurm"
    And Alice cannot activate ability 3 of "Chandra, Awakened Inferno" with X=5 targeting "Swamp"
    And Alice can activate ability 3 of "Chandra, Awakened Inferno" with X=5 targeting "Chandra, Awakened Inferno"
    When Alice activates ability 3 of "Chandra, Awakened Inferno" with X=5 targeting "Craw Wurm"
    And the stack resolves
    Then Bob has 1 "Craw Wurm" in exile
    When Alice casts "Murder" targeting "Craw Wurm"
    And the game advances to Bob's upkeep
    And the stack resolves
    Then Bob has 18 life
    And Bob has 1 "Craw Wurm" in graveyard

  @answered @model-labelled @proves:chandra-awakened-inferno
  Scenario: After Alice casts Chandra, Awakened Inferno and Bob casts Cancel, Alice controls 1 Chandra, Awakened Inferno
    Given Alice controls 6 "Mountain"
    And Alice has "Chandra, Awakened Inferno" in hand
    And Bob controls 3 "Island"
    And Bob has "Cancel" in hand
    When Alice casts "Chandra, Awakened Inferno"
    And Bob casts "Cancel" targeting "Chandra, Awakened Inferno" on the stack
    And the stack resolves
    Then Alice controls 1 "Chandra, Awakened Inferno"

  @answered @model-labelled @proves:chandra-awakened-inferno
  Scenario: After Alice activates ability 2 of Chandra, Awakened Inferno and Alice activates ability 1 of Chandra, Awakened Inferno, Bob controls 1 Chandra, Awakened Inferno Emblem
    Given the players are Alice, Bob and Carol
    And Alice controls "Chandra, Awakened Inferno"
    And Carol controls "Air Elemental"
    When Alice activates ability 2 of "Chandra, Awakened Inferno"
    And the stack resolves
    Then "Air Elemental" has no damage
    When the game advances to Alice's precombat main phase
    And Alice activates ability 1 of "Chandra, Awakened Inferno"
    And the stack resolves
    Then Carol controls 1 "Chandra, Awakened Inferno Emblem"
    And Bob controls 1 "Chandra, Awakened Inferno Emblem"

  @answered @model-labelled @proves:chandra-awakened-inferno
  Scenario: After Alice activates ability 3 of Chandra, Awakened Inferno with X=3 targeting Hill Giant, Bob has 1 Hill Giant in exile
    Given Alice controls "Chandra, Awakened Inferno"
    And Bob controls "Hill Giant"
    When Alice activates ability 3 of "Chandra, Awakened Inferno" with X=3 targeting "Hill Giant"
    And the top of the stack resolves
    Then Bob has 1 "Hill Giant" in exile

  @answered @model-labelled @proves:chandra-awakened-inferno
  Scenario: After Alice activates ability 3 of Chandra, Awakened Inferno with X=3 and Alice casts Murder, Alice has 1 Craw Wurm in graveyard
    Given Alice controls "Chandra, Awakened Inferno", "Craw Wurm", 3 "Swamp"
    And Alice has "Murder" in hand
    When Alice activates ability 3 of "Chandra, Awakened Inferno" with X=3 targeting "Craw Wurm"
    And the game advances to Alice's precombat main phase
    And Alice casts "Murder" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 1 "Craw Wurm" in graveyard
