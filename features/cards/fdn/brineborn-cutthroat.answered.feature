Feature: Brineborn Cutthroat

  @answered @model-labelled @proves:brineborn-cutthroat
  Scenario: After Alice casts Hill Giant, Brineborn Cutthroat is 2/1
    Given it is Bob's precombat main phase
    And Alice controls "Brineborn Cutthroat", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    And Bob controls "Plains"
    And Bob has "Savannah Lions" in hand
    Then "Brineborn Cutthroat" has flash
    When Bob casts "Savannah Lions"
    And the game advances to Alice's precombat main phase
    And Alice casts "Hill Giant"
    And the stack resolves
    Then "Brineborn Cutthroat" is 2/1

  @answered @model-labelled @proves:brineborn-cutthroat
  Scenario: After Alice casts Reach Through Mists, Brineborn Cutthroat is 3/2
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Brineborn Cutthroat", "Island"
    And Alice has "Reach Through Mists" in hand
    When Alice casts "Reach Through Mists"
    And the top of the stack resolves
    Then "Brineborn Cutthroat" is 3/2
    And Carol has priority
