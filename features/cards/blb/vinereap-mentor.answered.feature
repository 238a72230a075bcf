Feature: Vinereap Mentor

  @answered @model-labelled @proves:vinereap-mentor
  Scenario: After Alice casts Vinereap Mentor and Bob casts Murder, Alice controls 2 Food Token
    Given Alice controls "Swamp", "Forest"
    And Alice has "Vinereap Mentor" in hand
    And Bob controls 3 "Swamp"
    And Bob has "Murder" in hand
    When Alice casts "Vinereap Mentor"
    And the stack resolves
    Then Bob controls no "Food Token"
    When Bob casts "Murder" targeting "Vinereap Mentor"
    And the stack resolves
    Then Alice controls 2 "Food Token"
