Feature: Clinquant Skymage

  @answered @model-labelled @proves:clinquant-skymage
  Scenario: Clinquant Skymage is 3/3 by Alice's precombat main phase
    Given it is Alice's upkeep
    And Alice controls "Clinquant Skymage"
    Then "Clinquant Skymage" has flying
    When the game advances to Alice's precombat main phase
    And the game advances to Alice's precombat main phase
    Then "Clinquant Skymage" is 3/3
