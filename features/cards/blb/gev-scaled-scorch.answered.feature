Feature: Gev, Scaled Scorch

  @answered @model-labelled @proves:gev-scaled-scorch
  Scenario: After Alice casts Gev, Scaled Scorch and Alice casts Firdoch Core, Firdoch Core has no +1/+1 counters
    Given Alice controls 9 "Swamp", "Mountain"
    And Alice has "Gev, Scaled Scorch", "Canal Monitor", "Firdoch Core" in hand
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Alice casts "Gev, Scaled Scorch"
    And the stack resolves
    Then "Gev, Scaled Scorch" has ward
    When Bob casts "Giant Growth" targeting "Gev, Scaled Scorch"
    And the stack resolves
    And Bob answers "may" with yes
    And Alice casts "Canal Monitor"
    And the stack resolves
    Then Bob has 17 life
    And "Canal Monitor" is 6/4
    And Alice has 20 life
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then "Firdoch Core" has no +1/+1 counters

  @answered @model-labelled @proves:gev-scaled-scorch
  Scenario: After Alice casts Gev, Scaled Scorch and Alice casts Grizzly Bears, Grizzly Bears is 2/2
    Given Alice controls 2 "Swamp", "Mountain", "Forest"
    And Alice has "Gev, Scaled Scorch", "Grizzly Bears" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Alice casts "Gev, Scaled Scorch"
    And Bob casts "Shock" targeting Alice
    And the stack resolves
    And Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:gev-scaled-scorch
  Scenario: After Alice casts Gev, Scaled Scorch and Alice casts Firdoch Core, Bob has 20 life
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Swamp", "Mountain"
    And Alice has "Gev, Scaled Scorch", "Firdoch Core" in hand
    When Alice casts "Gev, Scaled Scorch"
    And the stack resolves
    And Alice casts "Firdoch Core"
    Then Alice is asked "target"
    And Alice cannot answer "target" with Alice
    When Alice answers "target" with Carol
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:gev-scaled-scorch
  Scenario: After Bob activates Prodigal Sorcerer and Bob casts Craw Wurm, Craw Wurm is 6/4
    Given it is Bob's precombat main phase
    And Alice controls "Gev, Scaled Scorch"
    And Bob controls 6 "Forest", "Prodigal Sorcerer"
    And Bob has "Craw Wurm" in hand
    When Bob activates "Prodigal Sorcerer" targeting "Gev, Scaled Scorch"
    And the stack resolves
    And Bob answers "may" with yes
    And Bob casts "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 6/4

  @answered @model-labelled @proves:gev-scaled-scorch
  Scenario: After Alice casts Savannah Lions, Savannah Lions is 3/2
    Given the players are Alice, Bob and Carol
    And Alice controls "Gev, Scaled Scorch", "Plains"
    And Alice has "Savannah Lions" in hand
    And Carol controls "Plains", "Mountain"
    And Carol has "Lightning Helix" in hand
    When Carol casts "Lightning Helix" targeting Carol
    And the stack resolves
    And Alice casts "Savannah Lions"
    And the stack resolves
    Then "Savannah Lions" is 3/2

  @answered @model-labelled @proves:gev-scaled-scorch
  Scenario: After Alice casts Firdoch Core, Alice has 21 life
    Given Alice controls "Gev, Scaled Scorch", 3 "Swamp", "True Conviction"
    And Alice has "Firdoch Core" in hand
    When Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice has 21 life

  @answered @model-labelled @proves:gev-scaled-scorch
  Scenario: After Bob casts Firdoch Core, Bob has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Gev, Scaled Scorch"
    And Bob controls 3 "Swamp"
    And Bob has "Firdoch Core" in hand
    When Bob casts "Firdoch Core"
    And the stack resolves
    Then Bob has 20 life

  @answered @model-labelled @proves:gev-scaled-scorch
  Scenario: After Alice casts Gev, Scaled Scorch and Alice casts Savannah Lions, Gev, Scaled Scorch triggered 0 times
    Given Alice controls "Swamp", "Mountain", "Plains"
    And Alice has "Gev, Scaled Scorch", "Savannah Lions" in hand
    When Alice casts "Gev, Scaled Scorch"
    And the game advances to Alice's precombat main phase
    And Alice casts "Savannah Lions"
    And the stack resolves
    Then "Gev, Scaled Scorch" triggered 0 times
