Feature: Colossification

  @answered @model-labelled @proves:colossification
  Scenario: After Alice casts Colossification targeting Hill Giant, Hill Giant is tapped
    Given Alice controls "Hill Giant", 7 "Forest"
    And Alice has "Colossification" in hand
    Then Alice cannot cast "Colossification" targeting "Forest"
    And Alice can cast "Colossification" targeting "Hill Giant"
    When Alice casts "Colossification" targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 23/23
    And "Hill Giant" is tapped
