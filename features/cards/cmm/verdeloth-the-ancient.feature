Feature: Verdeloth the Ancient

  @proves:verdeloth-the-ancient
  Scenario: Unkicked, it doesn't trigger
    Given Alice controls 6 "Forest"
    And Alice has "Verdeloth the Ancient" in hand
    When Alice casts "Verdeloth the Ancient"
    And the top of the stack resolves
    Then "Verdeloth the Ancient" triggered 0 times
    And the stack is empty
