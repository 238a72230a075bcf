Feature: Vren, the Relentless

  @proves:vren-the-relentless
  Scenario: A creature spell that is exiled makes no Rat
    Given it is Bob's precombat main phase
    And Alice controls "Vren, the Relentless", 3 "Island"
    And Alice has "Dissipate" in hand
    And Bob controls 2 "Forest"
    And Bob has "Grizzly Bears" in hand
    When Bob casts "Grizzly Bears"
    And Alice casts "Dissipate" targeting "Grizzly Bears"
    And the game advances to Alice's upkeep
    Then Bob has "Grizzly Bears" in exile
    And Alice controls no "Rat Token"
