Feature: Omarthis, Ghostfire Initiate

  @answered @model-labelled @proves:omarthis-ghostfire-initiate
  Scenario: After Alice casts Omarthis, Ghostfire Initiate with X=2 and Alice casts Battlegrowth, Omarthis, Ghostfire Initiate is 3/3
    Given Alice controls 4 "Forest"
    And Alice has "Omarthis, Ghostfire Initiate", "Battlegrowth" in hand
    And Bob controls "Memnite"
    When Alice casts "Omarthis, Ghostfire Initiate" with X=2
    And the game advances to Alice's precombat main phase
    And Alice casts "Battlegrowth" targeting "Memnite"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then "Omarthis, Ghostfire Initiate" is 3/3

  @answered @model-labelled @proves:omarthis-ghostfire-initiate
  Scenario: After Alice casts Omarthis, Ghostfire Initiate with X=3 and Bob casts Murder, Bob controls no Filler
    Given Alice controls 6 "Forest"
    And Alice has "Omarthis, Ghostfire Initiate" in hand
    And Alice has "Savannah Lions" on top of her library
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Alice casts "Omarthis, Ghostfire Initiate" with X=3
    And the stack resolves
    And Bob casts "Murder" targeting "Omarthis, Ghostfire Initiate"
    And the stack resolves
    Then Alice controls 2 "Filler"
    And Bob controls no "Filler"

  @answered @model-labelled @proves:omarthis-ghostfire-initiate
  Scenario: After Alice casts Omarthis, Ghostfire Initiate with X=7 and Bob casts Evacuation, Alice can cast Omarthis, Ghostfire Initiate
    Given Alice controls 6 "Forest", "Mountain", 5 "Swamp", 2 "Plains"
    And Alice has "Omarthis, Ghostfire Initiate" in hand
    And Bob controls "Forest", 4 "Island"
    And Bob has "Evacuation" in hand
    When Alice casts "Omarthis, Ghostfire Initiate" with X=7
    And the top of the stack resolves
    And Bob casts "Evacuation"
    And the top of the stack resolves
    Then Alice can cast "Omarthis, Ghostfire Initiate"

  @answered @model-labelled @proves:omarthis-ghostfire-initiate
  Scenario: After Alice casts Omarthis, Ghostfire Initiate with X=3 and Alice casts Evacuation, Alice can cast Omarthis, Ghostfire Initiate
    Given Alice controls 6 "Forest", "Memnite", 5 "Island"
    And Alice has "Omarthis, Ghostfire Initiate", "Evacuation" in hand
    And Bob controls "Forest"
    And Bob has "Battlegrowth" in hand
    When Alice casts "Omarthis, Ghostfire Initiate" with X=3
    And the stack resolves
    And Bob casts "Battlegrowth" targeting "Memnite"
    And the top of the stack resolves
    And Alice casts "Evacuation"
    And the top of the stack resolves
    Then Alice can cast "Omarthis, Ghostfire Initiate"

  @answered @model-labelled @proves:omarthis-ghostfire-initiate
  Scenario: After Alice casts Omarthis, Ghostfire Initiate with X=4, Alice has priority
    Given Alice controls 4 "Forest", 3 "Plains", "Swamp"
    And Alice has "Omarthis, Ghostfire Initiate" in hand
    When Alice casts "Omarthis, Ghostfire Initiate" with X=4
    And the top of the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:omarthis-ghostfire-initiate
  Scenario: After Alice casts Omarthis, Ghostfire Initiate with X=2 and Alice casts Scar, Alice has priority
    Given Alice controls 4 "Forest", "Swamp"
    And Alice has "Omarthis, Ghostfire Initiate", "Scar" in hand
    And Bob controls "Obsianus Golem"
    When Alice casts "Omarthis, Ghostfire Initiate" with X=2
    And the stack resolves
    And Alice casts "Scar" targeting "Obsianus Golem"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:omarthis-ghostfire-initiate
  Scenario: After Alice casts Omarthis, Ghostfire Initiate with X=4 and Alice casts Battlegrowth, Alice is asked may
    Given Alice controls 7 "Forest", "Mountain"
    And Alice has "Omarthis, Ghostfire Initiate", "Battlegrowth" in hand
    And Bob controls "Ornithopter"
    When Alice casts "Omarthis, Ghostfire Initiate" with X=4
    And the game advances to Alice's precombat main phase
    And the game advances to Bob's precombat main phase
    And Alice casts "Battlegrowth" targeting "Ornithopter"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:omarthis-ghostfire-initiate
  Scenario: After Alice casts Omarthis, Ghostfire Initiate with X=5 and Alice casts Battlegrowth, Alice has priority
    Given Alice controls 5 "Forest", "Dryad Arbor", 2 "Plains", "Mountain", "Island"
    And Alice has "Omarthis, Ghostfire Initiate", "Battlegrowth" in hand
    And Bob controls "Dryad Arbor"
    When Alice casts "Omarthis, Ghostfire Initiate" with X=5
    And the game advances to Alice's precombat main phase
    And Alice casts "Battlegrowth" targeting Bob's "Dryad Arbor"
    And the stack resolves
    Then Alice has priority
