Feature: For the Common Good

  @proves:for-the-common-good
  Scenario: The new tokens are indestructible too
    Given Alice controls 3 "Forest", "Goblin Token of Dragon Fodder"
    And Alice has "For the Common Good" in hand
    When Alice casts "For the Common Good" with X=1 targeting "Goblin Token"
    And the stack resolves
    Then Alice controls 2 "Goblin Token"
    And the copy of "Goblin Token" has indestructible
