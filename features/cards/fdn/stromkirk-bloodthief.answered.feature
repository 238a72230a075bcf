Feature: Stromkirk Bloodthief

  @answered @model-labelled @proves:stromkirk-bloodthief
  Scenario: After Alice casts Lightning Helix targeting Bob, Stromkirk Bloodthief is 3/3 by Alice's end step
    Given Alice controls "Stromkirk Bloodthief", "Firdoch Core", "Plains"
    And Alice has "Lightning Helix" in hand
    And Bob controls "Firdoch Core"
    When Alice casts "Lightning Helix" targeting Bob
    And the game advances to Alice's end step
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Plains"
    And Alice cannot answer "target" with Bob's "Firdoch Core"
    When Alice answers "target" with "Stromkirk Bloodthief"
    And the stack resolves
    Then "Stromkirk Bloodthief" is 3/3

  @answered @model-labelled @proves:stromkirk-bloodthief
  Scenario: After Bob casts Lava Axe targeting Bob, Stromkirk Bloodthief is 2/2 by Alice's end step
    Given it is Bob's precombat main phase
    And Alice controls "Stromkirk Bloodthief"
    And Bob controls "Firdoch Core", 4 "Mountain"
    And Bob has "Lava Axe" in hand
    When Bob casts "Lava Axe" targeting Bob
    And the game advances to Alice's end step
    And the game advances to Alice's end step
    Then "Stromkirk Bloodthief" is 2/2

  @answered @model-labelled @proves:stromkirk-bloodthief
  Scenario: After Alice casts Lava Axe targeting Alice, Stromkirk Bloodthief is 2/2 by Bob's end step
    Given Alice controls "Stromkirk Bloodthief", "Forest", 4 "Mountain"
    And Alice has "Lava Axe" in hand
    When Alice casts "Lava Axe" targeting Alice
    And the game advances to Bob's end step
    Then "Stromkirk Bloodthief" is 2/2

  @answered @model-labelled @proves:stromkirk-bloodthief
  Scenario: After Alice casts Stromkirk Bloodthief and Alice casts Shock, Stromkirk Bloodthief is 3/3 by Alice's end step
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp", "Mountain"
    And Alice has "Stromkirk Bloodthief", "Shock" in hand
    When Alice casts "Stromkirk Bloodthief"
    And Alice casts "Shock" targeting Carol
    And the game advances to Alice's end step
    And the stack resolves
    Then "Stromkirk Bloodthief" is 3/3

  @answered @model-labelled @proves:stromkirk-bloodthief
  Scenario: Stromkirk Bloodthief triggered 0 times by Alice's end step
    Given Alice controls "Stromkirk Bloodthief"
    When the game advances to Alice's end step
    Then "Stromkirk Bloodthief" triggered 0 times
