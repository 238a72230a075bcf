Feature: Seedglaive Mentor

  @answered @model-labelled @proves:seedglaive-mentor
  Scenario: After Alice casts Shock targeting Seedglaive Mentor, Seedglaive Mentor is 4/3
    Given Alice controls "Seedglaive Mentor", "Mountain"
    And Alice has "Shock" in hand
    Then "Seedglaive Mentor" has vigilance
    And "Seedglaive Mentor" has haste
    When Alice casts "Shock" targeting "Seedglaive Mentor"
    And the stack resolves
    Then Alice controls 1 "Seedglaive Mentor"
    And "Seedglaive Mentor" is 4/3

  @answered @model-labelled @proves:seedglaive-mentor
  Scenario: After Bob casts Giant Growth targeting Seedglaive Mentor, Seedglaive Mentor is 6/5
    Given Alice controls "Seedglaive Mentor"
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Bob casts "Giant Growth" targeting "Seedglaive Mentor"
    And the stack resolves
    Then "Seedglaive Mentor" is 6/5

  @answered @model-labelled @proves:seedglaive-mentor
  Scenario: After Alice casts Giant Growth and Alice casts Utter End, Alice has 1 Utter End in graveyard
    Given Alice controls "Seedglaive Mentor", 2 "Forest", 2 "Plains", "Swamp"
    And Alice has "Giant Growth", "Utter End" in hand
    When Alice casts "Giant Growth" targeting "Seedglaive Mentor"
    And Alice casts "Utter End" targeting "Seedglaive Mentor"
    And the top of the stack resolves
    Then Alice has 1 "Utter End" in graveyard
    And Alice has priority
