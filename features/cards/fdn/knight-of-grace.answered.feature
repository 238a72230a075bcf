Feature: Knight of Grace

  @answered @model-labelled @proves:knight-of-grace
  Scenario: After Bob casts Murder targeting Walking Corpse, Knight of Grace is 2/2
    Given Alice controls "Knight of Grace"
    And Bob controls "Walking Corpse", 3 "Swamp"
    And Bob has "Murder" in hand
    Then "Knight of Grace" is 3/2
    And Bob cannot cast "Murder" targeting "Knight of Grace"
    And "Knight of Grace" has first strike
    When Bob casts "Murder" targeting "Walking Corpse"
    And the stack resolves
    Then "Knight of Grace" is 2/2

  @answered @model-labelled @proves:knight-of-grace
  Scenario: Bob can cast Boomerang targeting Knight of Grace
    Given Alice controls "Knight of Grace", "Scathe Zombies"
    And Bob controls 2 "Island"
    And Bob has "Boomerang" in hand
    Then "Knight of Grace" is 3/2
    And Bob can cast "Boomerang" targeting "Knight of Grace"
