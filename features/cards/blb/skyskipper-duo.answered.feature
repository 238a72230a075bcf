Feature: Skyskipper Duo

  @answered @model-labelled @proves:skyskipper-duo
  Scenario: After Alice casts Skyskipper Duo, Alice controls 1 Savannah Lions by Alice's end step
    Given Alice controls 5 "Island", "Savannah Lions", "Grizzly Bears"
    And Alice has "Skyskipper Duo" in hand
    And Bob controls "Servo Token of Servo Exhibition"
    When Alice casts "Skyskipper Duo"
    And the stack resolves
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Servo Token"
    And Alice can answer "target" with nothing
    And Alice cannot answer "target" with "Skyskipper Duo"
    And Alice cannot answer "target" with "Island"
    And Alice cannot answer "target" with "Savannah Lions", "Grizzly Bears"
    When Alice answers "target" with "Savannah Lions"
    Then Alice has 1 "Savannah Lions" in exile
    And "Skyskipper Duo" has flying
    When the game advances to Alice's end step
    And the stack resolves
    Then Alice controls 1 "Savannah Lions"

  @answered @model-labelled @proves:skyskipper-duo
  Scenario: After Alice casts Skyskipper Duo, Bob controls 1 Grizzly Bears by Bob's precombat main phase
    Given Alice controls 5 "Island", "Grizzly Bears"
    And Alice has "Skyskipper Duo" in hand
    And "Grizzly Bears" is owned by Bob
    When Alice casts "Skyskipper Duo"
    And the stack resolves
    And Alice answers "target" with "Grizzly Bears"
    And the game advances to Bob's precombat main phase
    Then Bob controls 1 "Grizzly Bears"

  @answered @model-labelled @proves:skyskipper-duo
  Scenario: After Alice casts Skyskipper Duo and Alice casts Time Stop, Alice controls 1 Savannah Lions by Bob's end step
    Given Alice controls 11 "Island", "Savannah Lions"
    And Alice has "Skyskipper Duo", "Time Stop" in hand
    When Alice casts "Skyskipper Duo"
    And the stack resolves
    And Alice answers "target" with "Savannah Lions"
    And Alice casts "Time Stop"
    And the game advances to Bob's end step
    And the stack resolves
    Then Alice controls 1 "Savannah Lions"

  @answered @model-labelled @proves:skyskipper-duo
  Scenario: After Alice casts Skyskipper Duo, Skyskipper Duo triggered 2 times by Alice's end step
    Given Alice controls 5 "Island", "Hill Giant"
    And Alice has "Skyskipper Duo" in hand
    When Alice casts "Skyskipper Duo"
    And the stack resolves
    And Alice answers "target" with "Hill Giant"
    And the game advances to Alice's end step
    And the game advances to Alice's end step
    Then "Skyskipper Duo" triggered 2 times
