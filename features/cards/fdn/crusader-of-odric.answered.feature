Feature: Crusader of Odric

  @answered @model-labelled @proves:crusader-of-odric
  Scenario: After Alice casts Crusader of Odric, Alice controls 1 Crusader of Odric
    Given Alice controls 3 "Plains", "Grizzly Bears"
    And Alice has "Crusader of Odric" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Crusader of Odric"
    And the stack resolves
    Then "Crusader of Odric" is 2/2
    And Alice controls 1 "Crusader of Odric"
