Feature: Mossborn Hydra

  @answered @model-labelled @proves:mossborn-hydra
  Scenario: After Alice casts Mossborn Hydra and Alice plays Mountain, Mossborn Hydra is 4/4
    Given Alice controls 3 "Forest"
    And Alice has "Mossborn Hydra", "Island", "Mountain" in hand
    When Alice casts "Mossborn Hydra"
    And the stack resolves
    Then Alice controls 1 "Mossborn Hydra"
    And "Mossborn Hydra" has trample
    When Alice plays "Island"
    And the game advances to Alice's precombat main phase
    And Alice plays "Mountain"
    And the stack resolves
    Then "Mossborn Hydra" is 4/4

  @answered @model-labelled @proves:mossborn-hydra
  Scenario: After Alice casts Mossborn Hydra and Bob plays Swamp, Mossborn Hydra is 1/1 by Bob's precombat main phase
    Given Alice controls 3 "Forest"
    And Alice has "Mossborn Hydra" in hand
    And Bob has "Swamp" in hand
    When Alice casts "Mossborn Hydra"
    And the game advances to Bob's precombat main phase
    And Bob plays "Swamp"
    And the game advances to Bob's precombat main phase
    Then "Mossborn Hydra" is 1/1

  @answered @model-labelled @proves:mossborn-hydra
  Scenario: After Alice plays Taiga, Mossborn Hydra is 4/4
    Given Alice controls "Mossborn Hydra"
    And Alice has "Taiga" in hand
    And "Mossborn Hydra" has 2 +1/+1 counters
    And "Mossborn Hydra" has 2 charge counters
    When Alice plays "Taiga"
    And the stack resolves
    Then "Mossborn Hydra" is 4/4
