Feature: Faerie Artisans

  @proves:faerie-artisans
  Scenario: It copies one opponent's creature in another's turn
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Faerie Artisans"
    And Carol controls 2 "Forest"
    And Carol has "Ashcoat Bear" in hand
    When Carol casts "Ashcoat Bear"
    And the stack resolves
    Then Alice controls 1 "Ashcoat Bear"
