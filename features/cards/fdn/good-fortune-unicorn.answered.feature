Feature: Good-Fortune Unicorn

  @answered @model-labelled @proves:good-fortune-unicorn
  Scenario: After Bob casts Craw Wurm, Craw Wurm is 6/4
    Given Alice controls "Good-Fortune Unicorn", "Plains"
    And Alice has "Savannah Lions" in hand
    And Bob controls 6 "Forest"
    And Bob has "Craw Wurm" in hand
    When Alice casts "Savannah Lions"
    And the game advances to Bob's precombat main phase
    Then "Savannah Lions" is 3/2
    When Bob casts "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 6/4

  @answered @model-labelled @proves:good-fortune-unicorn
  Scenario: After Alice casts Good-Fortune Unicorn and Alice casts Jace Beleren, Jace Beleren has no +1/+1 counters
    Given Alice controls 2 "Plains", "Forest", 3 "Island"
    And Alice has "Good-Fortune Unicorn", "Jace Beleren" in hand
    When Alice casts "Good-Fortune Unicorn"
    And the stack resolves
    Then "Good-Fortune Unicorn" is 2/2
    When Alice casts "Jace Beleren"
    And the stack resolves
    Then "Jace Beleren" has no +1/+1 counters
