Feature: Star of Extinction

  @proves:star-of-extinction
  Scenario: An indestructible creature shows all the damage, and a battle takes none
    Given Alice controls 7 "Mountain"
    And Alice has "Star of Extinction" in hand
    And Bob controls "Darksteel Myr", "Forest", "Invasion of Dominaria"
    When Alice casts "Star of Extinction" targeting "Forest"
    And the top of the stack resolves
    Then "Darksteel Myr" has 20 damage
    And "Invasion of Dominaria" has 5 defense counters
