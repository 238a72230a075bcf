Feature: Star of Extinction

  @proves:star-of-extinction
  Scenario: An indestructible creature shows all the damage, and a battle takes none
    Given the card:
      """
      CARD Test Siege
      COST 0
      TYPE Battle
      SUB Siege
      DEFENSE 4
      END
      """
    And Alice controls 7 "Mountain"
    And Alice has "Star of Extinction" in hand
    And Bob controls "Darksteel Myr", "Forest", "Test Siege"
    When Alice casts "Star of Extinction" targeting "Forest"
    And the stack resolves
    Then "Darksteel Myr" has 20 damage
    And "Test Siege" has 4 defense counters
